"""What importing a spreadsheet into a pack would do. Nothing is changed here."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from qtgame.content.limits import MOST_ALL_COPIES, MOST_CARDS, MOST_PARTS
from qtgame.content.sheets.building import Builder, as_expected
from qtgame.content.sheets.cells import shown
from qtgame.content.sheets.choices import Choices
from qtgame.content.sheets.delimited import ENCODINGS
from qtgame.content.sheets.entries import Entries
from qtgame.content.sheets.fields import COPIES, KIND
from qtgame.content.sheets.findings import Findings
from qtgame.content.sheets.grid import Book
from qtgame.content.sheets.identity import Design, Entry, folded, identify, is_renamed
from qtgame.content.sheets.layout import NAMING, TOO_MANY_CARDS, Layout
from qtgame.content.sheets.references import References
from qtgame.content.sheets.shelf import Shelf
from qtgame.content.sheets.values import Supplies, one_of
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import MOST_COPIES, Game
from qtgame.games.packs import CARD_SECTIONS, Card, Content, Pack, Part
from qtgame.games.problems import section_of, worded_by_name
from qtgame.system.language import language, say, tr
from qtgame.system.work import Work


class Change(NamedTuple):
    section: str
    id: str
    before: Part | None  # may be a card of the pack's base, which the pack will then replace
    after: Part | None


@dataclass
class Plan:
    """If there are any flaws, none of the changes is to be made."""

    layout: Layout
    findings: Findings
    content: Content  # as it would be
    changes: list[Change] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)  # of the sheet's cards, in its order


def plan_import(
    book: Book, game: Game, content: Content, shelf: Shelf, choices: Choices, before: Sequence[str] = ()
) -> Work[Plan]:
    """Into the last of the packs. Of `before`, a linked sheet's cards at its last reading, those that it lost go."""
    findings = Findings()
    if book.guessed_encoding:
        _note_encoding(book, findings)
    plan = Plan(Layout(book, game, choices, findings), findings, content)
    yield from _Planner(plan, game, shelf, choices).work(before)
    return plan


def _note_encoding(book: Book, findings: Findings) -> None:
    cells = (cell for line in book.tabs[0].lines for cell in line.cells)
    if sample := next((cell for cell in cells if not cell.isascii()), ""):
        name = ENCODINGS.get(book.guessed_encoding, book.guessed_encoding)
        findings.note(
            tr("Read as {name}. If “{words}” looks wrong, choose another encoding.", name=name, words=shown(sample))
        )


class _Planner:
    def __init__(self, plan: Plan, game: Game, shelf: Shelf, choices: Choices) -> None:
        self._plan, self._game, self._shelf, self._choices = plan, game, shelf, choices
        self._content, self._findings = plan.content, plan.findings
        self._supplies = Supplies(game, plan.content, shelf, plan.findings, choices.new_factions)
        self._figures = {name: {each.field.name for each in kind.figures} for name, kind in game.kinds.items()}

    def work(self, before: Sequence[str]) -> Work[None]:
        entries, layout = Entries(self._game, self._supplies, self._findings), self._plan.layout
        rows = (entry for table in layout.tables for entry in entries.of(table))
        designs = identify(rows, self._content, self._shelf.base_ids, before)
        own = self._content.packs[-1].all_cards()
        self._plan.ids = [design.id for design in designs]
        kept, lost = set(self._plan.ids), set(before)
        gone = [each for each in own if each.id not in kept and (self._choices.remove_missing or each.id in lost)]
        # A card whose row is half written, or on a tab that is hidden for now, has not been deleted.
        unread = set(map(folded, layout.unread)) if gone else set()
        spared = {each.id: None for each in gone if not unread.isdisjoint(map(folded, (each.id, *each.name.values())))}
        gone = [each for each in gone if each.id not in spared]
        self._plan.ids += spared
        if len(kept.union(each.id for each in own)) - len(gone) > MOST_CARDS:
            raise BadSetup(TOO_MANY_CARDS, most=MOST_CARDS)
        yield 0.1
        for design in designs:
            design.kind = self._kind_of(design)
        builder = Builder(self._game, self._content, self._supplies, References(self._content, designs), self._findings)
        repeats = any(design.entries[1:] for design in designs)
        built: list[tuple[Design, Card]] = []
        for index, design in enumerate(designs):
            if design.kind and (card := self._card(builder, design, repeats)) != design.old:
                built.append((design, card))
            yield 0.1 + 0.8 * index / len(designs)
        self._plan.changes = [
            *(Change("pictures", each.id, None, each) for each in self._supplies.pictures.values()),
            *(Change("factions", each.id, None, each) for each in self._supplies.factions.values()),
            *(Change(section_of(self._game, card), card.id, design.old, card) for design, card in built),
            *(Change(section_of(self._game, card), card.id, card, None) for card in gone),
        ]
        self._plan.content = _changed(self._content, self._plan.changes)
        _check_size(self._plan.content.packs[-1])
        refused = {(flaw.tab, flaw.row) for flaw in self._findings.flaws}
        for design, card in built:
            if self._game.kinds[card.kind].faults is not None and design.entries[0].place not in refused:
                self._check(builder, design, card)
                yield 0.9

    def _kind_of(self, design: Design) -> str:
        """Empty if it can't be told, which is refused."""
        entry, old, kinds = design.entries[0], design.old, self._game.kinds
        cell = entry.cells.get(KIND.key, "")
        kind = entry.kind if cell else (old and old.kind) or self._choices.kind or entry.kind or self._inferred(entry)
        title = entry.columns[KIND.key].title if KIND.key in entry.columns else say(KIND.label)
        allowed = [name for name in kinds if old is None or kinds[name].section == section_of(self._game, old)]
        if kind not in allowed:
            self._findings.refuse_cell(entry.place, title, cell, one_of(say(kinds[name].label) for name in allowed))
            return ""
        return kind

    def _inferred(self, entry: Entry) -> str:
        filled = {key for key, cell in entry.cells.items() if cell and any(key in f for f in self._figures.values())}
        kinds = [kind for kind, figures in self._figures.items() if filled <= figures]
        if len(kinds) == 1 < len(self._figures):
            label = say(self._game.kinds[kinds[0]].label)
            self._findings.note(tr("by its figures, the kind is “{name}”.", name=label), entry.place)
        return kinds[0] if len(kinds) == 1 else ""

    def _card(self, builder: Builder, design: Design, repeats: bool) -> Card:
        """Rows that are alike are copies. Where a sheet has any, it counts its cards that way."""
        first, *others = design.entries
        naming = next(key for key in NAMING if first.cells.get(key))
        if design.doubtful:
            builder.refuse(first, naming, tr("an id beside it, as the pack has several cards of this name"))
        if design.old is not None and is_renamed(first, design.old):
            was = shown(language().pick(design.old.name))
            self._findings.note(tr("this is the card that was called “{name}”.", name=was), first.place)
        card = builder.card(design, first)
        counted = COPIES.key in first.cells
        copies = card.copies if counted or not repeats else 1
        for entry in others:
            again = card if entry.cells == first.cells else builder.card(design, entry)
            if entry.place.tab != first.place.tab:
                builder.refuse(entry, naming, tr("each card on one tab, and this is row {row} too", row=first.place))
            elif replace(again, copies=card.copies) != card or entry.kind != first.kind:
                builder.refuse(
                    entry, naming, tr("one of its own: row {row} has this too, with other cells", row=first.place)
                )
            elif counted:
                self._findings.note(tr("repeats an earlier card, so their copies are added up."), entry.place)
            copies += again.copies if COPIES.key in entry.cells else 1
        if others and copies > MOST_COPIES:
            builder.refuse(others[-1], naming, tr("up to {most} copies of one card", most=MOST_COPIES))
        return card if copies == card.copies else replace(card, copies=copies)

    def _check(self, builder: Builder, design: Design, card: Card) -> None:
        """A fault in what the sheet doesn't give is left for the editor's list of problems."""
        entry = design.entries[0]
        known = [] if design.old is None else [str(each.cause) for each in self._game.faults(design.old, self._content)]
        for fault in self._game.faults(card, self._plan.content):
            cause = worded_by_name(fault.cause, language(), self._plan.content)
            key = "marked" if fault.field.startswith("scene") else fault.field  # the form's name for that cell
            if entry.cells.get(key) and str(fault.cause) not in known:
                builder.refuse(entry, key, as_expected(cause))
            else:
                self._findings.note(tr("to be finished in the editor. {cause}", cause=cause), entry.place)


def _check_size(pack: Pack) -> None:
    """Or it could not be shared."""
    if sum(card.copies for card in pack.all_cards()) > MOST_ALL_COPIES:
        raise BadSetup(Phrase("Its cards have more than {most} copies in all."), most=MOST_ALL_COPIES)
    if len(pack.villages) > MOST_PARTS["villages"]:
        raise BadSetup(Phrase("The pack would have more than {most} villages."), most=MOST_PARTS["villages"])


def _changed(content: Content, changes: list[Change]) -> Content:
    *bases, pack = content.packs
    parts = {
        section: {each.id: each for each in getattr(pack, section)}
        for section in ("pictures", "factions", *CARD_SECTIONS)
    }
    for section, name, _, after in changes:
        parts[section][name] = after
    lists: dict[str, Any] = {section: list(filter(None, found.values())) for section, found in parts.items()}
    return Content([*bases, replace(pack, **lists)])
