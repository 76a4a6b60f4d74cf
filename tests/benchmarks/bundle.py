"""The bundle's first paint beside a bare Qt window's: `python -m tests.benchmarks.bundle PROGRAM`. It needs Xvfb.

Each is timed from its start until the screen's pixels first have more than two colours, which an empty window lacks.
"""

import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.harness import flags_parser

LAPS, MOST = 7, 3.0
BARE = """
from PySide6.QtWidgets import QApplication, QLabel
app, label = QApplication([]), QLabel("Qt " * 99)
label.resize(999, 99)
label.show()
app.exec()
"""
HEAD, WIDTH, ROWS = 4096, 1440, 100  # an XWD file's head is shorter than that


def colours(screen):
    return len(set(memoryview(screen[HEAD : HEAD + 4 * WIDTH * ROWS]).cast("I")[::7]))


def first_paint(command, screen, environment):
    while colours(screen) > 2:
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment) as process:
        while colours(screen) <= 2:
            assert process.poll() is None
            time.sleep(0.005)
        seconds = time.perf_counter() - start
        time.sleep(1.5)  # so that the next start is a warm one, with its database made
        process.terminate()
    return seconds


def main():
    parser = flags_parser()
    parser.add_argument("program")
    program = parser.parse_args().program
    with tempfile.TemporaryDirectory() as folder:
        flags = ["-displayfd", "1", "-noreset", "-nocursor", "-screen", "0", f"{WIDTH}x900x24", "-fbdir", folder]
        with subprocess.Popen(["Xvfb", *flags], stdout=subprocess.PIPE, text=True) as server:
            environment = os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}", "QTGAME_HOME": folder}
            with Path(folder, "Xvfb_screen0").open("rb") as file:
                screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            commands = [program], [sys.executable, "-c", BARE]
            laps = [[first_paint(command, screen, environment) for command in commands] for _ in range(LAPS + 1)][1:]
            server.terminate()
    ours, bare = map(statistics.median, zip(*laps, strict=True))
    ratio = statistics.median(one / other for one, other in laps)
    print(f"First paint: {ours:.2f} s, against {bare:.2f} s for a bare window: ×{ratio:.1f}")
    return int(ratio > MOST)


if __name__ == "__main__":
    sys.exit(main())
