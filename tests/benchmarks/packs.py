"""Pack files: export and import by size, and each refusal. Run by hand: python -m tests.benchmarks.packs

Each figure is a whole command in a new process, with its start.
"""

import subprocess
import sys
import time
from dataclasses import replace

from tests.benchmarks.harness import flags_parser, scratch_home
from tests.content.qtpack.oversized import OVERSIZED, having
from tests.content.qtpack.zips import members, written, zipped
from tests.games.proving import base_pack

_COMMAND = """
import atexit, sys
from qtgame.cli import main
atexit.register(lambda: print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]))
main()
"""


def measure(title, code, *args):
    start = time.perf_counter()
    result = subprocess.run(
        [sys.executable, "-c", _COMMAND, "pack", *args], capture_output=True, text=True, check=False
    )
    assert result.returncode == code, result.stderr
    print(f"{title:44} {time.perf_counter() - start:5.2f} s {int(result.stdout.split()[-1]) / 1000:5.0f} MB")


def grown(count):
    base = base_pack("duel")
    more = [replace(base.cards[number % 64], id=f"c{number}") for number in range(count - len(base.cards))]
    return replace(base, id=f"of-{count}", cards=base.cards + more)


def main(folder):
    path = folder / "pack.qtpack"
    measure("make the database", 0, "list")
    measure("only start", 0, "list")
    for count in (64, 5000, 50_000):
        measure(f"import {count} cards", 0, "import", written(grown(count), path))
        measure(f"export {count} cards", 0, "export", f"of-{count}", path)
    files = members(path)
    head, _, tail = files["cards.json"].rpartition(b'"copies": ')
    zipped(files | {"cards.json": head + b'"copies": 1000' + tail}, path)
    measure("the last of 50000 real cards has too many", 1, "import", path)
    worst = {
        "64 MB of small values": having(lambda: {"cards.json": f"[{('[' + '0,' * 900_000 + '0],') * 35}0]"}),
        "64 MB of tiny entries": having(lambda: {"cards.json": f"[{'0,' * 31_000_000}0]"}),
    }
    for title, make in (OVERSIZED | worst).items():
        make(path)
        measure(title, 1, "import", path)


if __name__ == "__main__":
    flags_parser().parse_args()
    with scratch_home() as home:
        main(home)
