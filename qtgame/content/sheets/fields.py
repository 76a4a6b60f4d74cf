"""What a column of cards can hold. A field's key is its heading in an exported file."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import fields
from typing import NamedTuple

from qtgame.effects.terms import Number
from qtgame.engine.words import Phrase
from qtgame.games.declaration import MOST_COPIES, Figure, Game
from qtgame.games.packs import CARD_TYPES, Card


class Field(NamedTuple):
    """`path` leads to its value in a card. With none it can't be edited."""

    key: str
    label: Phrase
    path: tuple[str, ...]


ID = Field("id", Phrase("Id"), ())
KIND = Field("kind", Phrase("Kind"), ("kind",))
COPIES = Field("copies", Phrase("Copies"), ("copies",))
ABILITIES = Field("abilities", Phrase("Abilities"), ("abilities",))
ICON = Field("icon", Phrase("Art"), ("icon",))
PREVIEW = Field("preview", Phrase("Preview"), ())  # the rules text, which is written and never read
COPIES_FIGURE = Figure(COPIES.label, Number("copies", 0, MOST_COPIES), start=1)

# Texts whose language is told cell by cell.
NAME = Field("name", Phrase("Name", context="of a thing"), ("name",))
FLAVOUR = Field("flavour", Phrase("Flavour"), ("flavour",))
TABLE_RULE = Field("table_rule", Phrase("Table rule"), ("table_rule",))
TEXTS = (NAME, FLAVOUR, TABLE_RULE)
NAMES = (
    Field("name_en", Phrase("English name"), ("name", "en")),
    Field("name_ru", Phrase("Russian name"), ("name", "ru")),
)
PROSE = (
    Field("flavour_en", Phrase("English flavour"), ("flavour", "en")),
    Field("flavour_ru", Phrase("Russian flavour"), ("flavour", "ru")),
    Field("table_rule_en", Phrase("English table rule"), ("table_rule", "en")),
    Field("table_rule_ru", Phrase("Russian table rule"), ("table_rule", "ru")),
)
_FURTHER = {
    "marked": Phrase("Marked Elements"),
    "fixed": Phrase("Scenery"),
    "laid": Phrase("Laid by the players"),
    "roads": Phrase("Roads"),
    "tile": Phrase("Tile"),
    "arrows": Phrase("Arrows"),
    "tint": Phrase("Colour"),
}


def figure_fields(game: Game, kinds: Iterable[str]) -> list[Field]:
    figures: dict[str, Figure] = {}
    for kind in kinds:
        for figure in game.kinds[kind].figures:
            figures.setdefault(figure.field.name, figure)
    return [Field(name, each.label, ("figures", name)) for name, each in figures.items()]


def further_fields(game: Game, kinds: Iterable[str]) -> list[Field]:
    """What Missions, villages and rooms have beyond a plain card."""
    names = {each.name for kind in kinds for each in fields(CARD_TYPES.get(game.kinds[kind].section, Card))}
    return [Field(name, label, (name,)) for name, label in _FURTHER.items() if name in names]


def fields_of(game: Game, kinds: list[str]) -> list[Field]:
    """All that cards of these kinds hold, in the order of an exported file."""
    figures, further = figure_fields(game, kinds), further_fields(game, kinds)
    return [ID, KIND, *NAMES, *figures, COPIES, ABILITIES, *further, ICON, *PROSE]


def readable_fields(game: Game) -> dict[str, Field]:
    return {each.key: each for each in (NAME, *fields_of(game, list(game.kinds)), FLAVOUR, TABLE_RULE)}
