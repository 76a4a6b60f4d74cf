"""The public API, as users are promised it."""

import json

import pytest

import qtgame
from qtgame.content.database import Database
from qtgame.content.library import store_pack
from tests.content.tiny import TINY
from tests.system.processes import output_of

pytestmark = pytest.mark.usefixtures("warm_home")


def advance(match, decisions):
    for _ in range(decisions):
        match.choose(match.decision.options[-1])
    return match


def position(match):
    return match.decision, [match.view(seat).to_dict() for seat in range(match.players)], match.series()


def test_a_whole_game():
    match = qtgame.new_match("duel", players=2, seed=7, options={"fatigue_round": 2})
    assert (match.game, match.players, match.seed, match.winners) == ("duel", 2, 7, ())
    assert match.series()["health"] == [[25], [25]]
    while not match.over:
        decision = match.decision
        view = match.view(decision.seat).to_dict()
        assert json.loads(json.dumps(view)) == view
        match.choose(decision.options[0])
    assert match.winners in ((0,), (1,))
    assert match.decision is None
    assert [line[-1] > 0 for line in match.series()["health"]] == [seat in match.winners for seat in (0, 1)]
    with pytest.raises(qtgame.IllegalChoice, match="over"):
        match.choose(decision.options[0])


def test_seed_decides_the_game_and_a_drawn_one_can_be_read():
    drawn = qtgame.new_match("duel")
    assert position(qtgame.new_match("duel", seed=drawn.seed)) == position(drawn)
    assert position(qtgame.new_match("duel", seed=1)) != position(qtgame.new_match("duel", seed=2))


def test_any_other_value_is_an_illegal_choice():
    match = qtgame.new_match("duel", seed=7)
    before = position(match)
    for value in (None, 0, "done", qtgame.Option("place", ("a1",)), match.decision.options, [], {}, object()):
        with pytest.raises(qtgame.IllegalChoice):
            match.choose(value)
    assert position(match) == before


def test_changing_what_was_returned_does_not_change_the_match():
    match = qtgame.new_match("duel", seed=7)
    before = position(qtgame.new_match("duel", seed=7))
    match.series()["health"][0].clear()
    match.view(0).to_dict()["hand"].clear()
    assert position(match) == before


def test_copy_and_save_continue_as_the_match_does(tmp_path):
    match = advance(qtgame.new_match("duel", seed=7), 20)
    match.save(str(tmp_path / "game"))
    before = position(match)
    twins = [advance(twin, 20) for twin in (match.copy(), qtgame.load_match(tmp_path / "game"))]
    assert position(match) == before
    assert [position(twin) for twin in twins] == [position(advance(match, 20))] * 2


def test_bad_files(tmp_path):
    with pytest.raises(qtgame.BadFile, match="no such file"):
        qtgame.load_match(tmp_path / "none")
    with pytest.raises(qtgame.BadFile, match="Can't write"):
        qtgame.new_match("duel").save(tmp_path / "none" / "game")


def test_packs_and_options_are_used():
    with Database.open() as database:
        store_pack(database, TINY)
    for first in (0, 1):
        match = qtgame.new_match("duel", seed=7, packs=["tiny"], scenario=None, options={"first": first})
        assert match.decision.seat == first
        assert set(match.view(first).to_dict()["hand"]) == {"goat", "ram"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "Unknown game “chess”"),
        ({"packs": 5}, "list of ids"),
        ({"options": "x"}, "dictionary"),
        ({"players": 3}, "can't seat 3"),
        ({"players": "2"}, "can't seat '2'"),
        ({"seed": 1.5}, "seed must be a whole number"),
        ({"packs": ["none"]}, "Unknown pack “none”"),
        ({"scenario": "siege"}, "Unknown scenario “siege”"),
        ({"options": {"colour": 1}}, "Unknown option “colour”"),
        ({"options": {"fatigue_round": True}}, "whole number"),
    ],
)
def test_bad_setup(arguments, cause):
    with pytest.raises(qtgame.BadSetup, match=cause):
        qtgame.new_match(**{"game": "duel"} | arguments)


def test_only_seats_have_views():
    match = qtgame.new_match("duel")
    for seat in (-1, 2, "0"):
        with pytest.raises(qtgame.BadSetup, match="no seat"):
            match.view(seat)


def test_every_public_name_exists_and_no_other_is_made_up():
    assert all(getattr(qtgame, name) for name in qtgame.__all__)
    assert not hasattr(qtgame, "Journal")


def test_importing_loads_no_database_and_playing_loads_no_qt(tmp_path):
    code = f"""
import sys, qtgame
print("sqlalchemy" in sys.modules)
match = qtgame.new_match("duel", seed=1)
while not match.over:
    match.choose(match.decision.options[0])
match.save({str(tmp_path / "game")!r})
qtgame.load_match({str(tmp_path / "game")!r}).series()
print([name for name in sys.modules if name.startswith(("PySide", "shiboken", "pyqtgraph"))])
"""
    assert output_of(code).splitlines() == ["False", "[]"]
