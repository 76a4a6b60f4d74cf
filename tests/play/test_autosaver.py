"""No match is lost that the worker still holds when the database is replaced."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from qtgame.content.backups import (
    FILE_NAME,
    DamagedDatabase,
    Recovery,
    back_up_if_due,
    identity,
    last_good_backup,
    set_aside,
)
from qtgame.content.database import Database
from qtgame.games.registry import GAMES
from qtgame.play.desk import Desk, Kept, PackFile
from qtgame.play.session import Update
from qtgame.saves import autosave, progress
from qtgame.saves.setup import Request, Seat
from tests.content.mishaps import lose


@pytest.fixture
def path(home, warm_home):
    return home / FILE_NAME


@pytest.fixture
def replies():
    return []


@pytest.fixture
def desk(path, replies):
    with closing(Desk(replies.append)) as desk:
        yield desk


def start(desk, game):
    desk.start(Request(GAMES[game], (Seat("easy"),) * 2, 1))


def shown(replies):
    return next(each for each in reversed(replies) if isinstance(each, Update))


def play(desk, replies, moves=3):
    for _ in range(moves):
        desk.proceed(shown(replies).number)


def stored():
    """Each match's game and length, the newest first."""
    with Database.open() as database:
        journals = [autosave.resume(database, row.id)[0] for row in autosave.unfinished(database, 9)]
    return [(each.setup.game.id, len(each.steps)) for each in journals]


def steps(desk):
    return len(desk._session.journal.steps)


@pytest.mark.parametrize("damaged_at_first", [True, False])
@pytest.mark.parametrize("then", ["recover here", "move", "go home", "quit"])
def test_the_match_in_play_and_all_that_waited_in_memory_reach_the_new_database(
    desk, replies, path, damaged_at_first, then
):
    if damaged_at_first:
        path.write_bytes(b"ruined" * 999)
    start(desk, "duel")
    with desk._store._database.writing() as session:
        session.add(progress.SolvedRow(pack="duel-base", scenario="one"))
    start(desk, "wuxia")
    desk.proceed(shown(replies).number)
    if then == "recover here":
        desk.recover(Recovery(path, identity(path), None))
    else:
        set_aside(path, None)
    if then == "move":
        desk.proceed(shown(replies).number)
    played = steps(desk)
    if then == "go home":
        desk.leave()
        desk.catalogue()
    elif then == "quit":
        desk.close()
    assert played and stored() == [("wuxia", played), ("duel", 0)][: 1 + damaged_at_first]
    with Database.open() as database:
        assert bool(progress.solved(database)) == damaged_at_first


def test_a_match_that_was_left_while_the_database_was_gone_is_kept_after_the_recovery(desk, replies, path, home):
    back_up_if_due(path, date.today())
    start(desk, "duel")
    lose(home)
    desk.proceed(shown(replies).number)
    played = steps(desk)
    desk.leave()
    desk.catalogue()
    assert replies[-2].damaged and isinstance(replies[-1].cause, DamagedDatabase)
    desk.recover(Recovery(path, identity(path), None))
    desk.catalogue()
    assert played and stored() == [("duel", played)]


@pytest.mark.parametrize(
    ("job", "arguments", "reply"), [(Desk.keep_position, (0, {"en": "Here"}), Kept), (Desk.pass_on, ("a",), PackFile)]
)
def test_a_trial_does_not_call_the_new_database_damaged(desk, replies, path, job, arguments, reply):
    path.write_bytes(b"ruined" * 999)
    desk.start(replace(desk._store.settle(Request(GAMES["duel"], (Seat("human"),) * 2, 1)), rehearsal=True))
    set_aside(path, None)
    job(desk, *arguments)
    assert isinstance(replies[-1], reply) and stored() == []


@pytest.mark.parametrize("resumed", [True, False])
def test_a_match_whose_beginning_is_in_the_backup_is_kept_once(desk, replies, path, home, resumed):
    start(desk, "duel")
    play(desk, replies)
    back_up_if_due(path, date.today())
    play(desk, replies)
    if resumed:
        desk.leave()
        desk.resume(1)
    lose(home)
    play(desk, replies)
    desk.recover(Recovery(path, identity(path), last_good_backup(path)))
    assert stored() == [("duel", steps(desk))]


def test_another_match_that_has_its_row_in_the_backup_is_left_alone(desk, replies, path):
    start(desk, "wuxia")
    back_up_if_due(path, date.today())
    desk.leave()
    desk.discard(1)
    start(desk, "duel")
    assert [row.id for row in desk._store.catalogue()[0].unfinished] == [1]
    desk.recover(Recovery(path, identity(path), last_good_backup(path)))
    assert stored() == [("duel", 0), ("wuxia", 0)]


@pytest.fixture
def lock(path, monkeypatch):
    monkeypatch.setattr("qtgame.content.database._WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        yield connection


def leave_behind(desk, replies, lock):
    start(desk, "duel")
    lock.execute("BEGIN IMMEDIATE")
    play(desk, replies)
    left = steps(desk)
    desk.leave()
    desk.catalogue()
    return left


def test_continue_opens_a_match_as_it_was_left_under_a_lock(desk, replies, lock):
    left = leave_behind(desk, replies, lock)
    desk.resume(1)
    assert steps(desk) == left > 0
    lock.rollback()
    play(desk, replies)
    played = steps(desk)
    desk.leave()
    desk.catalogue()
    assert stored() == [("duel", played)]


def test_a_match_that_was_left_under_a_lock_stays_deleted(desk, replies, lock):
    leave_behind(desk, replies, lock)
    lock.rollback()
    desk.discard(1)
    assert stored() == []


def test_the_match_in_play_outlasts_the_data_folder(desk, replies, home):
    start(desk, "duel")
    shutil.rmtree(home)
    play(desk, replies)
    assert stored() == [("duel", steps(desk))]
