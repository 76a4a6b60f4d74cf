"""Kills a process in the middle of its writing, and looks at what is left: python -m tests.survival.kills --kills 200

A moment is a seeded choice among the work's SQL statements, so that it is inside the work on a machine of any speed.
The child says when it gets there and runs on, no further than the next one, while the kill is on its way.
"""

import argparse
import gc
import json
import os
import random
import shutil
import signal
import sqlite3
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from qtgame.content.backups import FILE_NAME
from qtgame.content.database import Database
from qtgame.content.editing import Row, stamps, write_rows
from qtgame.content.library import is_base, load_pack, store_pack
from qtgame.content.migrations import known_revisions
from qtgame.content.qtpack.arrival import examine, install
from qtgame.games.packs import HEAD
from qtgame.saves.autosave import Autosave, resume, unfinished
from qtgame.system.work import finish
from tests.content.qtpack.zips import PAINTED, written
from tests.content.test_database import old_release
from tests.content.tiny import TINY, play_on, played, story, unit

LATEST_KILL = 0.0005  # seconds after the moment: about as long as a commit takes


# Each kind of work gives its actions one by one.


def autosaving(path, files):
    with Database(path) as database:
        journal, autosave = played(0, seed=2), Autosave(database)
        for number in range(8):
            if number % 4 == 3:  # an undo deletes rows
                journal.rewind(len(journal.steps) - 1)
                autosave.forget_after(len(journal.steps))
            else:
                play_on(journal, 2)
            yield lambda: autosave.write(journal)


def editing(path, files):
    with Database(path) as database:
        for number in range(6):
            rows = [
                Row("cards", "goat", unit("goat", 6, attack=3 + number), 1),
                Row("cards", f"kid-{number}", unit(f"kid-{number}", 1), 10 + number),
                Row("cards", f"kid-{number - 2}", None),
                Row(HEAD, "tiny", replace(TINY, version=f"1.{number}")),
            ]
            yield lambda rows=rows: write_rows(database, "tiny", stamps(database)["tiny"], rows)


def importing(path, files):
    with Database(path) as database:
        for name, replacing in (("other", False), ("tiny", True), ("other", False)):
            arrival = finish(examine(database, files / f"{name}.qtpack"))
            yield lambda arrival=arrival, replacing=replacing: install(database, arrival, replacing)


def migrating(path, files):
    yield lambda: Database(path).close()


KINDS = (autosaving, editing, importing, migrating)


def contents(path):
    """The user's packs and games, as the app reads them."""
    with Database(path) as database:
        names = sorted(stamps(database))
        packs = [name if is_base(name) else load_pack(database, name) for name in names]
        return packs, [story(resume(database, each.id)[0]) for each in unfinished(database, 9)]


def shape(path):
    """Its tables and revision, read from a copy so that the app is the first to meet what the kill left."""
    with tempfile.TemporaryDirectory() as folder:
        for part in path.parent.glob(f"{path.name}*"):
            shutil.copy(part, folder)
        with closing(sqlite3.connect(Path(folder, path.name))) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert connection.execute("PRAGMA foreign_key_check").fetchall() == []
            queries = "SELECT name, sql FROM sqlite_master ORDER BY name", "SELECT * FROM alembic_version"
            return [connection.execute(query).fetchall() for query in queries]


def perform(actions, hear):
    """`hear` is told of each action's beginning, statements and end, and whether a transaction is open."""
    connect, acting = sqlite3.connect, False

    def traced(*args, **options):
        connection = connect(*args, **options)
        connection.set_trace_callback(
            lambda sql: acting and hear("commit" if sql == "COMMIT" else "statement", connection.in_transaction)
        )
        return connection

    with patch("sqlite3.connect", traced):
        for action in actions:
            hear("begun", False)
            acting = True
            action()
            acting = False
            hear("done", False)


class Trial:
    """One kind of work on one database. An undisturbed run tells its moments, and what each action should leave."""

    def __init__(self, kind, start, files, kept):
        self.kind, self.start, self.files = kind, start, files
        self.moments, self.states = [], [(shape(start), kept)]
        path = self._fresh()

        def hear(word, _):
            if word == "done":
                self.states.append((shape(path), None))
                shutil.copytree(path.parent, files / "done" / str(len(self.states) - 1))
            elif word != "begun":
                self.moments.append(word)

        perform(kind(path, files), hear)
        for number in range(1, len(self.states)):
            self.states[number] = self.states[number][0], contents(files / "done" / str(number) / FILE_NAME)
            assert self.states[number] != self.states[number - 1], "an action that changes nothing tests nothing"
            assert kind is not migrating or self.states[number][1] == kept
        shutil.rmtree(files / "done")

    def _fresh(self):
        shutil.rmtree(home := self.files / "home", ignore_errors=True)
        home.mkdir()
        return Path(shutil.copy(self.start, home / FILE_NAME))

    def _child(self, path, moment, pipe):
        met = 0

        def hear(word, in_transaction):
            nonlocal met
            if met > moment:
                time.sleep(600)  # not for ever, in case the parent has gone
                os._exit(1)
            if word in ("begun", "done"):
                os.write(pipe, f"{word}\n".encode())
            elif (met := met + 1) > moment:
                os.write(pipe, f"now {in_transaction}\n".encode())

        try:
            perform(self.kind(path, self.files), hear)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)

    def kill(self, dice, at_commit):
        """Returns what is to be counted."""
        moment = dice.choice([n for n, word in enumerate(self.moments) if (word == "commit") == at_commit])
        path, delay, said = self._fresh(), dice.uniform(0, LATEST_KILL), []
        ours, theirs = os.pipe()
        if not (child := os.fork()):
            self._child(path, moment, theirs)
        os.close(theirs)
        with os.fdopen(ours) as lines:
            for line in lines:
                said.append(line.strip())
                if line.startswith("now"):
                    time.sleep(delay)
                    os.kill(child, signal.SIGKILL)
        where = f"{self.kind.__name__} from {self.start.name}, at statement {moment}"
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL, f"{where}: it ended by itself"
        done = said.count("done")
        for backup in path.parent.glob("*-before-upgrade-*.db"):
            assert shape(backup) == self.states[0][0], f"{where}: the backup is not whole"
        found = shape(path), contents(path)
        assert found in self.states[done : done + 2], f"{where}: neither {done} actions are there, nor one more"
        assert shape(path) == self.states[-1][0], f"{where}: the next start did not finish the migration"
        return {
            "kills": 1,
            "inside an action": said.count("begun") - done,
            "inside a transaction": said.count("now True"),
            "last action lost": int(found == self.states[done]),
        }


def run(kills, seed, files):
    with Database(current := files / "current.db") as database:
        store_pack(database, TINY)
        Autosave(database).write(played(5))
        packs = tuple(stamps(database))
    kept = contents(current)
    written(replace(PAINTED, id="other"), files / "other.qtpack")
    written(replace(PAINTED, version="2"), files / "tiny.qtpack")
    dice, trials, counts = random.Random(seed), {}, {kind.__name__: Counter() for kind in KINDS}
    old = known_revisions()[:0:-1]
    for number in range(kills):
        turn, kind, start = number // len(KINDS), KINDS[number % len(KINDS)], current
        if kind is migrating:
            revision = old[turn // 4 % len(old)]  # several kills to each, as making one is the dearest part
            if not (start := files / f"{revision}.db").exists():
                old_release(revision, start, current, packs)
        if (kind, start) not in trials:
            trials[kind, start] = Trial(kind, start, files, kept)
            gc.freeze()  # or each child would copy every page that the collector walks
        counts[kind.__name__].update(trials[kind, start].kill(dice, at_commit=turn % 3 == 2))
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        print(json.dumps(run(wanted.kills, wanted.seed, Path(scratch)), indent=2))
