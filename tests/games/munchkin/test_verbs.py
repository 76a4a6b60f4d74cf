import pytest

from qtgame.games.adventurer.designs import TREASURES
from qtgame.games.adventurer.losses import WHICH
from qtgame.games.munchkin.decks import DOORS
from tests.games.munchkin.table import Table, ability, term

WARDROBE = {
    "hat": {"bonus": 1, "slot": "head"},
    "coat": {"bonus": 2, "slot": "armour", "gold": 900},
    "boots": {"bonus": 1, "slot": "feet"},
    "ram": {"bonus": 4, "slot": "two_hands", "size": "big"},
    "ring": {"bonus": 4},
    "spare-hat": {"bonus": 5, "slot": "head", "gold": 900, "equipped": False},
}
AT_RISK = {
    "any": {*WARDROBE, "potion"},
    "big": {"ram"},
    "small": {*WARDROBE, "potion"} - {"ram"},
    "oneshot": {"potion"},
    "spare": {"spare-hat", "potion"},
    "hands": {"ram"},
    "head": {"hat"},
    "armour": {"coat"},
    "feet": {"boots"},
    "strongest": {"ram", "ring"},
    "dearest": {"coat", "spare-hat"},
}


def dress(table):
    for name, figures in WARDROBE.items():
        table.wear(name=name, **figures)
    table.put(table.design("oneshot", name="potion"))
    table.put(table.design("race", name="gnome"))


def do(table, *actions):
    table.cast(table.oneshot("any_time", *actions))


def power(table, when, action, seat=0):
    """A class with this power, and a card to pay for it."""
    return table.put(table.design("class", ability(when, action)), seat), table.give_blanks(1, seat)


def before_roll(table, action, seat=0):
    table.fight(20)
    table.skip_to("ask.run")
    table.cast(table.oneshot("before_run", action), seat=seat)


def test_gain_levels_raises_the_level(table):
    do(table, term("gain_levels", 3))
    assert table.levels == [4, 1, 1]


@pytest.mark.parametrize(("level", "winners"), [(8, ()), (9, (0,))])
def test_crown_gives_a_level_that_can_win(table, level, winners):
    table.set_levels(level)
    do(table, "crown")
    assert (table.levels[0], table.state.winners) == (level + 1, winners)


def test_lose_levels_lowers_the_level(table):
    table.set_levels(7, 7)
    do(table, term("lose_levels", 3))
    assert table.levels == [4, 7, 1]


@pytest.mark.parametrize(("level", "after"), [(8, 3), (2, 2)])
def test_sink_drops_to_the_lowest_players_level(table, level, after):
    table.set_levels(level, 5, 3)
    do(table, "sink")
    assert table.levels == [after, 5, 3]


@pytest.mark.parametrize("which", WHICH)
def test_lose_item_takes_one_of_those_that_fit(table, which):
    dress(table)
    before, lost = set(table.in_play()), min(AT_RISK[which])
    do(table, term("lose_item", which=which))
    assert table.offers("discard") == AT_RISK[which]
    table.choose("discard", lost)
    assert (before - set(table.in_play()), table.prompt) == ({lost}, "ask.start")


@pytest.mark.parametrize(("count", "left"), [(2, 1), (5, 0)])
def test_lose_items_takes_so_many_or_all_there_are(table, count, left):
    table.wear()
    table.wear()
    table.wear()
    do(table, term("lose_items", count))
    table.skip_to("ask.start")
    assert len(table.in_play()) == left


@pytest.mark.parametrize("which", [name for name, phrases in WHICH.items() if len(phrases) > 1])
def test_lose_all_takes_every_one_that_fits(table, which):
    dress(table)
    before = set(table.in_play())
    do(table, term("lose_all", which=which))
    assert before - set(table.in_play()) == AT_RISK[which]


def test_lose_race_takes_one_race(table):
    gnome, orc, bard = (table.put(table.design(kind)) for kind in ("race", "race", "class"))
    both = table.put(table.lasting("attachment", "second_race"))
    do(table, "lose_race")
    assert table.offers("discard") == {gnome, orc}
    table.choose("discard", orc)
    assert (table.in_play(), table.prompt) == ([gnome, bard, both], "ask.start")


def test_lose_class_takes_a_class(table):
    gnome, _ = table.put(table.design("race")), table.put(table.design("class"))
    do(table, "lose_class")
    table.skip_to("ask.start")
    assert table.in_play() == [gnome]


def test_discard_takes_cards_of_the_players_choice_from_the_hand(table):
    kept, *lost = table.give_blanks(3)
    table.wear()
    do(table, term("discard", 2))
    assert table.offers("discard") == {kept, *lost}
    for card in lost:
        table.choose("discard", card)
    assert (table.hand(), table.prompt) == ([kept], "ask.start")


def test_discard_hand_empties_the_hand(table):
    cards, hat = table.give_blanks(3), table.wear()
    do(table, "discard_hand")
    assert (table.hand(), table.state.discards[DOORS], table.in_play()) == ([], cards, [hat])


def test_lift_curse_ends_one_lasting_curse_and_needs_one(table):
    charm = table.give(table.oneshot("any_time", "lift_curse"))
    assert table.playable() == set()
    kept, lifted = (table.put(table.design("curse", lasts=lasts)) for lasts in ("lifted", "fight"))
    table.play(charm)
    table.choose("discard", lifted)
    assert (table.in_play(), table.prompt) == ([kept], "ask.start")


def test_snatch_takes_a_random_card_that_nobody_else_sees():
    def snatched(seed):
        table = Table(seed=seed)
        cards = [table.give(table.item(name=name), seat=1) for name in ("left", "right")]
        table.cast(table.oneshot("on_rival", "snatch"), 1)
        assert (sorted(table.hand() + table.hand(1)), table.told("pass_card", "card", seat=2)) == (cards, [None])
        return tuple(table.hand())

    assert {snatched(seed) for seed in range(8)} == {("left",), ("right",)}


def test_draw_doors_takes_the_top_door_cards(table):
    top = table.state.decks[DOORS][:-3:-1]
    do(table, term("draw_doors", 2))
    assert table.hand() == top


def test_draw_treasures_takes_the_top_treasures(table):
    top = table.state.decks[TREASURES][:-4:-1]
    do(table, term("draw_treasures", 3))
    assert table.hand() == top


def test_die_kills_the_player_who_was_caught(table):
    table.wear(1)
    table.fight(20, ability("bad_stuff", "die"))
    table.finish(1)
    assert ([player.dead for player in table.players], table.in_play()) == ([True, False, False], [])


@pytest.mark.parametrize(("roll", "stolen"), [(6, True), (5, False)])
def test_steal_takes_the_item_on_its_roll_or_costs_a_level(table, roll, stolen):
    rogue, fee = power(table, "theft", term("steal", least=6))
    hat = table.wear(seat=1)
    table.set_levels(5)
    table.load_dice(roll)
    table.play(rogue, hat, pay=fee)
    assert (hat in table.in_play(), hat in table.in_play(1), table.levels[0]) == (stolen, not stolen, 4 + stolen)


def test_aid_adds_to_the_chosen_side(table):
    table.fight(5)
    table.cast(table.oneshot("on_side", term("aid", 2)), "players")
    table.cast(table.oneshot("on_side", term("aid", 3)), "monsters")
    assert table.totals == (3, 8)


def test_rally_adds_to_the_player_for_this_fight(table):
    bard, fee = power(table, term("fight_power", n=1), term("rally", 4))
    table.fight(9)
    table.play(bard, pay=fee)
    assert table.totals == (5, 9)
    table.finish()
    assert table.strength() == 1


def test_stab_weakens_a_fighter(table):
    rogue, fee = power(table, term("fighter_power", n=1), term("stab", 4), seat=1)
    table.fight(9)
    table.play(rogue, 0, seat=1, pay=fee)
    assert table.totals == (-3, 9)


def test_banish_removes_a_monster_with_its_treasure(table):
    table.cast(table.oneshot("on_monster", "banish"), table.fight(9, treasures=2))
    assert (table.state.fight, table.hand()) == (None, [])


def test_charm_removes_a_monster_and_leaves_its_treasure_as_enhanced(table):
    ogre = table.fight(9, treasures=2)
    table.cast(table.lasting("enhancer", term("richer", 1)), ogre)
    table.cast(table.oneshot("on_monster", "charm"), ogre)
    assert (table.state.fight, len(table.hand())) == (None, 3)


def test_twin_adds_a_copy_with_the_same_bad_stuff(table):
    table.set_levels(5)
    ogre = table.fight(9, ability("bad_stuff", term("lose_levels", 1)))
    table.cast(table.oneshot("on_monster", "twin"), ogre)
    assert table.totals[1] == 18
    table.finish(1, 1)
    assert table.levels[0] == 3


def test_wander_adds_a_monster_from_the_hand(table):
    ogre, rat = table.give(table.monster(9)), table.fight(1)
    table.give(table.item())
    table.cast(table.oneshot("in_fight", "wander"))
    assert table.offers("bring") == {ogre}
    table.choose("bring", ogre)
    assert table.foes == [rat, ogre]


@pytest.mark.parametrize(("roll", "outcome"), [(3, "escape"), (2, "caught")])
def test_hasten_adds_to_the_roll(table, roll, outcome):
    before_roll(table, term("hasten", 2))
    table.finish(roll)
    assert table.told(outcome, "seat") == [0]


@pytest.mark.parametrize(("roll", "outcome"), [(6, "escape"), (5, "caught")])
def test_hinder_takes_from_the_roll(table, roll, outcome):
    before_roll(table, term("hinder", 1), seat=2)
    table.finish(roll)
    assert table.told(outcome, "seat") == [0]


def test_escape_gets_the_runner_away_with_no_roll(table):
    before_roll(table, "escape", seat=2)
    table.finish(1)
    assert (table.told("escape", "seat"), table.told("run_roll", "roll")) == ([0], [])


def test_reroll_replaces_the_roll(table):
    gambler, fee = power(table, term("run_power", n=1), "reroll")
    table.fight(20)
    table.run(2, 5)
    table.play(gambler, pay=fee)
    assert (table.told("run_roll", "roll"), table.told("escape", "seat")) == ([2, 5], [0])


def test_cancel_discards_the_answered_card_to_no_effect(table):
    veto, ogre = table.give(table.oneshot(term("answer", to="enhancer"), "cancel")), table.fight(5)
    muscles = table.cast(table.lasting("enhancer", term("raise_level", 5)), ogre, seat=1)
    table.play(veto)
    assert (table.totals[1], table.discards) == (5, [muscles, veto])
