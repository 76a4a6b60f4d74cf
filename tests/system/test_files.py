import errno
import os
import subprocess
import sys

import pytest

from qtgame.engine.errors import BadFile
from qtgame.system.files import filling, read_file, write_file


@pytest.fixture
def old(tmp_path):
    (tmp_path / "game").write_bytes(b"old")
    return tmp_path / "game"


def test_write_replaces_the_file_and_leaves_nothing_beside_it(old):
    write_file(old, b"new")
    assert [read_file(path) for path in old.parent.iterdir()] == [b"new"]


@pytest.mark.parametrize(
    ("fault", "raised", "cause"),
    [
        (OSError(errno.ENOSPC, "full"), BadFile, "disk is full"),
        (KeyboardInterrupt(), KeyboardInterrupt, None),
    ],
)
def test_failed_write_leaves_the_old_file_and_no_draft(old, monkeypatch, fault, raised, cause):
    def fail(descriptor):
        raise fault

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised, match=cause):
        write_file(old, b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


@pytest.mark.skipif(os.name != "posix", reason="Windows gives other codes")
@pytest.mark.parametrize("use", [read_file, lambda path: write_file(path, b"new")])
@pytest.mark.parametrize(
    ("name", "cause"), [("none/game", "no such file"), ("game/inner", "is a file"), ("folder", "it is a folder")]
)
def test_bad_path_is_named_with_its_cause(old, use, name, cause):
    (old.parent / "folder").mkdir()
    with pytest.raises(BadFile, match=f"{name}: .*{cause}"):
        use(old.parent / name)
    assert {path.name for path in old.parent.iterdir()} == {"game", "folder"}


@pytest.mark.parametrize("name", [".", "new"])
def test_a_folder_gets_all_of_its_files_or_none(old, name):
    folder = old.parent / name
    with pytest.raises(KeyboardInterrupt), filling(folder) as draft:
        (draft / "card").write_bytes(b"half")
        raise KeyboardInterrupt
    assert list(old.parent.iterdir()) == [old]
    with filling(folder) as draft:
        (draft / "card").write_bytes(b"whole")
    assert {path for path in old.parent.rglob("*") if path.is_file()} == {old, folder / "card"}
    assert not list(old.parent.rglob(".*"))


def test_a_folder_is_made_with_those_above_it_but_only_at_the_end(tmp_path):
    with filling(tmp_path / "new" / "deep") as draft:
        (draft / "card").write_bytes(b"whole")
        assert list(tmp_path.iterdir()) == [draft]
    assert (tmp_path / "new" / "deep" / "card").read_bytes() == b"whole"


def test_a_folder_in_a_files_place_is_named_before_any_file_moves(old):
    (old.parent / "map").mkdir()
    with pytest.raises(BadFile, match="map: it is a folder"), filling(old.parent) as draft:
        for name in ("game", "map", "zoo"):
            (draft / name).write_bytes(b"new")
    assert (old.read_bytes(), {path.name for path in old.parent.iterdir()}) == (b"old", {"game", "map"})


_INTERRUPTED = """
import signal, sys
from pathlib import Path
from qtgame.system.files import filling, replacing
signal.signal(signal.SIGINT, signal.SIG_DFL)  # as a window has it
signal.signal(signal.SIGHUP, signal.Handlers[sys.argv[2]])
with filling(Path("folder")) as folder, replacing(Path("file")):
    (folder / "card").touch()
    signal.raise_signal(signal.Signals[sys.argv[1]])
"""


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize(
    ("name", "on_hang_up", "code", "left"),
    [
        ("SIGHUP", "SIG_DFL", -1, set()),
        ("SIGINT", "SIG_DFL", -2, set()),
        ("SIGTERM", "SIG_DFL", -15, set()),
        ("SIGHUP", "SIG_IGN", 0, {"file", "folder"}),
    ],
)
def test_a_signal_leaves_no_draft(tmp_path, name, on_hang_up, code, left):
    result = subprocess.run([sys.executable, "-c", _INTERRUPTED, name, on_hang_up], cwd=tmp_path)
    assert (result.returncode, {path.name for path in tmp_path.iterdir()}) == (code, left)
