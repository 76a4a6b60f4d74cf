"""Runs Python in a process of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def python(*args, prefix=(), **options):
    command = [*prefix, sys.executable, *map(str, args)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False, **options)


def output_of(code):
    result = python("-c", code)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def bound_by_permissions():
    """A command prefix under which permission bits apply even to root."""
    if not hasattr(os, "geteuid"):
        pytest.skip("needs POSIX permissions")
    if os.geteuid() != 0:
        return []
    prefix = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    if not shutil.which("setpriv") or subprocess.run([*prefix, "true"], capture_output=True, check=False).returncode:
        pytest.skip("root can't give up its right to write anywhere")
    return prefix
