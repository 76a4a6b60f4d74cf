"""The licences of all that a bundle holds, as one text."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
_LICENCE = re.compile(r"\.dist-info/(licenses/|.*(LICEN[CS]E|COPYING|NOTICE))", re.IGNORECASE)
_COMMON = [Path("/usr/share/common-licenses") / name for name in ("LGPL-3", "GPL-3", "Apache-2.0")]
# On Linux Python brings the first seven from the builder's system, and Qt brings ICU without its licence.
_LIBRARIES = ("libssl", "libffi", "libbz2-", "liblzma", "libexpat", "libuuid", "libsqlite3-", "libicu")


def _needed(name: str, found: dict[str, Distribution]) -> dict[str, Distribution]:
    for requirement in map(Requirement, distribution(name).requires or []):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            each = distribution(requirement.name)
            if found.setdefault(each.name.lower(), each) is each:
                _needed(each.name, found)
    return found


def _of(package: Distribution) -> str:
    files = [Path(str(file.locate())) for file in package.files or [] if _LICENCE.search(file.as_posix())]
    stated = package.metadata.json.get("license_expression") or package.metadata.json.get("license") or ""
    return "\n\n".join(file.read_text("utf-8", "replace") for file in files) or str(stated)


def _sections() -> Iterator[tuple[str, str]]:
    yield "Tabletop Workshop", (ROOT / "LICENSE").read_text("utf-8")
    for path in (*sorted((ROOT / "resources").glob("*/CREDITS.md")), *sorted((ROOT / "resources").glob("*/*OFL.txt"))):
        yield f"{path.parent.name}: {path.stem}", path.read_text("utf-8")
    yield f"Python {sys.version.split()[0]}", _pythons()
    for _, package in sorted(_needed("qtgame", {}).items()):
        if not (text := _of(package)):
            raise LookupError(f"{package.name} names no licence")
        yield f"{package.name} {package.version}", text
    for name in _LIBRARIES if sys.platform == "linux" else ():
        if (notice := next(Path("/usr/share/doc").glob(f"{name}[0-9]*/copyright"), None)) is None:
            raise LookupError(f"Install Debian's {name.rstrip('-')} package, for its licence")
        yield name.rstrip("-"), notice.read_text("utf-8")
    for path in filter(Path.exists, _COMMON):
        yield f"{path.name}, which some of the above are under", path.read_text("utf-8")


def _pythons() -> str:
    places = Path(os.__file__).parent, Path(sys.base_prefix)
    return next(path for place in places if (path := place / "LICENSE.txt").exists()).read_text("utf-8")


def licences() -> str:
    return "\n\n".join(f"{'=' * 72}\n{title}\n{'=' * 72}\n\n{text.strip()}" for title, text in _sections()) + "\n"
