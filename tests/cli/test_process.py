"""What only a real process shows."""

import os
import subprocess
import sys

import pytest

from qtgame.content.backups import FILE_NAME
from tests.system.processes import ROOT, bound_by_permissions, python


def test_read_only_data_folder_is_named_and_left_as_it_was(home):
    home.mkdir(mode=0o555)
    result = python("-m", "qtgame", "pack", "list", prefix=bound_by_permissions())
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == f"qtgame: Can't use the data folder {home}: it is read-only, or you lack permission.\n"
    assert list(home.iterdir()) == []


def test_read_only_database_is_named_when_it_must_be_written(home):
    home.mkdir()
    (home / FILE_NAME).touch(mode=0o444)
    result = python("-m", "qtgame", "pack", "list", prefix=bound_by_permissions())
    assert result.returncode == 1
    assert result.stderr.endswith(f"{FILE_NAME}: it is read-only, or you lack permission.\n")


def test_russian_on_an_ascii_terminal_is_no_error_and_loads_no_qt(tiny):
    environment = os.environ | {"LANGUAGE": "ru", "PYTHONIOENCODING": "ascii"}
    result = python("-X", "importtime", "-m", "qtgame", "pack", "cards", "tiny", env=environment)
    assert result.returncode == 0
    assert "Зверь".encode("ascii", "backslashreplace").decode() in result.stdout
    assert "sqlmodel" in result.stderr
    assert "PySide6" not in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="POSIX pipes")
def test_reader_that_has_gone_causes_no_complaint(tiny):
    reader, writer = os.pipe()
    os.close(reader)
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    command = [sys.executable, "-m", "qtgame", "pack", "list", "--json"]
    result = subprocess.run(command, cwd=ROOT, env=environment, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert result.stderr == b""
