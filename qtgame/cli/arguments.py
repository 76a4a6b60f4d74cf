"""The flags that commands share, and the match that those of `play`, `simulate` and `screenshot` describe."""

from typing import Annotated

import typer

from qtgame.bots.levels import HUMAN, NORMAL, check_seats
from qtgame.effects.parsing import one_of
from qtgame.engine.errors import BadSetup, StorageError
from qtgame.engine.words import Phrase
from qtgame.games.registry import GAMES, find_game
from qtgame.saves.setup import Request, Seat, Setup
from qtgame.system.language import LANGUAGES, language, tr

GameName = Annotated[str, typer.Argument(metavar="GAME", help=tr("One of: {known}.", known=", ".join(GAMES)))]
Seats = Annotated[
    str | None, typer.Option(help=tr("Who plays, as a comma list of human, random, easy, normal, hard or hard:TRIALS."))
]
Seed = Annotated[int | None, typer.Option(help=tr("The same seed deals the same game."))]
Packs = Annotated[
    list[str] | None,
    typer.Option("--pack", help=tr("A pack in place of the base pack; an expansion brings its base. Repeatable.")),
]
Scenario = Annotated[str | None, typer.Option(help=tr("A scenario, which brings its packs, seats and options."))]
GameOptions = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="KEY=VALUE", help=tr("Sets one of the game's options. Repeatable.")),
]
AsJson = Annotated[bool, typer.Option("--json", help=tr("Print one JSON value."))]
PackId = Annotated[str, typer.Argument(metavar="ID", help=tr("The pack's id."))]


def language_code(lang: str | None) -> str:
    """That of `--lang`, or else the terminal's."""
    return one_of("--lang", language().code if lang is None else lang.lower(), LANGUAGES)


def request(
    name: str,
    seats: str | None,
    seed: int | None,
    packs: list[str] | None,
    scenario: str | None,
    options: list[str] | None,
    first_seat: str = NORMAL,
) -> Request:
    game = find_game(name)
    if seats is None:
        kinds = [first_seat] + [NORMAL] * (game.usual_players - 1) if scenario is None else []
    else:
        kinds = [kind.strip().lower() for kind in seats.split(",")]
    check_seats(kinds, people=first_seat == HUMAN)
    values: dict[str, object] = {}
    for option in options or []:
        key, equals, value = option.partition("=")
        if not equals:
            raise BadSetup(Phrase("Write an option as KEY=VALUE, not “{value}”."), value=option)
        values[key.strip()] = value
    return Request(game, tuple(map(Seat, kinds)), seed, tuple(packs or ()), scenario, values)


def settle(wanted: Request, for_window: bool = False) -> Setup:
    """The window names a data folder that it can't use and plays on, so for it the base packs will do."""
    from qtgame.content.choosing import choose_packs
    from qtgame.content.database import Database

    try:
        database = Database.open()
    except StorageError:
        if not for_window or wanted.packs:
            raise
        database = Database(None)
    with database:
        return wanted.settle(choose_packs(database, wanted.game, wanted.packs, wanted.scenario))
