"""Fuzzes a reader: `python -m tests.survival.fuzz saves|packs|sheets|effects [--seconds N] [--case HEX]`.

It needs atheris, and Linux or macOS. Raw bytes would die at a reader's first check, so a case is a row of numbers: the
first picks a real file, and each of the others an edit of its values. Atheris keeps the cases that reach new code.
Each kind of finding is printed once, with its case, which `--case` runs again without atheris.
"""

import argparse
import importlib
import os
import random
import signal
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import nullcontext
from pathlib import Path

WORD = 4  # bytes of a case for each number
MOST_EDITS = 6
PATIENCE = 20  # CPU seconds for a case
HARNESS = "tests.survival.fuzzing"


class Hang(BaseException):
    """No Exception, so that the product can't take it for a refusal."""


def hang(*_):
    raise Hang


def cpu_seconds():
    return sum(os.times()[:4])  # with the processes that read workbooks


def mutated(case, _most, seed):
    chance = random.Random(seed)
    words = [case[at : at + WORD] for at in range(0, len(case), WORD)]
    if not words or chance.random() < 0.3:
        return chance.randbytes(2 * WORD)
    kept = [word for word in words[1:MOST_EDITS] if chance.random() < 0.7]
    return b"".join([words[0], *kept, chance.randbytes(WORD)])


def run(target, case):
    """Returns what became of it, in a word or two."""
    first, *edits = (random.Random(case[at : at + WORD]) for at in range(0, len(case), WORD))
    signal.setitimer(signal.ITIMER_PROF, PATIENCE)
    try:
        return target.run(first, edits)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def kind_of(error):
    frames = traceback.extract_tb(error.__traceback__)
    last = ([each for each in frames if "qtgame" in Path(each.filename).parts] or frames)[-1]
    return f"{type(error).__name__} in {'/'.join(Path(last.filename).parts[-2:])}:{last.lineno}"


def fuzz(atheris, target, seconds, home):
    outcomes, kinds, start = Counter(), Counter(), cpu_seconds()

    def attempt(case):
        try:
            outcomes[run(target, case) if case else "empty"] += 1
        except (Exception, Hang) as error:
            outcomes["FAILED"] += 1
            kinds[kind := kind_of(error)] += 1
            if kinds[kind] == 1:
                print(f"--case {case.hex()}  {kind}: {ascii(error)[:200]}", flush=True)
        if (spent := cpu_seconds() - start) > seconds:
            print(
                f"{spent:.0f} CPU seconds, {outcomes.total()} cases, {len(kinds)} kinds: {dict(outcomes)}", flush=True
            )
            home.cleanup()
            os._exit(bool(kinds))  # libFuzzer never returns

    def crossed(one, _other, most, seed):
        return mutated(one, most, seed)

    flags = ["-verbosity=0", "-len_control=0", "-report_slow_units=9999", f"-artifact_prefix={home.name}/"]
    atheris.Setup([sys.argv[0], *flags], attempt, custom_mutator=mutated, custom_crossover=crossed)
    atheris.Fuzz()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=["saves", "packs", "sheets", "effects"])
    parser.add_argument("--seconds", type=float, default=180, help="of CPU")
    parser.add_argument("--case", type=bytes.fromhex, nargs="+")
    flags = parser.parse_args()
    home = tempfile.TemporaryDirectory()
    os.environ.update(QTGAME_HOME=home.name, QTGAME_PLAIN="1", QT_QPA_PLATFORM="offscreen")
    signal.signal(signal.SIGPROF, hang)
    atheris = None if flags.case else importlib.import_module("atheris")
    with atheris.instrument_imports(include=["qtgame"], enable_loader_override=False) if atheris else nullcontext():
        target = importlib.import_module(f"{HARNESS}.{flags.target}").Target(Path(home.name))
    if atheris:
        fuzz(atheris, target, flags.seconds, home)
    with home:
        for case in flags.case:
            try:
                print(case.hex(), run(target, case))
            except (Exception, Hang):
                traceback.print_exc()


if __name__ == "__main__":
    main()
