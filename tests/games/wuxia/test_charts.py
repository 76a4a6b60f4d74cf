import pytest

from qtgame import Option, new_match
from qtgame.content.database import Database
from qtgame.content.library import store_pack
from tests.games.wuxia.table import ability, card, mission, pack_of, stock


@pytest.fixture
def match():
    """At the first draw of a game in which every Mission has 2 Chi on its back and every Dao card gives 1."""
    cards = [each for each in stock() if not each.id.startswith(("mission-", "dao-"))]
    cards += [mission(f"mission-{number}", chi=2, rounds=4, reward={"gain_glory": 3}) for number in range(8)]
    cards.append(card("dao", "dao", ability("drawn", gain_chi=1)))
    with Database.open() as database:
        store_pack(database, pack_of(cards))
    match = new_match("wuxia", 2, seed=1, packs=["test"], options={"first": 0})
    skip_to(match, "ask.draw")
    return match


def skip_to(match, prompt):
    while match.decision.prompt != prompt:
        match.choose(match.decision.options[0])


def play(match, *moves):
    for move in moves:
        verb, *args = move.split()
        match.choose(Option(verb, tuple(int(arg) if arg.isdecimal() else arg for arg in args)))


def test_every_series_starts_with_its_value_at_set_up(match):
    starts = {"chi": 3, "glory": 2, "supplies": 5, "dan": 0, "fighters": 3, "villages": 0, "score": 26}
    assert match.series() == {key: [[value], [value]] for key, value in starts.items()}


def test_each_step_of_the_waiting_phase_adds_one_point_when_all_have_taken_it(match):
    play(match, "draw 0")
    assert match.series()["chi"] == [[3], [3]]
    play(match, "draw 0", "dao", "train 1", "done", "done", "done")
    assert match.decision.prompt == "ask.draw"
    assert match.series()["chi"] == [[3, 5, 6, 6], [3, 5, 5, 5]]


def test_an_unopposed_mission_adds_one_point_after_the_bidding(match):
    skip_to(match, "ask.bid")
    play(match, "bid 1", "bid 2")
    skip_to(match, "ask.draw")
    assert match.series()["chi"] == [[3, 5, 6, 5, 6], [3, 5, 6, 4, 4]]
    assert match.series()["glory"] == [[2, 2, 2, 2, 2], [2, 2, 2, 2, 5]]


def test_a_battle_adds_a_point_as_the_armies_march_and_one_for_each_round(match):
    skip_to(match, "ask.bid")
    play(match, "bid 1", "done")
    skip_to(match, "ask.oppose")
    play(match, "send")
    play(match, "enter c1", "step c1 c2", "enter c5", "step c5 c4")
    play(match, "done", "step c2 c3", "blow c3 c4", "done")
    play(match, "done", "done")
    assert match.decision.prompt == "ask.draw"
    owner = {key: lines[0][4:] for key, lines in match.series().items()}
    assert (owner["chi"], owner["glory"], owner["supplies"]) == ([5, 5, 4, 4], [2, 2, 2, 5], [5, 5, 5, 4])
    assert match.series()["supplies"][1][3:] == [5, 4, 4, 4, 3]


def test_the_last_point_is_the_final_position(match):
    while not match.over:
        match.choose(match.decision.options[-1])
    series, players = match.series(), match.view(0).to_dict()["players"]
    for key in ("chi", "glory", "supplies", "dan", "fighters", "score"):
        assert [line[-1] for line in series[key]] == [player[key] for player in players]
    assert len({len(line) for lines in series.values() for line in lines}) == 1
