"""Where a pack's things are used by others: to say so before one is deleted, and to follow a change of its id."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from qtgame.effects.terms import IF
from qtgame.effects.writing import ability_with_references, with_references
from qtgame.games.declaration import FactionRef, Game
from qtgame.games.packs import (
    CARD_SECTIONS,
    HEAD,
    SECTIONS,
    Card,
    Faction,
    Marked,
    Mission,
    Pack,
    Scenario,
    TutorialStep,
    Village,
)

Change = Callable[[str], str]


def _same(name: str) -> str:
    return name


def renamed(game: Game, thing: Any, section: str, change: Change) -> Any:
    """A part of a pack, or the pack itself, with `change` applied to each id of that section that it mentions."""
    cards = change if section in CARD_SECTIONS else _same
    factions = change if section == "factions" else _same
    pictures = change if section == "pictures" else _same
    if isinstance(thing, Card):
        return _card(game, replace(thing, icon=pictures(thing.icon)), cards, factions)
    if isinstance(thing, Scenario):
        packs = [change(each) for each in thing.packs] if section == HEAD else thing.packs
        return _scenario(game, replace(thing, icon=pictures(thing.icon), packs=packs), cards, factions)
    if isinstance(thing, Faction):
        return replace(thing, icons={purpose: pictures(icon) for purpose, icon in thing.icons.items()})
    if isinstance(thing, Pack):
        backs = {deck: {key: pictures(value) for key, value in back.items()} for deck, back in thing.backs.items()}
        return replace(thing, backs=backs, expands=change(thing.expands) if section == HEAD else thing.expands)
    return thing


def _card(game: Game, card: Card, cards: Change, factions: Change) -> Card:
    kind = game.kinds.get(card.kind)
    if kind is None:
        return card
    sides = [figure.field.name for figure in kind.figures if isinstance(figure.field, FactionRef)]
    card = replace(
        card,
        figures={name: factions(str(value)) if name in sides else value for name, value in card.figures.items()},
        abilities=[ability_with_references(each, kind.vocabulary, cards) for each in card.abilities],
    )
    if isinstance(card, Village):
        return replace(card, roads=[cards(road) for road in card.roads])
    if isinstance(card, Mission):
        return replace(
            card,
            marked=[Marked(cards(each.element), each.cells) for each in card.marked],
            fixed=[Marked(cards(each.element), each.cells) for each in card.fixed],
            laid=[cards(each) for each in card.laid],
        )
    return card


def _scenario(game: Game, scenario: Scenario, cards: Change, factions: Change) -> Scenario:
    if game.staging is None:
        return scenario
    words = game.staging.vocabulary
    sides = [key for option in game.options if option.kind == "faction" for key in option.keys(max(game.players))]
    return replace(
        scenario,
        options={key: factions(str(value)) if key in sides else value for key, value in scenario.options.items()},
        pieces=[replace(piece, card=cards(piece.card)) for piece in scenario.pieces],
        goals=[
            replace(goal, conditions=[with_references(each, IF, words, cards) for each in goal.conditions])
            for goal in scenario.goals
        ],
        events=[replace(each, ability=ability_with_references(each.ability, words, cards)) for each in scenario.events],
        tutorial=[_step(each, cards) for each in scenario.tutorial],
    )


def _step(step: TutorialStep, cards: Change) -> TutorialStep:
    """Any word after the first may be a card's id."""

    def changed(words: list[int | str]) -> list[int | str]:
        return [cards(word) if index and isinstance(word, str) else word for index, word in enumerate(words)]

    return replace(step, spot=changed(step.spot), move=[changed(option) for option in step.move])


def mentions(game: Game, thing: Any, section: str) -> set[str]:
    found: set[str] = set()

    def note(name: str) -> str:
        found.add(name)
        return name

    renamed(game, thing, section, note)
    return found


def users_of(game: Game, pack: Pack, section: str, ids: set[str]) -> Iterator[tuple[str, Any]]:
    """The pack's things, itself among them, that mention any of these ids. Each comes with its own section."""
    if not ids.isdisjoint(mentions(game, pack, section)):
        yield HEAD, pack
    for own in SECTIONS:
        for part in getattr(pack, own):
            if not ids.isdisjoint(mentions(game, part, section)):
                yield own, part
