"""The commands and their flags. Each imports what it needs when it runs, so that the window opens quickly."""

import os
import re
import subprocess
from pathlib import Path
from typing import Annotated

import typer

import qtgame
from qtgame.bots.levels import HUMAN
from qtgame.cli import arguments
from qtgame.cli.arguments import GameName, GameOptions, Packs, Scenario, Seats, Seed
from qtgame.cli.display import require_display, require_qt
from qtgame.cli.packs import pack_app
from qtgame.cli.printing import printing_app
from qtgame.cli.sheets import sheet_app
from qtgame.cli.simulate import simulate
from qtgame.content.qtpack import is_pack_file
from qtgame.engine.errors import BadSetup, QtgameError
from qtgame.engine.words import Phrase
from qtgame.system.files import check_suffix
from qtgame.system.language import LANGUAGES, tr
from qtgame.system.programs import editor_command
from qtgame.system.work import finish

_COMMANDS = ("open", "play", "edit", "simulate", "screenshot", "pack", "sheet", "print", "png", "tts")
_SMALLEST, _LARGEST = (1024, 640), (7680, 4320)

app = typer.Typer(
    help=tr("Tabletop Workshop. With no command it opens the app; with a file, that saved game or pack."),
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(pack_app, name="pack")
app.add_typer(sheet_app, name="sheet")
app.add_typer(printing_app)


def run(args: list[str]) -> None:
    """`qtgame` and `qtgame FILE` are short for `qtgame open`. A bare word that is no file is a mistyped command."""
    if not args or (args[0] not in _COMMANDS and not args[0].startswith("-") and _is_path(args[0])):
        args = ["open", *args]
    app(args, prog_name="qtgame")


def _is_path(word: str) -> bool:
    return not word.replace("-", "").isalpha() or os.path.lexists(word)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"qtgame {qtgame.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help=tr("Print the version."))
    ] = False,
) -> None:
    pass


@app.command("open", hidden=True)
def open_app(file: Annotated[Path | None, typer.Argument()] = None) -> None:
    try:
        require_display()
    except QtgameError:
        if file is not None:
            _read(file)  # with no window to say it in, a bad file is still the first thing to report
        raise
    from qtgame.play.app import run_app

    raise typer.Exit(run_app(file))


def _read(file: Path) -> None:
    from qtgame.content.qtpack.reading import read_qtpack
    from qtgame.saves.document import read_save

    if is_pack_file(file):
        finish(read_qtpack(file))
    else:
        read_save(file)


@app.command(help=tr("Open straight into a match."))
def play(
    game: GameName,
    seats: Seats = None,
    seed: Seed = None,
    pack: Packs = None,
    scenario: Scenario = None,
    option: GameOptions = None,
) -> None:
    setup = arguments.settle(
        arguments.request(game, seats, seed, pack, scenario, option, first_seat=HUMAN), for_window=True
    )
    require_display()
    from qtgame.play.app import run_app

    raise typer.Exit(run_app(setup))


@app.command(help=tr("Open the editor."))
def edit(pack: Annotated[str | None, typer.Argument(metavar="[PACK]", help=tr("The pack to open."))] = None) -> None:
    command = editor_command(*([] if pack is None else ["--", pack]))
    if os.name == "posix":
        os.execv(command[0], command)  # so that a signal to this process reaches the editor
    raise typer.Exit(subprocess.call(command))


app.command(help=tr("Play bot games and report."))(simulate)


@app.command(help=tr("Picture the play window, as seat 0 sees it, after bots have played for a while."))
def screenshot(
    game: GameName,
    out: Annotated[Path, typer.Argument(metavar="OUT.png", help=tr("Where to write the picture."))],
    after: Annotated[int, typer.Option(min=0, help=tr("How many decisions the bots make first."))] = 0,
    size: Annotated[str, typer.Option(help=tr("The window's width and height."))] = "1440x900",
    lang: Annotated[str | None, typer.Option(help=tr("One of: {known}.", known=", ".join(LANGUAGES)))] = None,
    seats: Seats = None,
    seed: Seed = None,
    pack: Packs = None,
    scenario: Scenario = None,
    option: GameOptions = None,
) -> None:
    code = arguments.language_code(lang)
    width, height = _size(size)
    check_suffix(out, ".png")
    setup = arguments.settle(arguments.request(game, seats, seed, pack, scenario, option, first_seat=HUMAN))
    require_qt()
    from qtgame.play.screenshot import take_screenshot

    take_screenshot(setup, after, width, height, code, out)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", text.strip().lower())
    width, height = (int(found[1]), int(found[2])) if found else (0, 0)
    if not (_SMALLEST[0] <= width <= _LARGEST[0] and _SMALLEST[1] <= height <= _LARGEST[1]):
        raise BadSetup(
            Phrase("--size must be from {low} to {high}, not “{value}”."),
            low="{}x{}".format(*_SMALLEST),
            high="{}x{}".format(*_LARGEST),
            value=text,
        )
    return width, height
