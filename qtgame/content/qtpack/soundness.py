"""What the editor could never have written, and so what no part of the app expects.

A draft's faults, such as a broken reference or a thin deck, are not among these. They travel with the pack, and
`games.problems` keeps it from being played.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from functools import partial
from typing import Any

from qtgame.content.limits import LARGEST_NUMBER
from qtgame.content.qtpack.entries import TOO_LARGE
from qtgame.content.qtpack.faults import at
from qtgame.effects.parsing import MOST_CLAUSES, one_of, only_keys, whole_number
from qtgame.effects.terms import DO, IF, WHEN, Number, Pick, Ref, Slot, Term
from qtgame.effects.writing import spelled_out
from qtgame.engine.errors import BadFile, QtgameError
from qtgame.engine.words import Phrase
from qtgame.games.declaration import MOST_COPIES, FactionRef, Figure, Game
from qtgame.games.options import settle_options
from qtgame.games.packs import Card, Content, Faction, Scenario
from qtgame.games.scenarios.checks import MOST_LINES, MOST_PIECES, SEAT_KINDS, staging_of
from qtgame.games.scenarios.terms import LAST_ROUND

Faults = Iterator[QtgameError]
_LONGEST_ID = 100
_ID = re.compile(rf"(?!@)[^<>&/\\\n\r\t]{{1,{_LONGEST_ID}}}")
_NO_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")  # a terminal takes some of these for orders


def caught(check: Callable[..., object], *arguments: object) -> Faults:
    try:
        check(*arguments)
    except QtgameError as error:
        yield error.with_traceback(None)


def value_faults(data: object) -> Faults:
    """Of any JSON: what can't be stored or shown."""
    queue = [data]
    for each in queue:
        if isinstance(each, str):
            if found := _NO_TEXT.search(each):
                phrase = Phrase("The text “{value}” has the control character {code}.")
                yield BadFile(phrase, value=each[:60], code=f"U+{ord(found[0]):04X}")
        elif isinstance(each, dict):
            queue += [*each, *each.values()]
        elif isinstance(each, list):
            queue += each
        elif isinstance(each, int) and abs(each) > LARGEST_NUMBER:
            yield BadFile(TOO_LARGE, most=LARGEST_NUMBER)


def _figure_faults(declared: tuple[Figure, ...], values: Mapping[str, object], whole: bool) -> Faults:
    yield from caught(only_keys, values, [figure.field.name for figure in declared])
    for figure in declared:
        value = values.get(figure.field.name)
        if value is not None:
            yield from caught(figure.check, value, [str(value)] if isinstance(figure.field, FactionRef) else [])
        elif whole:
            yield BadFile(Phrase("“{name}” is missing."), name=f"figures.{figure.field.name}")


def _check_blanks(term: Term, fields: dict[str, Any]) -> None:
    only_keys(fields, ["op", *(blank.name for blank in term.params)])
    for blank in term.params:
        if blank.name not in fields:
            raise BadFile(Phrase("“{op}” needs “{name}”."), op=term.op, name=blank.name)
        value = fields[blank.name]
        if isinstance(blank, Number):
            whole_number(blank.name, value, blank.low, blank.high)
        elif isinstance(blank, Pick):
            one_of(blank.name, value, blank.choices)
        elif isinstance(blank, Ref) and not isinstance(value, str):
            raise BadFile(Phrase("“{name}” needs a card, and none is chosen."), name=blank.name)


class Inspector:
    """An ability may use the words of any kind of card, since changing a card's kind keeps its abilities."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._terms: dict[str, dict[str, list[Term]]] = {}  # by role and op
        scripts = [] if game.staging is None else [game.staging.vocabulary]
        for vocabulary in (*(kind.vocabulary for kind in game.kinds.values()), *scripts):
            for term in vocabulary.terms:
                alike = self._terms.setdefault(term.role, {}).setdefault(term.op, [])
                if all(term.params != other.params for other in alike):
                    alike.append(term)

    def faults(self, section: str, part: Any) -> Faults:
        if not _ID.fullmatch(part.id):
            phrase = Phrase("An id has 1 to {most} characters, none of them < > & / or \\, and can't start with @.")
            yield BadFile(phrase, most=_LONGEST_ID)
        if isinstance(part, Card):
            yield from self._card(section, part)
        elif isinstance(part, Scenario):
            yield from self._scenario(part)

    def _card(self, section: str, card: Card) -> Faults:
        kind = self._game.kinds.get(card.kind)
        if kind is None:
            yield from caught(one_of, "kind", card.kind, self._game.kinds)
        elif kind.section != section:
            misplaced = Phrase("A card of the kind “{kind}” belongs under “{section}”.")
            yield BadFile(misplaced, kind=card.kind, section=kind.section)
        else:
            yield from _figure_faults(kind.figures, card.figures, whole=True)
        yield from caught(whole_number, "copies", card.copies, 0, MOST_COPIES)
        for index, ability in enumerate(card.abilities):
            yield from (at(f"abilities.{index}", fault) for fault in self._ability(ability))

    def _ability(self, ability: dict[str, Any]) -> Faults:
        yield from caught(only_keys, ability, [WHEN, IF, DO])
        if WHEN not in ability:
            yield BadFile(Phrase("“{name}” is missing."), name=WHEN)
        else:
            yield from self._term(ability[WHEN], WHEN, WHEN)
        for role in (IF, DO):
            yield from self._clauses(ability.get(role, []), role)

    def _clauses(self, clauses: object, role: str) -> Faults:
        if not isinstance(clauses, list) or len(clauses) > MOST_CLAUSES:
            phrase = Phrase("“{name}” must be a list of {low} to {high} clauses.")
            yield BadFile(phrase, name=role, low=int(role == DO), high=MOST_CLAUSES)
        else:
            for clause in clauses:
                yield from self._term(clause, role, role)

    def _term(self, data: object, name: str, role: str) -> Faults:
        fields, known = spelled_out(data, role), self._terms.get(role, {})
        op = fields.get("op")
        if not isinstance(op, str) or op not in known:
            yield from caught(one_of, name, op, get_close_matches(str(op)[:40], known, 3, 0))
            return
        faults: list[QtgameError] = []
        for term in known[op]:
            if not (faults := list(caught(_check_blanks, term, fields))):
                for blank in term.params:
                    if isinstance(blank, Slot):
                        yield from self._term(fields[blank.name], blank.name, blank.role)
                break
        yield from faults

    def _scenario(self, scenario: Scenario) -> Faults:
        game, players = self._game, len(scenario.seats)
        if refused := [*caught(staging_of, game), *caught(game.check_players, players)]:
            yield from refused
            return
        staging, seat = staging_of(game), partial(caught, whole_number)
        if len(scenario.pieces) > MOST_PIECES or max(len(scenario.goals), len(scenario.events)) > MOST_LINES:
            phrase = Phrase("A scenario has up to {pieces} pieces, {lines} goals and {lines} events.")
            yield BadFile(phrase, pieces=MOST_PIECES, lines=MOST_LINES)
            return
        yield from seat("hero", scenario.hero, 0, players - 1)
        yield from seat("starter", scenario.starter, -1, players - 1)
        yield from caught(whole_number, "rounds", scenario.rounds, 0, LAST_ROUND)
        yield from caught(settle_options, game.options, scenario.options, _with_any_faction(scenario), players)
        yield from _figure_faults(staging.table, scenario.figures, whole=False)
        places: dict[str, list[QtgameError]] = {}
        for index, role in enumerate(scenario.seats):
            figures = _figure_faults(staging.seat, role.figures, whole=False)
            places[f"seats.{index}"] = [*caught(one_of, "kind", role.kind, SEAT_KINDS), *figures]
        for index, piece in enumerate(scenario.pieces):
            found = places[f"pieces.{index}"] = list(caught(one_of, "zone", piece.zone, staging.zones))
            if (zone := staging.zones.get(piece.zone)) is not None:
                found += seat("seat", piece.seat, 0 if zone.seated else -1, players - 1)
                found += _figure_faults(zone.figures, piece.figures, whole=False)
        for index, goal in enumerate(scenario.goals):
            places[f"goals.{index}"] = list(self._clauses(goal.conditions, IF))
        for index, event in enumerate(scenario.events):
            places[f"events.{index}"] = [*seat("seat", event.seat, 0, players - 1), *self._ability(event.ability)]
        yield from (at(place, fault) for place, found in places.items() for fault in found)


def _with_any_faction(scenario: Scenario) -> Content:
    content = Content([])
    content.factions = {name: Faction(name, {}, "", {}) for name in map(str, scenario.options.values())}
    return content
