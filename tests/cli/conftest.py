import sys
from typing import NamedTuple

import pytest

from qtgame.cli import main
from qtgame.content.database import Database
from qtgame.content.library import store_pack
from tests.content.tiny import TINY


class Result(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def qtgame(monkeypatch, capsys, tmp_path):
    """Runs a command line with no display. An exception that would reach the user as a traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["qtgame", *line.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return Result(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def tiny(warm_home):
    with Database.open() as database:
        store_pack(database, TINY)
