"""When abilities happen, and in what order."""

import pytest

from tests.games.duel.table import ability, term

ENEMIES = term("each_enemy", where="anywhere")
TRIGGERS = ["played", "turn_start", "hits", "hits_player", "kills", "is_hit", "damaged", "evades", "dies"]
# A card with these has an ability for every moment, so the log shows which ones came and which didn't.
WITNESS = [ability(moment, term("gain", amount=1)) for moment in TRIGGERS]


def moments(duel):
    """The witnesses' moments, in the order that they came."""
    told = zip(duel.told("ability", "card"), duel.told("ability", "index"), strict=True)
    return [f"{card} {TRIGGERS[index]}" for card, index in told if card in ("goat", "frog")]


def test_played_comes_once_when_the_unit_is_put_down(duel):
    duel.summon("a1", *WITNESS, name="goat")
    duel.summon("b1")
    assert moments(duel) == ["goat played"]
    assert duel.players[0].babos == 3


def test_always_holds_from_the_moment_of_play_and_never_fires(duel):
    unit = duel.summon("a1", ability("always", term("raise", amount=2, figure="attack", target="self")), attack=1)
    assert unit.attack == 3
    duel.next_turn(2)
    assert unit.attack == 3
    assert duel.told("ability", "card") == []


def test_turn_start_comes_in_its_owners_turns_before_the_draw(duel):
    duel.place("a1", *WITNESS, name="goat")
    duel.next_turn()
    assert moments(duel) == []
    duel.end_turn()
    assert (moments(duel), duel.prompt) == (["goat turn_start"], "ask.draw")
    duel.next_turn(2)
    assert moments(duel) == ["goat turn_start"] * 2


def test_fatigue_comes_before_turn_start(duel):
    duel.state.round, duel.players[1].health = 40, 1
    duel.place("a6", ability("turn_start", term("heal_owner", amount=5)), seat=1)
    duel.end_turn()
    assert duel.state.winners == (0,)


@pytest.mark.parametrize(
    ("frog", "expected"),
    [
        ({"health": 9}, ["frog damaged", "frog is_hit", "goat hits"]),
        ({"health": 1}, ["frog dies", "frog is_hit", "goat hits", "goat kills"]),
        ({"evasion": 6}, ["frog evades"]),
    ],
    ids=["wound", "kill", "miss"],
)
def test_a_strike_sets_off_the_targets_abilities_and_then_the_strikers(duel, frog, expected):
    duel.place("c3", *WITNESS, name="goat")
    duel.place("c4", *WITNESS, seat=1, name="frog", **frog)
    duel.place("h6")  # its strike is still to come, so the turn doesn't end
    duel.strike("c3", "c4")
    assert moments(duel) == expected


def test_a_strike_stopped_by_armour_is_a_hit_but_no_damage(duel):
    duel.place("c3", *WITNESS, name="goat")
    duel.place("c4", *WITNESS, ability("always", term("armour", amount=1, target="self")), seat=1, name="frog")
    duel.strike("c3", "c4")
    assert moments(duel) == ["frog is_hit", "goat hits"]


def test_a_strike_back_sets_off_abilities_too(duel):
    duel.place("c3", attack=0)
    duel.place("c4", ability("hits", term("hurt_opponent", amount=2)), seat=1)
    duel.fight()
    assert [player.health for player in duel.players] == [23, 25]


@pytest.mark.parametrize(("target", "expected"), [("player", ["goat hits_player"]), ("collector", [])])
def test_hits_player_is_for_the_player_alone(duel, target, expected):
    duel.players[1].collectors[2] = 1
    duel.place("c6", *WITNESS, name="goat")
    duel.strike("c6", target)
    assert moments(duel) == expected


@pytest.mark.parametrize(("health", "expected"), [(2, ["frog damaged"]), (1, ["frog dies"])])
def test_damage_from_an_ability_is_neither_a_hit_nor_a_kill(duel, health, expected):
    duel.place("c4", *WITNESS, seat=1, health=health, name="frog")
    blast = ability("played", term("damage", amount=1, target=ENEMIES))
    duel.summon("a1", blast, *WITNESS[1:], name="goat")
    assert moments(duel) == ["goat played", *expected]


def test_units_start_the_turn_in_the_order_that_they_were_played(duel):
    duel.place("h6", *WITNESS, seat=1, name="goat")
    duel.place("a5", *WITNESS, seat=1, name="frog")
    duel.end_turn()
    assert moments(duel) == ["goat turn_start", "frog turn_start"]


def test_a_cards_abilities_and_their_parts_go_in_the_order_written(duel):
    one, two, three = (term("gain", amount=amount) for amount in (1, 2, 3))
    duel.summon("a1", ability("played", one, two), ability("played", three))
    assert duel.told("gain", "n") == [1, 2, 3]


def test_what_one_target_sets_off_is_settled_before_the_next_target(duel):
    mend = term("heal", amount=1, target=term("each_friend", where="anywhere"))
    duel.place("h6", ability("dies", mend), seat=1, health=1)
    saved = duel.place("a5", seat=1, health=2, damage=1)
    duel.cast(term("damage", amount=1, target=ENEMIES))
    assert saved.health == 1


def test_a_target_that_has_gone_by_its_turn_is_passed_over(duel):
    duel.place("a5", ability("dies", term("destroy", target=term("each_friend", where="adjacent"))), seat=1, health=1)
    duel.place("a6", seat=1, health=1)
    duel.cast(term("damage", amount=1, target=ENEMIES))
    assert duel.told("death", "cell") == ["a5", "a6"]


def test_an_ability_once_set_off_happens_even_if_its_unit_has_gone(duel):
    duel.place("c3", ability("hits", term("gain", amount=4)), health=1)
    duel.place("c4", ability("is_hit", term("damage", amount=1, target="other")), seat=1)
    duel.fight()
    assert duel.unit_at("c3") is None
    assert duel.players[0].babos == 6
