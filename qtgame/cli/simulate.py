"""The `simulate` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from qtgame.cli import arguments
from qtgame.cli.arguments import AsJson, GameName, GameOptions, Packs, Scenario, Seats, Seed
from qtgame.cli.packs import pack_or_file
from qtgame.engine.errors import QtgameError
from qtgame.saves.setup import Request, Setup
from qtgame.system.files import check_suffix, check_writable
from qtgame.system.language import tr

if TYPE_CHECKING:
    from qtgame.playtest.batch import Batch

_INTERRUPTED = 130


def simulate(
    game: GameName,
    games: Annotated[int, typer.Option(min=1, help=tr("How many games."))] = 100,
    jobs: Annotated[int | None, typer.Option(min=1, help=tr("How many processes. By default, one a core."))] = None,
    as_json: AsJson = False,
    seats: Seats = None,
    seed: Seed = None,
    pack: Packs = None,
    scenario: Scenario = None,
    option: GameOptions = None,
    cards: Annotated[bool, typer.Option("--cards", help=tr("List every card, not only those with a flag."))] = False,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="ID_OR_FILE", help=tr("Compare with this pack, on the same seeds. Repeatable.")),
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help=tr("Write the report as a spreadsheet."))] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help=tr("Write the report as a web page."))] = None,
    save_game: Annotated[
        tuple[int, Path] | None,
        typer.Option(metavar="NUMBER FILE", help=tr("Play only this game of the batch, counted from 1, and save it.")),
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help=tr("Play on the Dask cluster whose scheduler is here."))
    ] = None,
) -> None:
    from qtgame.cli import output, playtest_output
    from qtgame.cli.progress import run_work
    from qtgame.playtest.batch import Batch
    from qtgame.playtest.lab import Lab
    from qtgame.playtest.processes import cores
    from qtgame.playtest.reading import Reading
    from qtgame.playtest.spreadsheet import write_csv
    from qtgame.playtest.webpage import write_html

    if save_game is not None and (against or csv or html or cluster is not None):
        raise typer.BadParameter(tr("--save-game plays one game, here, and makes no report."))
    if cluster is not None and jobs is not None:
        raise typer.BadParameter(tr("Give --jobs or --cluster, not both."))
    wanted = arguments.request(game, seats, seed, pack, scenario, option)
    setup = arguments.settle(wanted)
    if save_game is not None:
        _save(setup, seed, *save_game, as_json)
        return
    formats = (csv, ".csv", write_csv), (html, ".html", write_html)
    exports = [(path, suffix, write) for path, suffix, write in formats if path is not None]
    for path, suffix, _ in exports:
        _check(path, suffix)
    lab = Lab(Batch.of(setup), games, _other(wanted, setup, against) if against else None)
    ending: BaseException | None = None
    try:
        run_work(tr("Playing"), lab.run(jobs or cores(), cluster))
    except (KeyboardInterrupt, QtgameError) as error:  # the games played so far are still worth a report
        if not lab.played:
            raise
        ending = error if isinstance(error, QtgameError) else typer.Exit(_INTERRUPTED)
    reading = Reading(lab.report(), lab.contents)
    try:
        for path, _, write in exports:
            write(reading, path)
    finally:  # a full disk must not lose the report
        if as_json:
            output.print_json(reading.report)
        else:
            playtest_output.print_report(reading, cards)
    if ending is not None:
        raise ending


def _check(path: Path, suffix: str) -> None:
    check_suffix(path, suffix)
    check_writable(path)


def _other(wanted: Request, setup: Setup, names: list[str]) -> "Batch":
    from qtgame.content.database import Database
    from qtgame.content.library import load_pack
    from qtgame.playtest.versions import other_version

    with Database.open() as database:
        given = {pack.id: pack for pack in (pack_or_file(database, name) for name in names)}
        return other_version(wanted, setup, list(given), lambda name: given.get(name) or load_pack(database, name))


def _save(setup: Setup, seed: int | None, number: int, path: Path, as_json: bool) -> None:
    from qtgame.cli import output
    from qtgame.playtest.batch import Batch
    from qtgame.playtest.reading import failure_words
    from qtgame.playtest.replay import save_game

    if number < 1:
        raise typer.BadParameter(tr("Games are counted from 1."), param_hint="--save-game")
    if seed is None and (setup.scenario is None or setup.scenario.seed is None):
        raise typer.BadParameter(tr("Give the batch's --seed too: its report has it."), param_hint="--save-game")
    _check(path, ".qtsave")
    batch = Batch.of(setup)
    failure = save_game(batch, number - 1, path)
    if as_json:
        found = {"number": number, "seed": batch.seed_of(number - 1), "seats": batch.seats_of(number - 1)}
        output.print_json(found | {"path": str(path), "cause": None if failure is None else failure.cause})
        return
    print(tr("Wrote {path}.", path=path))
    if failure is not None:
        print(failure_words(failure.cause, failure.detail))
