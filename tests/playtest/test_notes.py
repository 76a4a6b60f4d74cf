"""What the rules tell a playtest."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from qtgame.content.database import Database
from qtgame.content.library import load_pack
from qtgame.engine.core import DRAWN, USED
from qtgame.engine.match import Match
from qtgame.engine.messages import Event
from qtgame.games.packs import Piece, Role, Scenario
from qtgame.games.registry import GAMES
from qtgame.playtest.batch import Batch, play_game, play_out
from qtgame.playtest.notes import ONE, read_notes
from qtgame.playtest.replay import setup_of
from qtgame.saves.journal import Journal
from tests.playtest.planted import batch, cards, playtest

SCENERY = {"duel": set(), "munchkin": set(), "quest": {"link", "boss"}, "wuxia": {"monastery", "element"}}
BRIEF = {"duel": {"fatigue_round": 5}, "munchkin": {"rounds": 10}, "quest": {"rounds": 6}, "wuxia": {"short": True}}


def luck(*draws):
    events = [Event(DRAWN, {"seat": 0, "card": card, "rest": list(rest), "pile": pile}) for card, rest, pile in draws]
    found = read_notes(events, SimpleNamespace(players=1, referee=None)).luck[0]
    return {card: round(value / ONE, 3) for card, value in found.items()}


def test_luck_is_what_came_less_its_chance():
    assert luck(("a", "abb", "")) == {"a": 0.5, "b": -0.5}
    assert luck(("a", "abb", ""), ("b", "ab", "")) == {"a": 0.167, "b": -0.167}


def test_a_card_that_was_put_under_its_pile_does_not_come_by_chance():
    assert luck(("a", "b", "dao"), ("b", "a", "dao"), ("a", "b", "dao")) == luck(("a", "b", "dao"))


@pytest.mark.parametrize("name", GAMES)
def test_every_game_notes_its_draws_and_uses_and_plays_the_same(name):
    with Database(None) as database:
        games = Batch(name, [load_pack(database, GAMES[name].base_pack)], BRIEF[name], ("normal", "normal"), 3)
    rules = games.rules()
    noted = play_game(games, rules, 0, noting=True)
    assert noted._replace(notes=None) == play_game(games, rules, 0)
    by_chance = {card for luck in noted.notes.luck for card, x in luck.items() if x}
    report = playtest(games, 2)
    listed = {line["kind"] for line in report["cards"]}
    assert report["failed"] == 0
    assert not listed & SCENERY[name]
    for kind in listed & {"unit", "monster", "curse", "item", "room", "mission", "dao", "strike"}:
        lines = [line for line in report["cards"] if line["kind"] == kind]
        assert any(line["used"] for line in lines) and any(line["id"] in by_chance for line in lines), kind
    assert {"duel": "unit", "munchkin": "monster", "quest": "room", "wuxia": "mission"}[name] in listed
    assert list(report["series"]) == sorted(series.key for series in GAMES[name].series)
    assert {(points[0]["round"], points[0]["games"]) for points in report["series"].values()} == {(0, 2)}


def test_notes_reach_no_save_and_no_copy():
    games = batch()
    journal = Journal.begin(setup_of(games, 0))
    play_out(games, 0, journal.match, journal.choose)
    assert not {event.key for event in journal.events()} & {DRAWN, USED}
    trial = Match.start(games.rules(), 1, noting=True).copy()
    play_out(games, 0, trial, trial.choose)
    assert trial.take_events() == []


def test_what_a_scenario_deals_is_not_taken_for_luck():
    gift = Scenario("gift", {"en": "Gift"}, [Role("normal")] * 2, pieces=[Piece("hand", "champion", 0)])
    gift = replace(gift, pieces=[*gift.pieces, Piece("hand", "statue", 1)])
    found = cards(playtest(batch()._replace(scenario=gift), 25))
    assert [(found[name]["verdict"], found[name]["effect"]) for name in ("champion", "statue")] == [
        ("not_by_chance", None)
    ] * 2
    assert found["goat"]["effect"] is not None
