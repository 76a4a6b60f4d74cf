"""A replay shows what play showed, and no more."""

import pytest

from qtgame.engine.core import POINT
from qtgame.engine.messages import ONLOOKER
from qtgame.games.registry import GAMES
from qtgame.play.replay.viewing import Viewing
from qtgame.play.session import Session
from qtgame.saves.document import journal_to_json, restore
from tests.play.replay.matches import begun, played


@pytest.mark.parametrize("game", GAMES)
def test_every_moment_is_the_table_that_play_showed_and_the_charts_log_and_end_agree(game):
    session, shown, told = Session(begun(game, 11, ("human",) + ("normal",) * (min(GAMES[game].players) - 1))), {}, []
    while True:
        update = session.update()
        shown[len(session.journal.steps)] = update
        told += [*(update.history or ()), *update.events]
        if update.asked is None:
            break
        session.proceed() if update.busy else session.choose((session.bot_option(update.decision),))

    viewing = Viewing(restore(journal_to_json(session.journal), "a save"))
    for position in reversed(shown):
        still = viewing.still(position).update
        assert (still.view, still.figures) == (shown[position].view, shown[position].figures)
    reel = viewing.reel()
    assert list(reel.events) == told and reel.length == max(shown) > 100
    *_, last = (event.args["values"] for event in reel.events if event.key == POINT)
    end = next(event.args for event in reel.events if event.key == "end")
    assert (
        last == update.figures == {key: [line[-1] for line in lines] for key, lines in session.journal.series().items()}
    )
    assert (tuple(end["winners"]), end["ending"]) == (update.view.winners, update.view.ending)


@pytest.mark.parametrize(
    ("seats", "covered", "viewer"),
    [(("normal", "human"), False, 1), (("normal", "human"), True, ONLOOKER), (("human", "human"), False, ONLOOKER)],
)
def test_an_unfinished_game_keeps_its_secrets(seats, covered, viewer):
    viewing = Viewing(played("duel", 1, seats=seats, most=60), covered)
    viewing.look_from(0)
    still, reel = viewing.still(30), viewing.reel()
    assert (still.update.view.seat, still.views) == (viewer, ())
    assert {event.args["seat"] for event in reel.events if event.key == "draw" and "card" in event.args} <= {viewer}


def test_a_branch_goes_its_own_way_and_leaves_the_match_as_it_was():
    viewing = Viewing(played("duel", 1, seats=("easy", "normal")))
    viewing.look_from(1)
    before, branch = viewing.still(41).update.view, viewing.branch(40)
    assert branch.match.view(1) == viewing.still(40).update.view and branch.setup.seats[1].kind == "human"
    branch.concede(0)
    assert viewing.still(41).update.view == before and not before.ending
