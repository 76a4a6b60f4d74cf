"""A review finds a blunder, tells luck from play, and uses only what the player knew."""

import pytest

from qtgame.bots.levels import bot_choice
from qtgame.engine.dice import Dice
from qtgame.engine.messages import DONE, Option
from qtgame.games.packs import Goal, Piece
from qtgame.games.registry import GAMES
from qtgame.review.chances import can_review, standings
from qtgame.review.choices import choices
from qtgame.review.turns import explain, swings
from qtgame.review.whole import review
from qtgame.saves.replay import Replay
from tests.games.scenarios.stage import Stage, at_least
from tests.play.replay.matches import played

BARE = {"dealt": 0, "health": 1}
BADGERS = Piece("unit", "woken-badger", 0, "c6"), Piece("unit", "woken-badger", 1, "f1")


def finish(journal, level="normal"):
    while journal.match.decision is not None:
        journal.choose(bot_choice(level, journal.setup.game, journal.match, 0, len(journal.steps)))
    return Replay(journal)


def test_passing_up_a_winning_strike_is_the_costliest_choice_and_no_bad_luck():
    journal = Stage("duel", *BADGERS, seats=(BARE, BARE)).journal
    while journal.match.decision.seat == 0:
        journal.choose(DONE)
    *earlier, found = review(finish(journal), [0])
    worst = found.mistakes[0]
    assert journal.match.state.winners == (1,) and worst.cost > 0.9
    assert (worst.played, worst.better) == ((DONE,), (Option("strike", ("c6", "player")),))
    assert found.turns and not any(turn.is_lucky for turn in found.turns)
    progress = [each.progress for each in (*earlier, found)]
    assert progress == sorted(progress) and progress.count(1) == 1


def test_the_same_swing_is_luck_where_it_hung_on_a_die():
    """A striker can reach its rival only if it survives one blow, which it evades on a 1."""

    def turning_point(evasion, roll):
        nimble = Piece("unit", "woken-badger", 1, "f1", {"evasion": evasion})
        journal = Stage("duel", Piece("unit", "sleepless-bear", 0, "f2"), nimble, seats=(BARE, BARE)).journal
        journal.match.state.dice.script = (roll,)
        replay = finish(journal)
        first = standings(replay)[:2]
        return explain(replay, swings(first, [0])[0])

    dodged, certain = turning_point(1, 1), turning_point(6, 1)
    assert dodged.swing.size < 0 and dodged.is_lucky and dodged.luck < -0.3
    assert certain.swing.size < 0 and not certain.is_lucky


@pytest.mark.parametrize("game", GAMES)
def test_choices_are_the_whole_moves_that_the_person_was_asked_for_with_their_view_alone(game):
    replay = Replay(played(game, 5, most=150))
    made = list(choices(replay, [0]))
    assert len(made) > 5
    for choice in made:
        assert choice.view == replay.journal.setup.rules.view(replay.state_at(choice.position), 0)
        assert choice.move == tuple(step.option for step in replay.steps[choice.position :][: len(choice.move)])
    found = standings(replay)
    assert len(set(found[0].chances)) == 1
    assert len(found) > 2 and all(sum(each.chances) == pytest.approx(1) for each in found)


def test_a_scenario_with_goals_of_its_own_is_not_reviewed():
    assert can_review(Stage("duel").journal.setup)
    assert not can_review(Stage("duel", goals=[Goal(True, [at_least("units", 9)])]).journal.setup)


@pytest.mark.parametrize("game", GAMES)
def test_a_reshuffle_changes_the_decks_and_nothing_that_any_seat_knows(game):
    journal = played(game, 5, most=150)
    rules, state = journal.setup.rules, journal.match.state
    other = state.copy()
    rules.reshuffle(other, Dice.seeded(1))
    assert other != state and sorted(rules.census(other)) == sorted(rules.census(state))
    assert all(rules.view(other, seat) == rules.view(state, seat) for seat in range(rules.players))


def test_a_concession_is_no_turning_point():
    journal = played("duel", 5, most=12)
    journal.concede(0)
    *_, found = review(Replay(journal), [0])
    assert found.standings[-1].position == 12 and found.standings[-1].chances[0] > 0
    assert all(turn.swing.after.position < 12 for turn in found.turns)
