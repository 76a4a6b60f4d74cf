"""The `sheet` commands. Each imports what it needs when it runs."""

from pathlib import Path
from typing import Annotated

import typer

from qtgame.cli.arguments import AsJson, PackId
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Game
from qtgame.games.registry import find_game
from qtgame.system.language import tr

sheet_app = typer.Typer(help=tr("Cards from and to a spreadsheet."), no_args_is_help=True, rich_markup_mode=None)


@sheet_app.command("import", help=tr("Add and update a pack's cards from a CSV, TSV, XLSX or ODS file."))
def sheet_import(
    pack_id: PackId,
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help=tr("The spreadsheet."))],
    dry_run: Annotated[bool, typer.Option("--dry-run", help=tr("Show what would change, and change nothing."))] = False,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HEADING=FIELD",
            help=tr("What a column holds, by its heading or letter; “HEADING=” leaves it out. Repeatable."),
        ),
    ] = None,
    tab: Annotated[str, typer.Option(metavar="NAME", help=tr("Read only this tab."))] = "",
    heading_row: Annotated[
        int | None, typer.Option(metavar="N", min=0, help=tr("The row of the headings; 0 if there is none."))
    ] = None,
    encoding: Annotated[
        str, typer.Option(metavar="NAME", help=tr("Such as utf-8 or cp1251, if it is misjudged."))
    ] = "",
    kind: Annotated[str, typer.Option("--kind", metavar="KIND", help=tr("For rows that don't tell theirs."))] = "",
    new_factions: Annotated[bool, typer.Option("--new-factions", help=tr("Allow new factions"))] = False,
    remove_missing: Annotated[
        bool, typer.Option("--remove-missing", help=tr("Remove cards that the sheet lacks"))
    ] = False,
    link: Annotated[bool, typer.Option("--link", help=tr("Take its changes whenever it is saved"))] = False,
    as_json: AsJson = False,
) -> None:
    from qtgame.cli.progress import run_work
    from qtgame.cli.sheet_output import print_plan
    from qtgame.content.database import Database
    from qtgame.content.editing import game_of
    from qtgame.content.sheets.choices import Choices
    from qtgame.content.sheets.importing import import_sheet
    from qtgame.content.sheets.links import SheetLink, signature_of, store_link

    with Database.open() as database:
        game, signature = find_game(game_of(database, pack_id)), signature_of(file)
        columns = dict(_column(game, each) for each in column or [])
        choices = Choices(columns, tab, encoding, heading_row, _kind(game, kind), new_factions, remove_missing)
        plan = run_work(tr("Importing"), import_sheet(database, pack_id, file, choices, dry_run))
        if link and not dry_run and not plan.findings.flaws:
            store_link(database, SheetLink(pack_id, file, choices, signature, plan.ids))
    print_plan(game, plan, file, dry_run, as_json)
    raise typer.Exit(int(bool(plan.findings.flaws)))


def _column(game: Game, told: str) -> tuple[str, str]:
    from qtgame.content.sheets.fields import readable_fields
    from qtgame.content.sheets.headings import Headings

    heading, sign, field = told.rpartition("=")
    key = Headings(game, {}).field_of(field, guessing=False)[0]
    if not sign or (field and not key):
        known = ", ".join(readable_fields(game))
        raise typer.BadParameter(tr("--column takes HEADING=FIELD. The fields are: {known}.", known=known))
    return heading, key


def _kind(game: Game, told: str) -> str:
    from qtgame.content.sheets.values import kind_words

    kind = kind_words(game).known(told) or ""
    if told and not kind:
        raise typer.BadParameter(tr("--kind is one of: {known}.", known=", ".join(game.kinds)))
    return kind


@sheet_app.command("export", help=tr("Write a pack's cards to a CSV, TSV or XLSX file."))
def sheet_export(
    pack_id: PackId,
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help=tr("Its ending sets its format."))],
) -> None:
    from qtgame.cli.progress import run_work
    from qtgame.content.database import Database
    from qtgame.content.library import load_pack
    from qtgame.content.sheets.writing import export_sheet
    from qtgame.games.problems import content_of

    with Database.open() as database:
        pack = load_pack(database, pack_id)
        content = content_of(pack, lambda name: pack if name == pack_id else load_pack(database, name))
    count = run_work(tr("Exporting"), export_sheet(find_game(pack.game), content, file))
    print(tr("Wrote {n} card to {path}.", "Wrote {n} cards to {path}.", n=count, path=file))


@sheet_app.command("unlink", help=tr("Stop a pack watching its spreadsheet. Its cards stay."))
def sheet_unlink(pack_id: PackId) -> None:
    from qtgame.content.database import Database
    from qtgame.content.sheets.links import drop_link

    with Database.open() as database:
        if not drop_link(database, pack_id):
            raise BadSetup(Phrase("No spreadsheet is linked to “{name}”."), name=pack_id)
    print(tr("The spreadsheet is unlinked."))
