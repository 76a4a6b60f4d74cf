"""An effect that never ends is undone and skipped, and play goes on."""

from tests.games.duel.table import ability, term

ENEMIES = term("each_enemy", where="anywhere")


def echo(target):
    """On surviving damage it heals, earns, and passes the damage on, for ever if that comes back."""
    return ability(
        "damaged",
        term("heal", amount=9, target="self"),
        term("gain", amount=1),
        term("damage", amount=1, target=target),
    )


def test_an_endless_effect_is_undone_and_its_card_named(duel):
    mirror = duel.place("h6", echo("self"), seat=1)
    spark = duel.cast(term("hurt_opponent", amount=3), term("damage", amount=1, target=ENEMIES), cost=2, name="spark")
    assert duel.told("endless", "card") == ["spark"]
    assert (mirror.damage, duel.players[1].babos, duel.players[1].health) == (0, 0, 25)
    assert duel.told("damage", "n") == duel.told("lose_health", "n") == []
    assert (spark.cell, duel.players[0].babos, duel.prompt) == ("d2", 0, "ask.buy")


def test_the_strike_that_began_an_endless_effect_stands_and_the_fight_goes_on(duel):
    goat = duel.place("c3", ability("hits", term("hurt_opponent", amount=1)), attack=2)
    mirror = duel.place("c4", echo("self"), seat=1, name="mirror")
    duel.fight()
    assert duel.told("endless", "card") == ["mirror"]
    assert (mirror.damage, goat.damage, duel.players[1].health) == (2, 1, 24)
    assert (duel.state.active, duel.prompt) == (1, "ask.buy")


def test_an_endless_effect_that_branches_is_stopped_too(duel):
    everyone = term("each_unit", where="anywhere")
    mirrors = [duel.place(cell, echo(everyone), seat=1) for cell in ("a6", "c6", "e6")]
    duel.cast(term("damage", amount=1, target=ENEMIES), health=99, name="spark")
    assert duel.told("endless", "card") == ["spark"]
    assert [mirror.damage for mirror in mirrors] == [0, 0, 0]


def test_an_endless_effect_with_choices_stops_asking_and_the_choices_made_stand(duel):
    chosen = term("chosen_enemy", where="anywhere")
    duel.place("a1", echo(chosen), name="ping")
    duel.place("h6", echo(chosen), seat=1, name="pong")
    duel.cast(term("send_back", target="self"), term("damage", amount=1, target=ENEMIES), name="spark")
    choices = 0
    while duel.prompt == "target":
        duel.choose("target", *duel.offers("target"))
        choices += 1
        assert choices < 100
    assert choices > 10
    assert duel.told("endless", "card") == ["spark"]
    # Each question followed a gain, and nothing after the last answer is left.
    assert sum(player.babos for player in duel.players) == 2 + choices
    assert (duel.decision.seat, duel.prompt) == (0, "ask.buy")


def test_a_loop_that_begins_after_a_choice_is_undone_back_to_that_choice(duel):
    mirror = duel.place("h6", echo("self"), seat=1)
    duel.cast(term("gain", amount=3), term("damage", amount=1, target=term("chosen_enemy", where="anywhere")))
    duel.choose("target", "h6")
    assert len(duel.told("endless", "card")) == 1
    assert (duel.players[0].babos, duel.players[1].babos, mirror.damage, duel.prompt) == (5, 0, 0, "ask.buy")


def test_a_long_chain_that_does_end_is_left_alone(duel):
    bleeder = duel.place("h6", ability("damaged", term("damage", amount=1, target="self")), seat=1, health=99)
    duel.cast(term("damage", amount=1, target=ENEMIES))
    assert not bleeder.on_board
    assert duel.told("endless", "card") == []


def test_each_effect_has_the_whole_limit_to_itself(duel):
    bleed = term("damage", amount=1, target="self")
    for column in "abcdefgh":
        duel.place(f"{column}6", ability("turn_start", bleed), ability("damaged", bleed), seat=1, health=99)
    duel.end_turn()
    assert (duel.view().units, duel.told("endless", "card")) == ((), [])
