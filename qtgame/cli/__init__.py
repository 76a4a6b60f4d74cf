"""The `qtgame` command."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable

from qtgame.cli.terminal import print_line
from qtgame.engine.errors import QtgameError
from qtgame.system.language import language, terminal_language, use_language


def _run() -> None:
    if sys.argv[1:]:
        from qtgame.cli.commands import run  # its help is worded on import

        run(sys.argv[1:])
        return
    from qtgame.cli.display import require_display  # with nothing to parse, the window doesn't wait for the commands

    require_display()
    from qtgame.play.app import run_app

    sys.exit(run_app(None))


def main() -> None:
    run_command(_run)


def run_command(run: Callable[[], None]) -> None:
    """In the terminal's language, with bad input told as a message."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a terminal that can't show Cyrillic is no reason to stop
    use_language(terminal_language())
    try:
        run()
    except QtgameError as error:
        print_line(f"qtgame: {error.worded(language())}", file=sys.stderr)
        sys.exit(1)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
