"""What the benchmarks share."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path


def flags_parser():
    """Its help is the docstring of the benchmark that is run."""
    main = sys.modules["__main__"]
    return argparse.ArgumentParser(
        prog=f"python -m {main.__spec__.name}",
        description=main.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )


@contextmanager
def scratch_home():
    """A temporary folder, in which this process and those that it starts keep the app's data."""
    with tempfile.TemporaryDirectory() as name:
        os.environ["QTGAME_HOME"] = name
        yield Path(name)


def command_seconds(*args):
    """Of a whole `qtgame` command, with its start."""
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "qtgame", *map(str, args)], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start
