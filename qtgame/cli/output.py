"""What the commands print. Cells go through `Text`, so that users' words are never read as markup."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields
from typing import Any

from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.table import Table
from rich.text import Text

from qtgame.cli.terminal import print_line
from qtgame.content.library import PackSummary
from qtgame.effects.terms import Number, Pick
from qtgame.games.declaration import Figure
from qtgame.games.packs import Card, Content
from qtgame.games.problems import Problem
from qtgame.games.registry import find_game
from qtgame.system.language import LANGUAGES, language, load_language, say, tr

_PIPE_WIDTH = 400  # with no terminal to fit, a row stays on one line
_CARD_FIELDS = {each.name for each in fields(Card)}


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2), flush=True)  # so that a closed pipe is met here, where it is handled


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        table.add_column(Text(heading), overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    console = Console()
    if not console.is_terminal:
        console.width = _PIPE_WIDTH
    console.print(table)


def print_packs(packs: list[PackSummary]) -> None:
    print_table(
        [tr("Id"), tr("Game"), tr("Name", context="of a thing"), tr("Version"), tr("Designs"), tr("Cards")],
        [(pack.id, pack.game, language().pick(pack.name), pack.version, pack.designs, pack.cards) for pack in packs],
    )


def print_problems(problems: list[Problem], content: Content, as_json: bool) -> None:
    words = [(each, each.title(language()), each.worded(language(), content)) for each in problems]
    if as_json:
        print_json(
            [
                {
                    "error": each.error,
                    "section": each.section,
                    "id": each.id,
                    "field": each.field,
                    "name": name,
                    "message": text,
                }
                for each, name, text in words
            ]
        )
        return
    for each, name, text in words:
        print_line(f"{tr('error') if each.error else tr('warning')}: {name} ({each.id}): {text}")
    errors = sum(each.error for each in problems)
    print(tr("Errors: {errors}. Warnings: {warnings}.", errors=errors, warnings=len(problems) - errors))


def cards_as_json(content: Content, cards: list[Card]) -> list[dict[str, Any]]:
    game = find_game(content.packs[0].game)
    languages = [load_language(code) for code in LANGUAGES]
    return [
        {
            "id": card.id,
            "kind": card.kind,
            "name": {each.code: each.pick(card.name) for each in languages},
            "text": {each.code: game.rules_text(card, content, each) for each in languages},
            "flavour": {each.code: each.pick(card.flavour) for each in languages},
            "icon": card.icon,
            "copies": card.copies,
            **card.figures,
            **{name: value for name, value in asdict(card).items() if name not in _CARD_FIELDS},
        }
        for card in cards
    ]


def print_cards(content: Content, cards: list[Card]) -> None:
    game = find_game(content.packs[0].game)
    # First, since wording a card may refuse it.
    texts = {card.id: game.rules_text(card, content, language()) for card in cards}
    factions = {faction.id: language().pick(faction.name) for faction in content.factions.values()}

    def cell(card: Card, figure: Figure) -> object:
        field = figure.field
        value = card.figures.get(field.name, "")
        if isinstance(field, Pick) and value in field.choices:
            return say(field.choices[value])
        return value if isinstance(field, Number) else factions.get(str(value), value)

    for name, kind in game.kinds.items():
        rows = [
            (
                language().pick(card.name),
                card.copies,
                *(cell(card, figure) for figure in kind.figures),
                texts[card.id],
            )
            for card in cards
            if card.kind == name
        ]
        if rows:
            print_table(
                [say(kind.label), tr("Copies"), *(say(figure.label) for figure in kind.figures), tr("Text")], rows
            )
