"""Every card of the base pack is played, and does something of its own."""

from itertools import product

import pytest

from qtgame.games.adventurer.character import hand_limit
from qtgame.games.adventurer.combat import least_roll, treasures
from qtgame.games.munchkin.game import KINDS
from tests.games.munchkin.table import Table, always, base_pack, term

CARDS = base_pack().cards
ROLES = [card.id for card in CARDS if card.kind in ("race", "class")]
COVERED = set()


def op(clause):
    return clause if isinstance(clause, str) else clause["op"]


def each_card(*kinds):
    COVERED.update(kinds)
    return pytest.mark.parametrize("card", [card for card in CARDS if card.kind in kinds], ids=lambda card: card.id)


def each_ability(kinds, moments=None):
    COVERED.update(kinds)
    cases = [
        pytest.param(card, index, id=f"{card.id}-{index}")
        for card in CARDS
        for index, ability in enumerate(card.abilities)
        if card.kind in kinds and (moments is None or op(ability["when"]) in moments)
    ]
    return pytest.mark.parametrize(("card", "index"), cases)


def veteran(level=7, roles=True):
    """A table whose first player has something of everything to lose."""
    table = Table()
    table.set_levels(level)
    for slot in ("head", "armour", "feet", "one_hand"):
        table.wear(1, slot=slot, gold=300)
    table.wear(1, size="big")
    table.wear(1, equipped=False)
    for kind in ("race", "class") * roles:
        table.put(table.design(kind))
    table.give_blanks(3)
    return table


def fortunes(table):
    return [(player.level, player.dead, player.hand.copy(), player.things.copy()) for player in table.players]


def sums(table):
    fight, play = table.state.fight, table.adventure
    return fight and (table.totals, treasures(play), [least_roll(play, 0, foe) for foe in fight.foes])


def copy_of(table, card, abilities):
    table.stack(ROLES[0])  # brings in the races and classes that the card may name
    return table.design(card.kind, *abilities, **card.figures)


def without(card, index):
    return card.abilities[:index] + card.abilities[index + 1 :]


def test_each_kind_of_card_has_a_test_here():
    assert set(KINDS) == COVERED


@each_card("monster")
def test_a_monster_is_fought_and_killed_for_its_levels_and_treasures(card):
    table = Table()
    table.set_levels(7)
    table.wear(40)
    table.kick(card.id)
    assert table.foes == [card.id]
    table.cast(table.lasting("enhancer", term("frailer", 5)), card.id)  # for those fought on Level alone
    table.finish()
    assert (table.levels[0], card.id in table.discards) == (7 + card.figures["levels"], True)
    assert table.view().players[0].backs[1] >= card.figures["treasures"]


@each_card("monster")
def test_a_monster_catches_a_player_and_its_bad_stuff_costs_them(card):
    table = veteran()
    table.kick(card.id)
    table.skip_to("ask.fight")
    table.cast(table.oneshot("on_side", term("aid", 40)), "monsters")
    before = fortunes(table)
    table.finish(1)
    assert table.told("caught", "card") == [card.id]
    assert fortunes(table)[0] != before[0]


@each_ability(["monster"], ["appears", "killed", "escaped"])
def test_a_monsters_other_text_changes_how_the_fight_ends(card, index):
    def ending(abilities):
        table = veteran()
        table.kick(copy_of(table, card, abilities))
        table.skip_to("ask.fight")
        side = "players" if op(card.abilities[index]["when"]) == "killed" else "monsters"
        table.cast(table.oneshot("on_side", term("aid", 40)), side)
        table.finish(6)
        return fortunes(table)

    assert ending(card.abilities) != ending(without(card, index))


@each_ability(["monster", "item", "curse"], ["always"])
def test_a_standing_rule_makes_a_difference_to_somebody(card, index):
    def seen(abilities, level, role):
        table = veteran(level, roles=False)
        copy = copy_of(table, card, abilities)
        for name in [role] * bool(role) + [copy] * (card.kind != "monster"):
            table.put(name)
        table.give(table.lasting("monster", "undead"))
        sights = [hand_limit(table.adventure, 0), table.verbs(0)]
        table.kick(copy if card.kind == "monster" else table.monster(1, always("undead")))
        table.skip_to("ask.fight")
        for side, amount in (("players", 1), ("monsters", 40)):
            table.cast(table.oneshot("on_side", term("aid", amount)), side)
        sights += [sums(table), table.verbs()]
        if table.offers("ask_help"):
            table.enlist(1)
        return [*sights, sums(table)]

    stages = product([1, 7], [None, *ROLES])
    assert any(seen(card.abilities, *stage) != seen(without(card, index), *stage) for stage in stages)


@each_card("curse")
def test_a_curse_costs_its_victim_something_or_stays_with_them(card):
    table = veteran()
    before = fortunes(table)
    table.cast(card.id, 0, seat=1)
    table.skip_to("ask.before_kick")
    assert card.id in (table.discards if card.figures["lasts"] == "now" else table.in_play())
    assert fortunes(table)[0] != before[0]
    assert fortunes(table)[1:] == before[1:]


@each_card("race", "class")
def test_a_race_or_class_is_laid_out_and_lets_its_player_use_what_is_made_for_it(table, card):
    table.give(card.id)
    table.wear(3, always(term("only", who=card.id)))
    assert table.strength() == 1
    table.lay(card.id)
    assert (card.id in table.in_play(), table.strength()) == (True, 4)


@each_card("item")
def test_an_item_is_laid_out_adds_its_bonus_and_sells_for_its_price(table, card):
    for rule in [rule for ability in card.abilities for rule in ability["do"] if op(rule) == "only"][:1]:
        table.put(rule["who"])
    table.lay(table.give(card.id))
    assert table.strength() == 1 + card.figures["bonus"] > 1
    table.sell(card.id, table.wear(gold=1000))
    assert table.told("sale", "gold") == [1000 * (1 + ("halfling" in table.in_play())) + card.figures["gold"]]


@each_ability(["item"], ["fight_power", "burst"])
def test_an_items_power_changes_a_fight(table, card, index):
    table.put(card.id)
    table.fight(20)
    before = table.totals
    table.play(card.id, pay=table.give_blanks(1), index=index)
    assert table.totals[0] > before[0]


@each_card("enhancer")
def test_an_enhancer_changes_a_monsters_strength(table, card):
    table.cast(card.id, table.fight(10))
    assert table.totals[1] != 10


@each_card("attachment", "hireling")
def test_an_attachment_or_a_hireling_makes_room_for_one_more(table, card):
    table.wear(1, slot="head")
    second_hat = table.wear(1, slot="head", equipped=False)
    for kind in ("race", "class"):
        table.put(table.lasting(kind, term("stronger", 1)))
    table.lay(table.give(card.id))
    if table.prompt == "ask.cheat":
        table.choose("item", second_hat)
    if card.kind == "hireling":
        table.arrange("stow", second_hat)
    for kind in ("race", "class"):
        table.lay(table.give(table.lasting(kind, term("stronger", 1))))
    assert table.strength() == 5


@each_ability(["oneshot", "level", "trick"])
def test_each_way_to_play_a_card_has_its_effect(card, index):
    table, when = veteran(), card.abilities[index]["when"]
    table.put(table.design("curse", lasts="lifted"))
    table.give(table.monster(3))
    table.give_blanks(1, seat=1)
    table.fight(20)
    if op(when) == "before_run":
        table.skip_to("ask.run")
    table.load_dice(6)
    before = fortunes(table), sums(table)
    table.give(card.id)
    if op(when) == "answer":
        harm = {"curse": table.curse(term("lose_levels", 1)), "oneshot": table.oneshot("on_player", "sink")}
        table.cast(harm[when["to"]], 0, seat=1)
    table.play(card.id, index=index)
    table.pass_until(lambda: not table.state.playing and table.state.effect is None)
    assert card.id not in table.hand()
    assert ((fortunes(table), sums(table)) == before) == (op(when) == "answer")
