"""What becomes of a bonus, a power or a limit when the card behind it comes or goes."""

import pytest

from tests.games.munchkin.table import Table, ability, always, term


@pytest.fixture
def game():
    return Table()


@pytest.mark.rule("M15")
def test_a_clerics_bonus_goes_with_the_last_undead(game):
    game.put("cleric")
    blank, wolf = game.give_blanks(1)[0], game.give(game.monster(9))
    ghost = game.fight(1, always("undead"))
    game.cast(game.design("trick", ability("in_fight", "wander")))
    game.choose("bring", wolf)
    game.play("cleric", pay=[blank])
    assert game.totals == (4, 10)
    game.cast(game.oneshot("on_monster", "banish"), ghost)
    assert game.totals == (1, 9)


@pytest.mark.rule("M9", "M12")
def test_a_burst_ends_when_its_class_is_discarded(game):
    dual = game.lasting("attachment", "second_class")
    for card in ("warrior", "thief", dual):
        game.put(card)
    game.give_blanks(2)
    game.fight(9)
    game.play("warrior", pay=[dual, "warrior"])
    assert (game.prompt, game.totals) == ("ask.fight", (2, 9))


@pytest.mark.rule("M19")
@pytest.mark.parametrize(("other_slot", "strength"), [("feet", 1 + 3 + 1), ("head", 1 + 1)])
def test_an_item_that_loses_its_cheat_card_stays_on_if_its_slot_is_free(game, other_slot, strength):
    game.put("halfling")
    helm = game.wear(3, slot="head")
    cheat = game.put(game.lasting("attachment", "cheat"), on=helm)
    game.wear(1, slot=other_slot)
    game.fight(20)
    game.run(1)
    game.play("halfling", pay=[cheat])
    assert game.strength() == strength


@pytest.mark.rule("M19", "M20", "M22")
def test_a_second_big_item_can_be_given_to_a_player_with_a_free_hireling(game):
    gift = game.wear(4, size="big")
    game.wear(2, size="big", seat=1)
    porter = game.put(game.lasting("hireling", "carries"), 1)
    game.propose(1, give=[gift])
    game.choose("accept")
    assert game.thing(gift, 1).host == game.thing(porter, 1).id and game.strength(1) == 7


@pytest.mark.rule("M17")
def test_a_cheat_card_received_out_of_turn_brings_no_old_item_from_the_hand(game):
    game.give(game.item(5), 1)
    worn = game.wear(1, seat=1)
    cheat = game.stack(game.lasting("attachment", "cheat"))
    game.cast(game.oneshot("any_time", term("draw_doors", 1)), seat=1)
    game.choose("lay", cheat)
    assert game.offers("item") == {worn}


@pytest.mark.rule("M33")
def test_everyone_hears_the_terms_of_an_offer(game):
    sword = game.wear(1)
    game.fight(9, treasures=3)
    game.plead(1, treasures=2, first_pick=True, give=[sword])
    assert (game.told("terms_first", "n", 2), game.told("terms_card", "card", 2)) == ([2], [sword])
