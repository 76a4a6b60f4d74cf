"""Wraps the bundle as a .deb, with its menu entries, its kinds of file and the system libraries that it needs."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from pathlib import Path

from icons import PROGRAMS, SIDE

import qtgame

HERE = Path(__file__).resolve().parent
_CONTROL = """\
Package: qtgame
Version: {version}
Architecture: {architecture}
Maintainer: Tabletop Workshop
Section: games
Priority: optional
Installed-Size: {kilobytes}
Depends: {depends}
Recommends: libasound2 | libpulse0
Description: tabletop games with every rule enforced
 Four games against bots or at one screen, in English and Russian, and an
 editor for cards, rooms, Missions and scenarios. It works offline.
"""


def _output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def _libraries(app: Path) -> set[str]:
    """Those that the bundle's files name, and that it doesn't hold."""
    files = [path for path in app.rglob("*") if path.is_file()]
    binaries = [path for path in files if ".so" in path.name or (os.access(path, os.X_OK) and path.parent == app)]
    named = set(re.findall(r"NEEDED\s+(\S+)", _output("objdump", "--private-headers", *binaries)))
    return named - {path.name for path in files}


def _depends(app: Path) -> list[str]:
    """The packages that have those here. The C library is no older than the one that it was built with."""
    owners = {_output("dpkg-query", "--search", f"*/{name}").partition(":")[0] for name in _libraries(app)}
    glibc = _output("dpkg-query", "--show", "--showformat=${source:Upstream-Version}", "libc6")
    return [f"libc6 (>= {glibc})", *sorted(owners - {"libc6"})]


def make_deb(app: Path, made: Path, root: Path, dist: Path) -> Path:
    shutil.rmtree(root, ignore_errors=True)
    shutil.copytree(app, root / "opt/qtgame", symlinks=True)
    copies = {
        "usr/share/doc/qtgame/copyright": made / "licences.txt",
        "usr/share/mime/packages/qtgame.xml": HERE / "qtgame.xml",
    }
    for name in PROGRAMS:
        copies[f"usr/share/applications/{name}.desktop"] = HERE / f"{name}.desktop"
        copies[f"usr/share/icons/hicolor/{SIDE}x{SIDE}/apps/{name}.png"] = made / f"{name}.png"
        (root / "usr/bin").mkdir(parents=True, exist_ok=True)
        (root / "usr/bin" / name).symlink_to(f"/opt/qtgame/{name}")
    for target, source in copies.items():
        (root / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, root / target)
    architecture = _output("dpkg", "--print-architecture").strip()
    kilobytes = sum(path.lstat().st_size for path in root.rglob("*")) // 1024
    fields = {"architecture": architecture, "kilobytes": kilobytes, "depends": ", ".join(_depends(app))}
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text(_CONTROL.format(version=qtgame.__version__, **fields), "utf-8")
    package = dist / f"qtgame_{qtgame.__version__}_{architecture}.deb"
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "-z6", "--build", root, package)
    return package
