"""Each export reports its progress, and leaves nothing behind if it is cancelled or can't be written."""

import errno
import io
from pathlib import Path

import pytest

from qtgame.engine.errors import BadFile
from qtgame.render.printing.gallery import Gallery
from qtgame.render.printing.pdf import Pdf, PdfOptions
from qtgame.render.printing.tabletop import Tabletop
from qtgame.system.work import finish
from tests.render.printing.shop import job, named

EXPORTS = {"old.pdf": lambda job: Pdf(job, PdfOptions()), "pictures": Gallery, "tabletop": Tabletop}
pytestmark = pytest.mark.parametrize("name", EXPORTS)


@pytest.fixture
def export(name):
    return EXPORTS[name](job(named("One", "Two")))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out" / "pictures").mkdir(parents=True)
    for name in ("old.pdf", "pictures/one.png"):
        (tmp_path / "out" / name).write_bytes(b"old")
    return tmp_path / "out"


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_progress_only_rises(export, folder, name):
    shares = []
    finish(export.write(folder / name), shares.append)
    assert shares == sorted(shares) and shares[0] == 0 and 0.4 < shares[-1] <= 1


def test_cancelling_keeps_what_was_there(export, folder, name):
    before, work = contents(folder), export.write(folder / name)
    assert any(share > 0.3 for share in work) and contents(folder) != before
    work.close()
    assert contents(folder) == before


def test_a_full_disk_is_named_and_keeps_what_was_there(export, folder, name, monkeypatch):
    class Full(io.FileIO):
        def write(self, data):
            super().write(data[:10])
            raise OSError(errno.ENOSPC, "No space left on device")

    before = contents(folder)
    with monkeypatch.context() as patch, pytest.raises(BadFile, match=f"{name}: the disk is full"):
        patch.setattr(Path, "open", lambda path, mode: Full(path, mode))
        finish(export.write(folder / name))
    assert contents(folder) == before


def test_a_place_that_cant_be_written_is_named_at_once(export, folder, name):
    with pytest.raises(BadFile, match=f"{name}: (a part of the path is a file|no such file)"):
        next(export.write(folder / "old.pdf" / name))
