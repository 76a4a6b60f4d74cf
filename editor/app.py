"""The `qtgame-editor` command."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from qtgame.cli import run_command
from qtgame.cli.display import has_display, require_display
from qtgame.engine.errors import StorageError
from qtgame.system.language import language, tr
from qtgame.system.programs import EDITOR

if TYPE_CHECKING:
    from qtgame.content.database import Database


def _database() -> "Database":
    """An editor that was started from a menu has no terminal, so a fault is told in a window where there can be one."""
    from qtgame.content.backups import DamagedDatabase, Recovery
    from qtgame.content.database import Database

    try:
        return Database.open()
    except StorageError as error:
        if not has_display():
            raise
        from qtgame.play.app import application
        from qtgame.play.keeping import offer_recovery
        from qtgame.play.settings import Settings
        from qtgame.play.speech import speak
        from qtgame.play.widgets import notice

        application(EDITOR)
        speak(Settings().spoken())
        chosen: list[Recovery] = []
        if isinstance(error, DamagedDatabase):
            offer_recovery(None, error, chosen.append).exec()
        else:
            notice(None, tr("Tabletop Workshop"), error.worded(language())).exec()
        if not chosen:
            raise
    chosen[0].carry_out()
    return Database.open()


def _open(pack: str | None, scenario: str | None) -> int:
    from qtgame.content.library import load_pack
    from qtgame.games.packs import Content
    from qtgame.games.scenarios.checks import find_scenario

    with _database() as database:
        if pack is not None:  # a mistyped id is reported on the terminal, where it was typed
            content = Content([load_pack(database, pack)])
            if scenario is not None:
                find_scenario(content, scenario)
        require_display()
        from editor.window import EditorWindow
        from qtgame.play.app import application, run_window

        application(EDITOR)
        window = EditorWindow(database)
        return run_window(window, "quill-ink", window.report, lambda: window.begin(pack, scenario), "editor")


def _run() -> None:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

    @app.command(help=tr("Open the editor."), context_settings={"help_option_names": ["-h", "--help"]})
    def edit(
        pack: Annotated[str | None, typer.Argument(metavar="[PACK]", help=tr("The pack to open."))] = None,
        scenario: Annotated[str | None, typer.Option(help=tr("The scenario of that pack to open."))] = None,
    ) -> None:
        raise typer.Exit(_open(pack, scenario))

    app(sys.argv[1:], prog_name="qtgame-editor")


def main() -> None:
    run_command(_run)
