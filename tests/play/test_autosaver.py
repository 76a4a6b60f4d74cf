"""No match is lost that the worker still holds when the database is replaced."""

from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from qtgame.content.backups import FILE_NAME, DamagedDatabase, Recovery, back_up_if_due, identity, set_aside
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
    with pytest.raises(DamagedDatabase):
        desk.catalogue()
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
