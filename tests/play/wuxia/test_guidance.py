"""What keeps a new player from getting lost."""

import pytest

from qtgame.play.narrator import rules_linked
from tests.play.wuxia.spots import cells, face, play


@pytest.mark.parametrize("game", [{"players": 3, "dealt": True}], indirect=True)
def test_the_exchange_counts_its_cards_and_what_is_refused_meanwhile_links_to_its_rule(user, game, sit):
    sit()
    assert "Card 1 of 2" in user.table.bar.sentence()
    for spot, rule in ((("home",), "W4"), (("deck", 0), "W6"), (("action", "dao"), "W7"), (("bid", 1), "W11")):
        assert rules_linked(user.table.table.tip(spot, None, None).html) == [rule]
    user.then_settle(user.drag, ("quan", 0), ("player", 1))
    assert "Card 2 of 2" in user.table.bar.sentence()


def test_an_edge_wears_its_emblem_and_a_cards_target_stays_marked_while_its_fighter_is_picked(user, game, sit):
    game.give_quan("leap", "x.x/.o.")
    game.battle()
    game.place("a1", "c1")
    sit()
    assert [face(user, "cell", name).edge_of for name in ("b1", "b5", "a3")] == [0, 1, -1]
    play(user, ("quan", 0), ("cell", "b2"))
    assert (user.asked, cells(user, "reach")) == ("ask.by", {"b2"})
