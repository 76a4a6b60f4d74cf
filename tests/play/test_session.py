from qtgame.engine.messages import DONE, Option
from qtgame.play.desk import Desk
from qtgame.play.session import Session, Update
from qtgame.saves.document import write_save
from tests.play.positions import piece, position

PLAY_GOAT = (Option("play", ("goat",)), Option("place", ("a1",)))


def rested(session):
    while (update := session.update()).busy:
        session.proceed()
    return update


def test_a_turn_with_nothing_to_do_passes_by_itself():
    update = rested(Session(position(babos=0)))
    assert update.view.round == 3  # when there is first money for a library
    assert Option("open", ("uncommon",)) in update.decision.options


def test_a_forced_end_of_turn_waits_while_there_is_something_to_undo():
    session = Session(position(piece("goat", "hand", cost=2)))
    session.choose(PLAY_GOAT)
    update = rested(session)
    assert update.decision.options == (DONE,) and update.can_undo
    session.undo()
    assert rested(session).view.hand == ("goat",)


def test_what_was_undone_is_not_redone_by_itself():
    targets = piece("toad", "c5", seat=1, attack=0), piece("newt", "a5", seat=1, attack=0)
    session = Session(position(piece("ram", "c4"), piece("yak", "a4"), *targets, babos=3), auto_routine=False)
    session.choose((DONE, DONE))
    session.choose((Option("strike", ("c4", "c5")),))
    session.auto_routine = True
    session.undo()
    update = rested(session)
    assert update.decision.prompt.key == "ask.strike" and not any(unit.damage for unit in update.view.units)


def test_a_late_request_is_dropped(tmp_path):
    replies = []
    desk = Desk(replies.append)
    write_save(position(piece("goat", "hand"), piece("ram", "a2")), tmp_path / "game.qtsave")
    desk.load(tmp_path / "game.qtsave")
    number = replies[0].number
    desk.choose(number, PLAY_GOAT)
    for late in (desk.undo, desk.proceed, desk.hint, desk.reveal):
        late(number)
    desk.choose(number, (DONE,))
    desk.close()
    assert isinstance(replies[-1], Update) and len(replies) == 3
    assert len(replies[-1].view.units) == 2
