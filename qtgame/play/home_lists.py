"""What the home screen shows of the catalogue: some cards of each game, the user's games, and the scenarios."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from qtgame.games.packs import Content
from qtgame.games.registry import COVERS, GAMES
from qtgame.play.catalogue import Catalogue, ListedScenario
from qtgame.play.entries import entry_button, icon_of, when
from qtgame.play.keeping import NOT_AUTOSAVED
from qtgame.play.narrator import seat_name
from qtgame.play.widgets import button, confirm, face_icon, label, row
from qtgame.render import theme
from qtgame.render.cards import CardFace, card_face
from qtgame.render.faces import IconFace
from qtgame.system.language import language, say, tr
from qtgame.system.paths import text_of

if TYPE_CHECKING:
    from qtgame.play.home import Home
    from qtgame.saves.autosave import Unfinished

_FANNED = 5


def some_cards(game: str, content: Content) -> tuple[CardFace, ...]:
    cards = [card for pack in content.packs for card in pack.printed_cards()]
    spread = [cards[(len(cards) * (index + 1) - 1) // (_FANNED + 1)] for index in range(_FANNED)] if cards else []
    return tuple(card_face(GAMES[game], content, each, language()) for each in spread)


def game_rows(home: Home, catalogue: Catalogue, files: list[Path]) -> list[QWidget]:
    rows: list[QWidget] = []
    if catalogue.damaged:  # first, as a small window shows little more than a row
        rows.append(button(tr("Recover the database…"), "recover", home.recover.emit))
    if catalogue.in_memory or catalogue.damaged:
        rows.append(label(say(NOT_AUTOSAVED) if catalogue.in_memory else tr("The database is damaged"), wrap=True))
    if catalogue.unfinished:
        rows += [label(tr("Unfinished"), "muted"), *(_unfinished(home, each) for each in catalogue.unfinished)]
    if saved := [entry for path in files if (entry := _file(home, path)) is not None]:
        rows += [label(tr("Recent saves"), "muted"), *saved]
    return rows or [label(tr("Games are saved as you play, and wait here until you finish them."), "muted", wrap=True)]


def scenario_rows(home: Home, catalogue: Catalogue) -> list[QWidget]:
    """Tutorials and challenges have buttons of their own."""
    packs = {pack.id: language().pick(pack.name) for pack in catalogue.packs if not pack.id.endswith("-base")}
    others = [each for each in catalogue.scenarios if not each.grade and each != catalogue.tutorial(each.game)]
    return [_scenario(home, each, packs.get(each.pack, "")) for each in others]


def _scenario(home: Home, entry: ListedScenario, pack: str) -> QWidget:
    game = COVERS[entry.game]
    name, detail = language().name_of(entry), " · ".join(filter(None, (say(game.title), pack)))
    start = partial(home.scenario.emit, entry)
    return entry_button(icon_of(entry), name, detail, f"scenario-{entry.id}", start, entry.solved)


def _unfinished(home: Home, match: Unfinished) -> QWidget:
    game = COVERS[match.game]
    names = " · ".join(seat_name(match.seats, seat) for seat in range(len(match.seats)))
    names = " · ".join(filter(None, (language().pick(match.scenario or {}) or names, tr("branch") * match.branch)))
    detail = f"{tr('Round {number}', number=match.round)} · {when(match.updated)}"
    entry = entry_button(
        game.icon, names or say(game.title), detail, f"resume-{match.id}", partial(home.resume.emit, match.id)
    )
    question = tr("Delete this unfinished game? It can't be brought back.")
    delete = button(
        "",
        f"delete-{match.id}",
        lambda: confirm(home, question, tr("Delete"), partial(home.discard.emit, match.id)),
        "flat",
    )
    delete.setIcon(face_icon(IconFace("trash-can", theme.MUTED), 20, 20, home.devicePixelRatioF()))
    delete.setAccessibleName(tr("Delete"))
    delete.setFixedSize(32, 32)
    holder = QWidget()
    holder.setLayout(row(entry, delete, gap=4))
    return holder


def _file(home: Home, path: Path) -> QWidget | None:
    try:
        changed = path.stat().st_mtime
    except OSError:
        return None
    return entry_button("save", text_of(path.stem), when(changed), "recent", partial(home.load.emit, path))
