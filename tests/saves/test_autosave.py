import pytest
from sqlalchemy import event

from qtgame.content.database import Database
from qtgame.engine.errors import BadFile, StorageError
from qtgame.saves.autosave import Autosave, discard, resume, unfinished
from tests.content.tiny import play_on, played, story


@pytest.fixture
def database(warm_home):
    with Database.open() as database:
        yield database


def sql(database, statement):
    with database.writing() as session:
        session.connection().exec_driver_sql(statement)


def saved(database, decisions):
    journal, autosave = played(decisions), Autosave(database)
    autosave.write(journal)
    return journal, autosave


def stories(database):
    """Oldest autosave first."""
    return [story(resume(database, row)[0]) for row in sorted(each.id for each in unfinished(database, 9))]


def test_game_is_resumed_after_a_restart_and_goes_on_in_the_same_autosave(database):
    journal, autosave = saved(database, 0)
    journal.reseat(1, "easy")
    for _ in range(25):
        autosave.write(play_on(journal, 1))
    with Database.open() as reopened:
        (listed,) = unfinished(reopened, 9)
        assert (listed.game, listed.seats, listed.round) == ("duel", journal.setup.seats, journal.match.state.round)
        resumed, autosave = resume(reopened, listed.id)
        autosave.write(play_on(resumed, 5))
    assert stories(database) == [story(play_on(journal, 5))]


def test_a_decision_adds_one_row_however_long_the_game(database):
    journal, autosave = saved(database, 60)
    touched = []

    @event.listens_for(database.engine, "after_cursor_execute")
    def note(connection, cursor, statement, *_):
        if "autosave_entry" in statement and cursor.rowcount:
            touched.append((statement.split()[0], cursor.rowcount))

    autosave.write(play_on(journal, 1))
    assert touched == [("INSERT", 1)]


@pytest.mark.parametrize("more", [0, 2, 9])
def test_autosave_follows_an_undo(database, more):
    journal, autosave = saved(database, 20)
    journal.rewind(15)
    autosave.forget_after(15)
    for _ in range(more):
        journal.choose(journal.match.decision.options[0])
    autosave.write(journal)
    assert stories(database) == [story(journal)]


def test_two_windows_on_one_game_keep_both_continuations(database):
    first, first_autosave = saved(database, 10)
    with Database.open() as other:
        second, second_autosave = resume(other, unfinished(other, 1)[0].id)
        for _ in range(3):
            first_autosave.write(play_on(first, 1))
            second.choose(second.match.decision.options[0])
            second_autosave.write(second)
    assert story(first) != story(second)
    assert stories(database) == [story(first), story(second)]


def test_discarded_game_that_is_played_on_does_not_overwrite_another(database):
    journal, autosave = saved(database, 10)
    row = unfinished(database, 1)[0].id
    discard(database, row)
    with pytest.raises(BadFile, match="deleted"):
        resume(database, row)
    other, _ = saved(database, 3)  # SQLite gives it the freed id
    autosave.write(play_on(journal, 1))
    assert stories(database) == [story(other), story(journal)]


def test_failed_write_keeps_the_last_position_and_the_next_catches_up(database):
    journal, autosave = saved(database, 10)
    sql(database, "CREATE TRIGGER fault BEFORE INSERT ON autosave_entry BEGIN SELECT RAISE(ABORT, 'no room'); END")
    with pytest.raises(StorageError, match="no room"):
        autosave.write(play_on(journal, 2))
    assert stories(database) == [story(played(10))]
    sql(database, "DROP TRIGGER fault")
    autosave.write(play_on(journal, 1))
    assert stories(database) == [story(journal)]


def test_only_unfinished_games_are_listed_newest_first(database):
    games = [saved(database, 1) for _ in range(4)]
    games[2][0].concede(0)
    games[2][1].write(games[2][0])
    sql(database, "UPDATE autosave SET updated = id")
    games[0][1].write(games[0][0])
    assert [each.id for each in unfinished(database, 9)] == [1, 4, 2]
    assert [each.id for each in unfinished(database, 1)] == [1]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE autosave_entry SET data = substr(data, 1, 30) WHERE number = 4",
        "UPDATE autosave SET seats = '['",
        "UPDATE autosave_entry SET data = replace(data, '\"health\": 25', '\"health\": 26') WHERE number = 0",
        "UPDATE autosave_entry SET data = replace(data, '\"revealed\": true', '\"revealed\": false')",
        "DELETE FROM autosave_entry",
        "DELETE FROM autosave_entry WHERE number = 0",
        "DELETE FROM autosave_entry WHERE number > 0 AND data LIKE '%\"path\"%'",  # only moves, so no card goes missing
    ],
)
def test_damaged_autosave_is_listed_and_says_so_when_opened(database, damage):
    saved(database, 60)
    sql(database, damage)
    (listed,) = unfinished(database, 9)
    with pytest.raises(BadFile, match="autosave is damaged"):
        resume(database, listed.id)
