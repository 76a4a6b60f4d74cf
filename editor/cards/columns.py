"""The columns of cards, in the table and on the clipboard."""

from __future__ import annotations

from typing import Any

from editor.cards.making import as_kind, kinds_in
from editor.document.bench import Bench
from editor.document.values import GONE, value_at, with_value
from qtgame.content.sheets.fields import COPIES, COPIES_FIGURE, KIND, NAME, Field
from qtgame.effects.terms import Pick
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import FactionRef, Figure, Game
from qtgame.games.packs import Card
from qtgame.games.patterns import Pattern, read_pattern
from qtgame.system.language import LANGUAGES, language, load_language, say

_LONGEST_NUMBER = 9


TEXT = Field("text", Phrase("Text"), ())


def name_column() -> Field:
    return NAME._replace(path=("name", language().code))


def figure_in(game: Game, card: Card, column: Field) -> Figure | None:
    if column is COPIES:
        return COPIES_FIGURE
    figures = game.kinds[card.kind].figures if card.kind in game.kinds and column.path[:1] == ("figures",) else ()
    return next((figure for figure in figures if figure.field.name == column.key), None)


def applies(game: Game, card: Card, column: Field) -> bool:
    return bool(column.path) and (column.path[0] != "figures" or figure_in(game, card, column) is not None)


def choices_in(bench: Bench, card: Card, column: Field) -> dict[str, dict[str, str]] | None:
    """Each value with its words by language; None if the cell is not a choice."""
    game, figure = bench.game, figure_in(bench.game, card, column)
    if figure is not None and isinstance(figure.field, FactionRef):
        return {name: faction.name for name, faction in bench.content.factions.items()}
    if column is KIND:
        section = game.kinds[card.kind].section if card.kind in game.kinds else "cards"
        phrases = {kind: game.kinds[kind].label for kind in kinds_in(game, section)}
    elif figure is not None and isinstance(figure.field, Pick):
        phrases = figure.field.choices
    else:
        return None
    return {value: {code: load_language(code).say(each) for code in LANGUAGES} for value, each in phrases.items()}


def shown(bench: Bench, card: Card, column: Field) -> str:
    value, figure = value_at(card, column.path or ("id",), ""), figure_in(bench.game, card, column)
    if column is KIND and value in bench.game.kinds:
        return say(bench.game.kinds[value].label)
    if figure is not None and isinstance(figure.field, Pick) and value in figure.field.choices:
        return say(figure.field.choices[value])
    if figure is not None and isinstance(figure.field, FactionRef) and value in bench.content.factions:
        return language().pick(bench.content.factions[value].name)
    return str(value)


def with_cell(bench: Bench, card: Card, column: Field, value: Any) -> Card:
    if column is KIND:
        return as_kind(bench, card, value)
    changed: Card = with_value(card, column.path, GONE if value == "" and len(column.path) > 1 else value)
    return changed


def read_cell(bench: Bench, card: Card, column: Field, text: str) -> Any:
    """A number out of its range is let through, for Problems to list. Raises BadSetup with what was expected."""
    figure, choices, typed = figure_in(bench.game, card, column), choices_in(bench, card, column), text.strip()
    if choices is not None:
        for value, names in choices.items():
            if typed.casefold() in [each.casefold() for each in (value, *names.values())]:
                return value
        known = ", ".join(language().pick(names) for names in choices.values())
        raise BadSetup(Phrase("one of: {known}"), known=known)
    if figure is None:
        return text
    if isinstance(figure.field, Pattern):
        try:
            read_pattern(column.key, typed)
        except BadSetup:
            raise BadSetup(Phrase("a pattern, such as “x/o”")) from None
        return typed
    digits = typed.replace("−", "-").removeprefix("+")
    if not digits.removeprefix("-").isdecimal() or len(digits) > _LONGEST_NUMBER:
        raise BadSetup(Phrase("a whole number"))
    return int(digits)
