"""The search, in every game. Its win rates are measured by `tests.benchmarks.hard`."""

import math
from dataclasses import replace
from itertools import count

import pytest

from qtgame.bots.levels import bot_choice, check_seats, search_for
from qtgame.engine.dice import Dice
from qtgame.engine.errors import BadSetup
from qtgame.engine.match import Match
from qtgame.engine.records import encode
from qtgame.games.lookahead import Lookahead
from qtgame.games.registry import GAMES
from tests.games.proving import base_content, made_up_content, play_out, seated


def rules_of(game, players=None):
    content = base_content(game.id)
    return game.rules(content, players or game.usual_players, {})[0]


def positions(game, rules, seed):
    """Those of a game between normal bots."""
    match = Match.start(rules, seed)
    for number in count():
        if match.decision is None:
            return
        yield match, number
        match.choose(bot_choice("normal", game, match, seed, number))


@pytest.fixture(params=GAMES.values(), ids=GAMES, scope="module")
def game(request):
    return request.param


@pytest.fixture(scope="module")
def doubts(game):
    """A few positions in which `hard` has something to think about."""
    found = []
    for match, number in positions(game, rules_of(game), 2):
        if number > 40 * (len(found) + 1) and not search_for(game, match, 1, 0, 200).is_settled():
            found.append(match.copy())
            if len(found) == 4:
                return found
    raise AssertionError("hard is hardly ever in doubt")


def test_what_a_seat_cannot_see_changes_nothing(game, doubts):
    for match in doubts:
        before = encode(match.state)
        other = Match(match.rules, match.rules.sample(match.view(match.decision.seat), Dice.seeded(9)))
        assert encode(other.state) != before
        real, guessed = (search_for(game, each, 1, 0, 12) for each in (match, other))
        assert real.run() == guessed.run()
        assert real.results == guessed.results and real.results[0]
        assert encode(match.state) == before


@pytest.mark.parametrize("trials", [1, 3, 4, 10])
def test_it_runs_no_more_trials_than_it_is_given(game, doubts, trials):
    for match in doubts:
        search = search_for(game, match, 1, 0, trials)
        assert search.run()[0] in match.decision.options
        assert sum(map(len, search.results)) <= trials


def test_hurried_from_the_start_it_plays_as_normal_does(game, doubts):
    for match in doubts:
        search = search_for(game, match, 1, 0, 200)
        assert search.run(lambda: True) == (bot_choice("normal", game, match, 1, 0),)
        assert not any(search.results)


@pytest.mark.parametrize("seats", [min, max])
def test_chances_add_up_and_come_to_favour_the_winner(game, seats):
    rules, lookahead, late = rules_of(game, seats(game.players)), game.lookahead, []
    for seed in range(3):
        ticks = {}
        for match, _ in positions(game, rules, seed):
            if (tick := lookahead.tick(rules, match.state)) not in ticks:
                ticks[tick] = lookahead.chances(rules, match.state)
                assert math.isclose(sum(ticks[tick]), 1)
        assert lookahead.signs(rules, match.state)[0].keys() == lookahead.weights.keys()
        assert lookahead.chances(rules, match.state) == [seat in match.state.winners for seat in range(rules.players)]
        late.append(ticks[max(ticks)][match.state.winners[0]])
    assert sum(late) / len(late) > 1 / rules.players


def test_it_plays_made_up_cards(game):
    content = next(found for seed in count() if (found := made_up_content(game, seed)) is not None)
    match = play_out(game, seated(game, content, game.usual_players), 1, ("hard:4", "normal"), stop=120)
    assert match.take_events()


@pytest.mark.parametrize("declared", [True, False], ids=["with its lookahead", "with none"])
def test_it_finds_the_winning_blow_that_its_guide_would_pass_up(declared):
    duel = GAMES["duel"]
    *_, last = (match.copy() for match, _ in positions(duel, rules_of(duel), 4) if len(match.decision.options) > 1)
    seat = last.decision.seat
    last.state.players[seat].health = 1

    def timid(rules, view, decision, beginner):
        scores = duel.judge(rules, view, decision, beginner)
        return [-score for score in scores] if view.seat == seat else scores

    game = replace(duel, judge=timid, lookahead=duel.lookahead if declared else Lookahead())
    search = search_for(game, last, 1, 0, 60)
    assert search.run() != (bot_choice("normal", game, last, 1, 0),)
    assert set(search.results[search.leader]) == {1.0}


@pytest.mark.parametrize("name", ["munchkin", "quest"])
def test_asked_for_help_it_drives_a_harder_bargain_and_gets_it(name):
    game = GAMES[name]

    def fee(match, level):
        match, helper = match.copy(), match.decision.seat
        while match.state.deal is not None:
            match.choose(bot_choice(level if match.decision.seat == helper else "normal", game, match, 1, 0))
        terms = match.state.fight.terms
        return terms.treasures + len(terms.gives) + terms.gold / 300

    pleas = [m.copy() for m, _ in positions(game, rules_of(game), 1) if m.decision.prompt.key == "ask.plea"][:3]
    assert sum(fee(match, "hard:40") for match in pleas) > sum(fee(match, "normal") for match in pleas)


@pytest.mark.parametrize("seat", ["hard:0", "hard:", "hard:-1", "hard:2.5", "hard:1000000", "hard:２"])
def test_a_bad_number_of_trials_is_named(seat):
    with pytest.raises(BadSetup, match="from 1 to 999999"):
        check_seats(["hard", "hard:200", seat], people=False)
