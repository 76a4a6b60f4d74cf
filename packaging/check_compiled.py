"""Compiles the rules code with mypyc in a scratch folder, and checks that it plays the same games as the source."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from qtgame.content.library import BASE_PACKS
from qtgame.content.packfile import read_pack
from qtgame.games.registry import GAMES

ROOT = Path(__file__).resolve().parent.parent
RULES_CODE = ("engine", "effects", "games", "bots")
UNCOMPILED = {"__init__.py", "errors.py", "packs.py"}  # their docstrings say why
SEATS = {
    "duel": "normal,random",
    "munchkin": "normal,normal,easy,random",
    "quest": "normal,normal,easy",
    "wuxia": "normal,easy,random",
}


def batches(game: str) -> list[list[str]]:
    """The flags for usual games, and for each scenario of the base pack."""
    scenarios = read_pack(BASE_PACKS / f"{GAMES[game].base_pack}.json").scenarios
    return [["--games", "10", "--seats", SEATS[game]], *[["--games", "2", "--scenario", each.id] for each in scenarios]]


def simulate(game: str, batch: list[str], folder: Path, home: Path) -> dict[str, Any]:
    flags = [*batch, "--seed", "1", "--json"]
    environment = os.environ | {"QTGAME_HOME": str(home)}
    output = subprocess.check_output(
        [sys.executable, "-m", "qtgame", "simulate", game, *flags], cwd=folder, env=environment
    )
    report: dict[str, Any] = json.loads(output)
    del report["seconds"]
    return report


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name in ("qtgame", "resources", "translations"):
            shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
        sources = [
            path
            for name in RULES_CODE
            for path in (folder / "qtgame" / name).rglob("*.py")
            if path.name not in UNCOMPILED
        ]
        subprocess.run(
            [sys.executable, "-m", "mypyc", *(str(path.relative_to(folder)) for path in sources)],
            cwd=folder,
            env=os.environ
            | {"MYPYC_OPT_LEVEL": "0", "MYPYC_DEBUG_LEVEL": "0", "CFLAGS": "-g0"},  # this checks meaning, not speed
            stdout=subprocess.DEVNULL if "-v" not in sys.argv else None,
            check=True,
        )
        for path in sources:
            path.unlink()  # so that only compiled code can be imported
        for game, batch in [(name, flags) for name in GAMES for flags in batches(name)]:
            compiled, plain = (simulate(game, batch, code, folder / "home") for code in (folder, ROOT))
            if compiled != plain:
                sys.exit(f"The compiled rules play differently.\ncompiled: {compiled}\nplain: {plain}")
            print(f"{game} {' '.join(batch)}: {len(sources)} compiled modules played just as the source does.")


if __name__ == "__main__":
    main()
