"""The `sheet` commands. Each imports what it needs when it runs."""

import typer

from qtgame.system.language import tr

sheet_app = typer.Typer(help=tr("Cards from and to a spreadsheet."), no_args_is_help=True, rich_markup_mode=None)
