"""Makes a package in `dist/`. Run it with a Python that has the project's `packaging` extra.

build.py wheel   a wheel and an sdist
build.py bundle  the app with its own Python, as an archive
build.py deb     that too, and a Debian package of it
"""

from __future__ import annotations

import argparse
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import compile_rules
from debian_package import make_deb
from icons import make_icons
from licences import licences

import qtgame
from qtgame.system.programs import EDITOR

ROOT = Path(__file__).resolve().parent.parent
DIST, WORK = ROOT / "dist", ROOT / "build"
MADE, APPS = WORK / "made", WORK / "apps"
# Not every library: stripping breaks those that NumPy's wheel has patched.
_WITH_SYMBOLS = [
    "_internal/libpython*",
    "_internal/python3*/**/*.so",
    "_internal/sqlalchemy/**/*.so",
    "_internal/_*.so",
]


def wheel() -> None:
    subprocess.run([sys.executable, "-m", "hatchling", "build", "--directory", DIST], cwd=ROOT, check=True)


def bundle() -> Path:
    """Returns the app's folder."""
    shutil.rmtree(MADE, ignore_errors=True)
    MADE.mkdir(parents=True)
    make_icons(MADE)
    (MADE / "licences.txt").write_text(licences(), "utf-8")
    if compile_rules.has_compiler() and not os.environ.get("QTGAME_PLAIN"):
        shutil.copytree(compile_rules.build(), MADE / "native" / compile_rules.installed_name())
    folders = ["--distpath", str(APPS), "--workpath", str(WORK / "pyinstaller")]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *folders]
    subprocess.run(
        [*command, ROOT / "packaging" / "qtgame.spec"], env=os.environ | {"QTGAME_MADE": str(MADE)}, check=True
    )
    app = APPS / ("Tabletop Workshop.app" if sys.platform == "darwin" else "qtgame")
    if sys.platform == "linux":
        (app / EDITOR).symlink_to("qtgame")
        subprocess.run(
            ["strip", "--strip-debug", *(each for name in _WITH_SYMBOLS for each in app.glob(name))], check=True
        )
    name = DIST / f"qtgame-{qtgame.__version__}-{platform.system()}-{platform.machine()}".lower()
    print(shutil.make_archive(str(name), "zip" if os.name == "nt" else "gztar", APPS, app.name))
    return app


def deb() -> None:
    print(make_deb(bundle(), MADE, WORK / "deb", DIST))


def main() -> None:
    targets = {"wheel": wheel, "bundle": bundle, "deb": deb}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("target", choices=list(targets))
    targets[parser.parse_args().target]()


if __name__ == "__main__":
    main()
