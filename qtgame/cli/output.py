"""What the commands print. Cells go through `Text`, so that users' words are never read as markup."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields
from typing import Any, TypeVar

from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from qtgame.bots.levels import BOTS
from qtgame.content.library import PackSummary
from qtgame.effects.terms import Number, Pick
from qtgame.games.declaration import Figure
from qtgame.games.packs import Card, Content
from qtgame.games.problems import Problem
from qtgame.games.registry import find_game
from qtgame.saves.setup import Setup
from qtgame.system.language import LANGUAGES, language, load_language, say, tr

T = TypeVar("T")
_PIPE_WIDTH = 400  # with no terminal to fit, a row stays on one line

_CARD_FIELDS = {each.name for each in fields(Card)}


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2), flush=True)  # so that a closed pipe is met here, where it is handled


def with_progress(items: Iterable[T], total: int) -> Iterable[T]:
    console = Console(stderr=True)
    return track(items, tr("Playing"), total, console=console, transient=True) if console.is_terminal else items


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        table.add_column(Text(heading), overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    console = Console()
    if not console.is_terminal:
        console.width = _PIPE_WIDTH
    console.print(table)


def print_report(setup: Setup, report: dict[str, Any]) -> None:
    games = report["games"]

    def rows(names: Iterable[object], wins: Iterable[int]) -> list[tuple[object, int, str]]:
        return [(name, count, f"{count / games:.1%}") for name, count in zip(names, wins, strict=True)]

    def section(heading: str, counted: str, lines: Sequence[Sequence[object]]) -> None:
        if lines:
            print()
            _table([heading, counted, tr("Share")], lines)

    print(
        tr(
            "{game}: {n} game, seed {seed}.",
            "{game}: {n} games, seed {seed}.",
            game=say(setup.game.title),
            n=games,
            seed=report["seed"],
        )
    )
    print(
        tr(
            "Mean rounds: {mean_rounds}. Decisions: {decisions}. With no winner: {no_winner}. Seconds: {seconds}.",
            **report,
        )
    )
    section(tr("Seat"), tr("Wins"), rows([say(BOTS[kind].label) for kind in report["seats"]], report["wins"]))
    section(tr("Turn order"), tr("Wins"), rows(range(1, len(setup.seats) + 1), report["wins_by_turn_order"]))
    factions = [
        (language().pick(setup.content.factions[side].name), tally["wins"], f"{tally['wins'] / tally['played']:.1%}")
        for side, tally in report["factions"].items()
    ]
    section(tr("Faction"), tr("Wins"), factions)
    lines = {ending: setup.game.line(f"ending.{ending}") for ending in report["endings"]}
    endings = [say(line.phrase) if line else ending for ending, line in lines.items()]
    section(tr("Ending"), tr("Games"), rows(endings, report["endings"].values()))


def print_packs(packs: list[PackSummary]) -> None:
    _table(
        [tr("Id"), tr("Game"), tr("Name"), tr("Version"), tr("Designs"), tr("Cards")],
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
        print(f"{tr('error') if each.error else tr('warning')}: {name} ({each.id}): {text}")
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
            _table([say(kind.label), tr("Copies"), *(say(figure.label) for figure in kind.figures), tr("Text")], rows)
