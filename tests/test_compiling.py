"""What surrounds the compiler. `packaging/check_compiled.py` checks the compiled code itself."""

import dataclasses
import os
import runpy
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from qtgame._compiled import build_name
from tests.system.processes import ROOT

lowering = runpy.run_path(str(ROOT / "packaging" / "lowering.py"))


@pytest.fixture
def clone(tmp_path):
    for name in ("qtgame", "packaging"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("_native", "__pycache__"))
    return tmp_path


def run(clone, *args, **variables):
    environment = os.environ | {"QTGAME_PLAIN": ""} | variables
    return subprocess.run([sys.executable, *args], cwd=clone, env=environment, capture_output=True, text=True)


def dice_comes_from(clone, **variables):
    code = "import importlib.util as util; print(util.find_spec('qtgame.engine.dice').origin)"
    return run(clone, "-c", code, **variables).stdout.strip()


def test_a_build_is_used_only_while_every_rule_file_is_as_it_was(clone):
    built = clone / "qtgame/_native" / build_name(clone / "qtgame") / f"qtgame.engine.dice{EXTENSION_SUFFIXES[0]}"
    built.parent.mkdir(parents=True)
    built.touch()
    source, uncompiled = clone / "qtgame/engine/dice.py", clone / "qtgame/games/options.py"
    assert dice_comes_from(clone) == str(built)
    assert dice_comes_from(clone, QTGAME_PLAIN="1") == str(source)
    for path in (uncompiled, clone / "packaging/lowering.py"):
        was = path.read_bytes()
        path.write_bytes(was + b"\n")
        assert dice_comes_from(clone) == str(source)
        path.write_bytes(was)


@pytest.mark.skipif(os.name != "posix" or not shutil.which("gcc"), reason="needs a C compiler")
def test_a_build_that_fails_says_where_the_cause_is_and_waits_for_a_change(clone):
    def needed(**variables):
        return run(clone, "packaging/compile_rules.py", "--needed", **variables).returncode == 0

    broken = clone / "qtgame/engine/dice.py"
    broken.write_text("def (")
    assert needed() and not needed(CC="no-such-compiler") and not needed(QTGAME_PLAIN="1")
    result = run(clone, "packaging/compile_rules.py")
    assert result.returncode == 1 and "failed.txt" in result.stderr
    assert "SyntaxError" in (clone / "qtgame/_native/failed.txt").read_text()
    assert not needed()
    broken.write_text("def ((")
    assert needed()


RECORDS = """
from dataclasses import dataclass, field


@dataclass(slots=True)
class Hand:
    seat: int
    cards: list[str] = field(default_factory=lambda: ["ram"])
    shown: bool = False
    size: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        self.size = len(self.cards)


@dataclass(slots=True)
class Base:
    seat: int


@dataclass(slots=True)
class Heir(Base):
    card: str


def fail():
    raise ValueError
"""


def test_written_out_methods_do_what_the_generated_ones_do_and_move_no_line():
    text = lowering["lowered"](RECORDS, lowering["base_names"](RECORDS))
    assert text.count("def __init__") == text.count("def __eq__") == 1
    for source in (RECORDS, text):
        names = {"__name__": __name__}
        exec(source, names)
        hand = names["Hand"]
        assert dataclasses.astuple(hand(1)) == (1, ["ram"], False, 1) and hand(1).cards is not hand(1).cards
        assert dataclasses.astuple(hand(2, [], shown=True)) == (2, [], True, 0)
        odd = hand(1)
        odd.size = 9
        assert hand(1) == odd != hand(1, shown=True) and hand(1) != 1
        assert names["Heir"](1, "ram").seat == 1
        assert names["fail"].__code__.co_firstlineno == 26
