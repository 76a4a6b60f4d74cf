"""Uses the app in a process of its own, and prints the sockets that it touched: python -m tests.survival.visit PART…"""

import json
import socket
import sys
from pathlib import Path
from types import SimpleNamespace

SOCKETS = []


def audit(event, args):
    if event.startswith("socket.") and event != "socket.gethostname":
        family = args[1] if event == "socket.__new__" else getattr(args[0], "family", None)
        if family is None or family != getattr(socket, "AF_UNIX", None):  # a look-up has none, and counts
            SOCKETS.append(event)


def command(*args):
    from qtgame.cli import main

    sys.argv = ["qtgame", *map(str, args)]
    try:
        main()
    except SystemExit as ending:
        assert not ending.code


def export():
    command("pack", "export", "tiny", Path.home() / "tiny.qtpack")


def pictures():
    command("png", "tiny", Path.home() / "cards", "--lang", "ru", "--card", "ox")


def simulate():
    command("simulate", "duel", "--pack", "tiny", "--games", 2, "--jobs", 2, "--seats", "random,random")


def play():
    """A move, and a save under the name that the chooser offers."""
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from qtgame.play.app import application
    from qtgame.play.settings import Settings
    from tests.play.positions import piece, position
    from tests.play.user import User

    application()
    Settings().pace = "off"
    user = User(SimpleNamespace(wait=QTest.qWait), Path.home())
    try:
        user.sit_at(position(piece("goat", "hand"), piece("ram", "hand")))
        user.then_settle(user.drag, ("hand", 0), ("cell", "a1"))
        user.menu("Save")
        user.wait(QApplication.activeModalWidget)
        QApplication.activeModalWidget().accept()
        user.wait(lambda: len(Settings().recent_saves()) == 2)
        user.window.host.go_home()
        user.find("recent")
    finally:
        user.quit()


def link():
    from qtgame.content.database import Database
    from qtgame.content.sheets.choices import Choices
    from qtgame.content.sheets.links import SheetLink, store_link

    with Database.open() as database:
        store_link(database, SheetLink("tiny", Path.home() / "cards.csv", Choices(), "", {}))


def edit():
    from qtgame.play.app import application
    from tests.editor.designer import Designer

    application()
    designer = Designer(None, None).launch("tiny")
    designer.type("name-en", "Aries")
    assert designer.stored().cards[0].name["en"] == "Aries"
    designer.quit()


if __name__ == "__main__":
    sys.addaudithook(audit)  # before the app is imported, which is why each part imports for itself
    for part in sys.argv[1:]:
        globals()[part]()
    touched = SOCKETS.copy()
    socket.socket().close()  # never connected: it shows that the hook hears
    print(json.dumps({"sockets": touched, "control": SOCKETS[len(touched) :], "files": sys.getfilesystemencoding()}))
