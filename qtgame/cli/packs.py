"""The `pack` commands. Each imports what it needs when it runs."""

import os
import sys
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from qtgame.cli.arguments import AsJson, PackId
from qtgame.cli.display import start_offscreen
from qtgame.engine.errors import BadFile, BadSetup, QtgameError
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Game
from qtgame.games.packs import Content, Pack
from qtgame.games.registry import GAMES, find_game
from qtgame.system.files import check_suffix
from qtgame.system.language import language, tr

if TYPE_CHECKING:
    from qtgame.content.database import Database
    from qtgame.games.problems import Problem

_MOST_LINES = 50

pack_app = typer.Typer(
    help=tr("Make, check, share and look at content packs."), no_args_is_help=True, rich_markup_mode=None
)


@pack_app.command("list", help=tr("List the packs."))
def pack_list(as_json: AsJson = False) -> None:
    from qtgame.cli import output
    from qtgame.content.database import Database
    from qtgame.content.library import list_packs

    with Database.open() as database:
        packs = list_packs(database)
    if as_json:
        output.print_json([pack._asdict() for pack in packs])
    else:
        output.print_packs(packs)


@pack_app.command("cards", help=tr("List a pack's cards."))
def pack_cards(pack_id: PackId, as_json: AsJson = False) -> None:
    _list_parts(pack_id, as_json, dungeon=False)


@pack_app.command("rooms", help=tr("List a pack's rooms, links and search table."))
def pack_rooms(pack_id: PackId, as_json: AsJson = False) -> None:
    _list_parts(pack_id, as_json, dungeon=True)


def _list_parts(pack_id: str, as_json: bool, dungeon: bool) -> None:
    from qtgame.cli import output
    from qtgame.content.choosing import load_content
    from qtgame.content.database import Database

    with Database.open() as database:
        content = load_content(database, pack_id)
    pack = content.packs[-1]
    cards = pack.dungeon_parts() if dungeon else pack.printed_cards()
    if as_json:
        output.print_json(output.cards_as_json(content, cards))
    else:
        output.print_cards(content, cards)


@pack_app.command("new", help=tr("Make an empty pack, a copy or an expansion."))
def pack_new(
    pack_id: PackId,
    game: Annotated[str, typer.Option(help=tr("One of: {known}.", known=", ".join(GAMES)))],
    source: Annotated[str | None, typer.Option("--from", metavar="ID", help=tr("The pack to copy."))] = None,
    expands: Annotated[str | None, typer.Option(metavar="ID", help=tr("The pack to add to."))] = None,
) -> None:
    from qtgame.content.database import Database
    from qtgame.content.library import load_pack, store_pack
    from qtgame.content.new_packs import new_pack

    if source is not None and expands is not None:
        raise typer.BadParameter(tr("Give --from or --expands, not both."))
    declared = find_game(game)
    with Database.open() as database:
        copied, base = (None if name is None else load_pack(database, name) for name in (source, expands))
        store_pack(database, new_pack(pack_id, declared.id, {language().code: pack_id}, copied, base), new=True)
    print(tr("Made the pack “{name}”. To open it: qtgame edit {name}", name=pack_id))


@pack_app.command("check", help=tr("List a pack's problems. The exit code is 1 if any is an error."))
def pack_check(
    name: Annotated[str, typer.Argument(metavar="ID_OR_FILE", help=tr("The pack's id, or its .qtpack or JSON file."))],
    as_json: AsJson = False,
) -> None:
    from qtgame.cli import output
    from qtgame.content.database import Database
    from qtgame.content.library import load_pack
    from qtgame.content.looks import look_warnings
    from qtgame.games.problems import content_of, pack_problems

    with Database.open() as database:
        stored = cache(partial(load_pack, database))
        pack = pack_or_file(database, name)
        game = find_game(pack.game)

        def load(wanted: str) -> Pack:
            return pack if wanted == pack.id else stored(wanted)

        content = content_of(pack, load)
        problems = [*pack_problems(game, pack.id, load), *look_warnings(game, pack, content)]
        problems += _fit_warnings(game, pack, content)
    found = sorted(filter(None, problems), key=lambda problem: not problem.error)
    output.print_problems(found, content, as_json)
    raise typer.Exit(int(any(problem.error for problem in found)))


def pack_or_file(database: "Database", name: str) -> Pack:
    from qtgame.content.editing import stamps
    from qtgame.content.library import load_pack

    is_file = name not in stamps(database) and (os.path.lexists(name) or "." in name or Path(name).name != name)
    return _read(Path(name)) if is_file else load_pack(database, name)


def _read(path: Path) -> Pack:
    from qtgame.cli.progress import run_work
    from qtgame.content.packfile import read_pack
    from qtgame.content.qtpack import is_pack_file, layout
    from qtgame.content.qtpack.reading import read_qtpack

    if path.suffix.lower() != ".json" or is_pack_file(path):
        return run_work(tr("Reading"), read_qtpack(path)).pack
    try:
        return read_pack(path)
    except BadFile as error:
        if path.name in (layout.MANIFEST, *map(layout.file_of, layout.ENTRIES)) and os.path.lexists(path):
            phrase = Phrase("{path} is only one file of a pack. Zip them all together, and check the zip.")
            raise BadFile(phrase, path=path) from error
        raise


@pack_app.command("export", help=tr("Write a pack to a file that others can import."))
def pack_export(
    pack_id: PackId, file: Annotated[Path, typer.Argument(metavar="FILE.qtpack", help=tr("The file to write."))]
) -> None:
    from qtgame.cli.progress import run_work
    from qtgame.content.database import Database
    from qtgame.content.library import load_pack
    from qtgame.content.qtpack.writing import write_qtpack

    check_suffix(file, ".qtpack", ".zip")
    with Database.open() as database:
        pack = load_pack(database, pack_id)
    run_work(tr("Export the pack"), write_qtpack(pack, file))
    print(tr("Wrote {path}.", path=file))


@pack_app.command("import", help=tr("Add a pack from a .qtpack file."))
def pack_import(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=tr("The file to read."))],
    replace: Annotated[bool, typer.Option("--replace", help=tr("Replace your pack that has the same id."))] = False,
    keep_both: Annotated[bool, typer.Option("--keep-both", help=tr("Keep that, and give this a new id."))] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help=tr("Show what is inside, and import nothing."))] = False,
) -> None:
    from qtgame.cli.progress import run_work
    from qtgame.content.qtpack.reading import read_qtpack

    if replace and keep_both:
        raise typer.BadParameter(tr("Give --replace or --keep-both, not both."))
    opened = run_work(tr("Reading"), read_qtpack(file))  # first: a refusal need not wait for the database
    from qtgame.content.database import Database
    from qtgame.content.qtpack import summary
    from qtgame.content.qtpack.arrival import compare, install

    with Database.open() as database:
        arrival = run_work(tr("Checking"), compare(database, opened))
        pack = arrival.pack
        print(f"{summary.title_of(pack)} ({pack.id})", summary.byline(arrival), summary.inventory(pack), sep="\n")
        compared = [] if keep_both and not dry_run else summary.comparison(arrival, _MOST_LINES)
        for line in (*summary.notes(arrival, _MOST_LINES), *compared):
            print(line)
        sys.stdout.flush()
        if arrival.obstacle is not None:
            raise BadSetup(Phrase("{path} is not imported. {cause}"), path=file, cause=arrival.obstacle)
        if dry_run or (arrival.is_there and not keep_both):
            return
        if arrival.present is not None and not (replace or keep_both):
            phrase = Phrase("{path} is not imported: you already have a pack “{name}”. Add --replace or --keep-both.")
            raise BadSetup(phrase, path=file, name=pack.id)
        pack = install(database, arrival, replace)
    print(tr("Imported the pack “{name}”. To open it: qtgame edit {name}", name=pack.id))


def _fit_warnings(game: Game, pack: Pack, content: Content) -> "list[Problem | None]":
    try:
        start_offscreen()
    except QtgameError as error:
        print(tr("Whether text fits was not checked. {cause}", cause=error.worded(language())), file=sys.stderr)
        return []
    from qtgame.render.fitting import fit_warnings

    return list(fit_warnings(game, pack, content))
