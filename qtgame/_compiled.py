"""Imports the rules code from its compiled form, if one was built from exactly this source.

A build lives in a folder named after a digest of the source, so an edit can never leave stale code running: the
folder is just not found, and the source runs as plain Python. `QTGAME_PLAIN=1` asks for that too.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from hashlib import blake2b
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType

PACKAGE = Path(__file__).resolve().parent
BUILDS = PACKAGE / "_native"
RULES_CODE = ("engine", "effects", "games", "bots")
LIBRARY = "qtgame_rules"  # mypyc adds `__mypyc`
_SCRIPTS = [PACKAGE.parent / "packaging" / name for name in ("compile_rules.py", "lowering.py")]


def rules_sources(package: Path = PACKAGE) -> list[Path]:
    """Those that stay uncompiled too, since mypyc copies their constants."""
    return sorted((path for name in RULES_CODE for path in (package / name).rglob("*.py")), key=Path.as_posix)


def digest_of(paths: list[Path], root: Path) -> str:
    """The same on every system."""
    digest = blake2b(digest_size=8)
    for path in paths:
        digest.update(f"\0{path.relative_to(root).as_posix()}\0".encode() + path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def build_name(package: Path = PACKAGE, installed: bool = False) -> str:
    """In a clone the scripts that compile are source too. An installed package has none."""
    scripts = [] if installed else [path for path in _SCRIPTS if path.is_file()]
    parts = digest_of(rules_sources(package), package), digest_of(scripts, PACKAGE.parent), EXTENSION_SUFFIXES[0]
    level = "" if installed else os.environ.get("MYPYC_OPT_LEVEL", "")  # so that CI's quick build is never shipped
    return blake2b((" ".join(parts) + level).encode(), digest_size=8).hexdigest()


class _Finder:
    def __init__(self, build: Path) -> None:
        self._build = build

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if not name.startswith("qtgame"):
            return None
        file = self._build / f"{name}{EXTENSION_SUFFIXES[0]}"
        return spec_from_file_location(name, file) if file.is_file() else None


def use_if_current() -> None:
    if not os.environ.get("QTGAME_PLAIN") and BUILDS.is_dir() and (build := BUILDS / build_name()).is_dir():
        sys.meta_path.insert(0, _Finder(build))
