from dataclasses import replace

import pytest

from qtgame.engine.words import ENGLISH
from qtgame.games.duel.game import DUEL
from qtgame.games.packs import Content
from tests.games.duel.table import ability, card, term

NEIGHBOURS = term("each_friend", where="adjacent")

WORDINGS = {
    "On play: deal 2 damage to a chosen enemy within 2 cells.": ability(
        "played", term("damage", amount=2, target=term("chosen_enemy", where="near"))
    ),
    "On death: draw 1 card.": ability("dies", term("draw", amount=1)),
    "On a kill: draw 2 cards, then you lose 1 health.": ability(
        "kills", term("draw", amount=2), term("hurt_owner", amount=1)
    ),
    "On hitting a unit: if a d6 shows 5 or more, stun that enemy.": ability(
        "hits", term("stun", target="other"), only_if=[term("roll", least=5)]
    ),
    "When hit: push that enemy back 1 cell.": ability("is_hit", term("push", amount=1, target="other")),
    "On evading: return this unit to its owner's hand.": ability("evades", term("send_back", target="self")),
    "On surviving damage: a random enemy in its row loses 1 movement.": ability(
        "damaged", term("weaken", amount=1, figure="move", target=term("random_enemy", where="row"))
    ),
    "On hitting the opponent: steal 1 Babos$ for each of your collectors.": ability(
        "hits_player", term("steal", amount=term("per_collectors", n=1))
    ),
    "At the start of your turn: if at least 2 friends are next to it and it is wounded, heal this unit by 3.": ability(
        "turn_start", term("heal", amount=3, target="self"), only_if=[term("adjacent_friends_at_least", n=2), "wounded"]
    ),
    "Each friend next to it has +1 attack and each friend next to it takes 2 less from each hit.": ability(
        "always",
        term("raise", amount=1, figure="attack", target=NEIGHBOURS),
        term("armour", amount=2, target=NEIGHBOURS),
    ),
    "While you have at most 1 open library, you earn 1 more Babos$ a turn.": ability(
        "always", term("income", amount=1), only_if=[term("libraries_at_most", n=1)]
    ),
    "While it is in the enemy half, each enemy in its column has −2 evasion.": ability(
        "always",
        term("lower", amount=2, figure="evasion", target=term("each_enemy", where="column")),
        only_if=["in_enemy_half"],
    ),
}


@pytest.mark.parametrize("text", WORDINGS)
def test_an_ability_is_worded_from_its_tree(text):
    assert DUEL.rules_text(card("goat", WORDINGS[text]), Content([]), ENGLISH) == text


def test_a_plain_card_has_no_text():
    assert DUEL.rules_text(card("goat"), Content([]), ENGLISH) == ""


def test_a_table_rule_follows_the_abilities_as_written_and_is_marked():
    goat = card("goat", ability("played", term("gain", amount=1)), ability("dies", term("heal_owner", amount=2)))
    assert DUEL.rules_text(replace(goat, table_rule={"en": "Bleat {twice}."}), Content([]), ENGLISH) == (
        "On play: gain 1 Babos$. On death: you regain 2 health. Table rule (not enforced): Bleat {twice}."
    )
