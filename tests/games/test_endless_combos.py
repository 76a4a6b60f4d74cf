"""Cards and scripted events that would go on for ever are cut short, and play goes on."""

from dataclasses import replace

import pytest

from qtgame.games.packs import Pack, Piece
from qtgame.games.quest.odds import chance_to_win
from qtgame.games.registry import GAMES
from tests.effects.test_endless import echo
from tests.games.proving import base_content, play_out, problems_of
from tests.games.scenarios.stage import Stage, event, term


def expansion(game, *cards, removed=()):
    pack = Pack(
        "loops", game, {"en": "Loops"}, "1", "", "", cards=list(cards), expands=f"{game}-base", removed=list(removed)
    )
    assert not any(problem.error for problem in problems_of(pack))
    return pack


def test_an_event_that_sets_off_an_endless_card_is_undone_each_time():
    mirror = replace(base_content("duel").cards["stubborn-donkey"], abilities=[echo("self")])
    spark = event("round", term("gain", amount=50), term("damage", amount=1, target="each_enemy"), once=False)
    pack = expansion("duel", mirror)
    stage = Stage("duel", Piece("unit", mirror.id, 1, "h6"), packs=[pack], events=[spark], rounds=2).wait()
    assert (stage.told("endless", "card"), stage.state.ending) == (["@scenario"] * 2, "last_round")
    assert (stage.players[0].babos, stage.state.units[0].damage) == (4, 0)
    assert play_out(GAMES["duel"], stage.match.rules, 0, ["normal"]).state.ending


@pytest.mark.parametrize(("game", "verb"), [("munchkin", "draw_treasures"), ("quest", "draw_treasures")])
def test_cards_that_draw_each_other_stop_after_forty_plays_in_a_turn(game, verb):
    cards = base_content(game).cards.values()
    loop = {"when": "any_time", "do": [term(verb, amount=2)]}
    fountain = replace(next(card for card in cards if card.kind == "level"), copies=9, abilities=[loop])
    others = [card.id for card in cards if card.kind in ("item", "oneshot", "level", "hireling")]
    pack = expansion(game, fountain, removed=others)
    stage = Stage(game, packs=[pack], rounds=1)
    while stage.state.active == 0 and len(stage.journal.steps) < 999:
        options = stage.match.decision.options
        plays = [each for each in options if each.args[:1] == (fountain.id,) and each.verb == "play"]
        stage.journal.choose(plays[0] if plays and stage.asked[0] == 0 else options[0])
    assert stage.told("play", "seat") == [0] * 40
    assert play_out(GAMES[game], stage.match.rules, 0, ["normal"]).state.ending


@pytest.mark.parametrize(
    ("game", "verb"),
    [("duel", "draw"), ("munchkin", "draw_doors"), ("quest", "draw_interventions"), ("wuxia", "draw")],
)
def test_an_event_that_draws_without_end_lets_the_game_finish(game, verb):
    flood = event("start", *[term(verb, amount=99)] * 8)
    stage = Stage(game, events=[flood], rounds=1)
    assert play_out(GAMES[game], stage.match.rules, 0, ["random"]).state.ending


def test_odds_are_never_counted_for_more_dice_than_a_side_can_roll():
    assert chance_to_win(0, 5000, 7000) == chance_to_win(0, 99, 99)
