"""`hard` and Hint in their own process. The desk's jobs are run by hand here, so that their order is the test's."""

import multiprocessing
from dataclasses import replace
from queue import Queue

import pytest

from qtgame.bots.levels import bot_choice
from qtgame.engine.messages import Option
from qtgame.play.desk import Desk, Hint
from qtgame.play.session import Session, Update
from qtgame.play.settings import Settings
from qtgame.play.thinker import answer
from qtgame.saves.document import write_save
from qtgame.saves.setup import Seat
from tests.play.positions import piece, position
from tests.play.user import PATIENCE

PLAY_GOAT = (Option("play", ("goat",)), Option("place", ("a1",)))


def in_doubt(*seats):
    journal = position(piece("goat", "hand"), piece("ram", "hand"), piece("yak", "a2"), babos=9)
    journal.setup = replace(journal.setup, seats=tuple(map(Seat, seats)))
    return journal


class Office:
    def __init__(self, path):
        self.path, self.replies, self.jobs = path, [], Queue()
        self.desk = Desk(self.replies.append, self.jobs.put)
        self.desk.set_thinking_time(0.2)
        self._others = set(multiprocessing.active_children())

    def load(self, journal):
        write_save(journal, self.path)
        self.desk.load(self.path)

    @property
    def update(self):
        return [reply for reply in self.replies if isinstance(reply, Update)][-1]

    def thinkers(self):
        return set(multiprocessing.active_children()) - self._others

    def hear_back(self):
        """What the thinker's next answer has the desk say."""
        said = len(self.replies)
        self.jobs.get(timeout=PATIENCE / 100)(self.desk)
        return self.replies[said:]


@pytest.fixture
def office(tmp_path):
    office = Office(tmp_path / "game.qtsave")
    yield office
    office.desk.close()
    assert not office.thinkers()


def test_the_desk_is_free_while_hard_thinks_and_its_move_is_the_one_it_makes_in_a_batch(office):
    journal = in_doubt("hard:30", "human")
    office.load(journal)
    waiting = office.update
    office.desk.proceed(waiting.number)
    office.desk.set_stops(True, False)
    office.desk.proceed(office.update.number)
    assert office.update.view == waiting.view and office.update.busy
    (update,) = office.hear_back()
    journal.choose(bot_choice("hard:30", journal.setup.game, journal.match, journal.setup.seed, 0))
    assert update.view == journal.match.view(1)
    assert len(office.thinkers()) == 1


def test_a_forced_move_needs_no_thought():
    session = Session(position(babos=0))
    session.journal.reseat(0, "hard")
    session.thinking_time = 2.0
    assert len(session.journal.match.decision.options) == 1 and not session.needs_thought()


def test_a_thought_is_dropped_after_undo_load_or_leaving_and_the_next_is_heard(office):
    office.load(in_doubt("human", "normal"))
    office.desk.choose(office.update.number, PLAY_GOAT)
    for interrupt in (
        lambda: office.desk.undo(office.update.number),
        lambda: office.load(in_doubt("human", "easy")),
        office.desk.leave,
    ):
        office.desk.hint(office.update.number)
        interrupt()
        assert office.hear_back() == []
    office.load(in_doubt("human", "normal"))
    office.desk.hint(office.update.number)
    (hint,) = office.hear_back()
    assert isinstance(hint, Hint) and hint.move[0] in office.update.decision.options


def test_the_search_ends_as_soon_as_it_is_interrupted():
    session, asked = Session(in_doubt("hard:999999", "human")), []
    setup = session.journal.setup
    answer(setup.game, setup.rules, session.question(), lambda: asked.append(1) or len(asked) == 3)
    assert len(asked) == 3


def test_play_goes_on_when_the_thinker_is_killed(office):
    office.load(in_doubt("hard", "human"))
    waiting = office.update
    office.desk.proceed(waiting.number)
    (thinker,) = office.thinkers()
    thinker.kill()
    (update,) = office.hear_back()
    assert update.view != waiting.view
    office.load(in_doubt("hard", "human"))
    office.desk.proceed(office.update.number)
    while not office.hear_back():
        pass
    assert office.thinkers() - {thinker}


def test_hint_says_that_it_is_thinking_and_then_shows_a_move(user):
    Settings().thinking_time = 0.5
    user.sit_at(in_doubt("human", "hard"))
    user.press("hint")
    assert "Looking for a good move…" in user.table.bar.sentence()
    user.wait(lambda: "Hint:" in user.table.bar.sentence())
    assert "Looking" not in user.table.bar.sentence()
