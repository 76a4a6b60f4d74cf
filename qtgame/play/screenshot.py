"""Pictures the play window, for `qtgame screenshot`."""

from __future__ import annotations

import os
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt

from qtgame.play.app import application
from qtgame.play.match_screen import MatchScreen
from qtgame.play.session import Session
from qtgame.render.faces import forget_pixmaps
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Setup
from qtgame.system.files import write_file
from qtgame.system.language import use_language


def played_on(setup: Setup, decisions: int) -> Session:
    """After bots have made this many real choices for every seat, and any that complete the last."""
    session = Session(Journal.begin(setup), watch=0)
    while (decision := session.journal.match.decision) is not None:
        real = len(decision.options) > 1
        if decisions <= 0 and real and not decision.follows:
            break
        session.journal.choose(session.bot_option(decision))
        decisions -= real
    return session


def take_screenshot(setup: Setup, after: int, width: int, height: int, code: str, out: Path) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = application()
    use_language(code)
    forget_pixmaps()
    screen = MatchScreen(setup, None, pace=0)
    screen.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    screen.setFixedSize(width, height)
    screen.show()
    screen.receive(played_on(setup, after).update())
    for _ in range(3):  # the log and the chart lay themselves out over several turns of the loop
        app.processEvents()
    buffer = QBuffer()
    screen.grab().save(buffer, "PNG")
    screen.close()
    write_file(out, bytes(buffer.data().data()))
