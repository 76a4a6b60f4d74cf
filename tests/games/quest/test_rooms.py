"""Q10–Q12: what rooms do, deals and searches. Each of a room's standing rules is in `test_standing_rules.py`."""

import pytest

from qtgame.games.quest.dungeon import ENTRANCE
from tests.games.quest.table import EAST, EAST2, Table, ability, always, card, term

TOLL = ability("entered", term("lose_gold", gold=100))


@pytest.mark.rule("Q10")
@pytest.mark.parametrize(("level", "strength"), [(3, 5), (4, 4)])
def test_a_room_may_favour_some_levels(quest, level, strength):
    quest.set_levels(level)
    quest.room(EAST, always(term("stronger", 2), only_if=[term("level_at_most", n=3)]))
    quest.fight(5)
    assert quest.totals == (strength, 5)


@pytest.mark.rule("Q10", "Q25")
def test_a_rooms_bonus_goes_to_each_fighter_that_it_fits_and_only_in_that_room(quest):
    elf = quest.put(quest.design("race"), seat=1)
    quest.room(EAST, always(term("favours", 3, who=elf), term("stronger", 1)))
    quest.fight(9)
    quest.enlist(1)
    assert quest.totals[0] == (1 + 1) + (1 + 1 + 3)
    quest.finish(6, 6, 1)
    quest.fight(9, cell=EAST2)
    assert quest.totals[0] == 2


@pytest.mark.rule("Q10")
def test_a_room_acts_on_entering_once_a_turn(quest):
    quest.room(EAST, TOLL)
    for cell in (EAST, ENTRANCE, EAST):
        quest.go(cell)
    assert quest.gold[0] == 200
    quest.next_turn(3)
    assert quest.gold[0] == 200
    quest.go(ENTRANCE)
    quest.go(EAST)
    assert quest.gold[0] == 100


@pytest.mark.rule("Q10", "Q7")
def test_a_room_acts_on_its_explorer_before_the_fight(quest):
    quest.box(quest.face(TOLL))
    quest.explore(EAST)
    assert (quest.gold[0], quest.prompt) == (200, "ask.fight")


@pytest.mark.rule("Q10")
def test_a_room_does_not_act_on_a_helper_or_on_a_retreat(quest):
    quest.room(EAST, TOLL)
    quest.room(EAST2, TOLL)
    quest.fight(20)
    quest.enlist(1)
    quest.load_dice(1, 1, 6, 6, 6)
    quest.skip_to("ask.retreat")
    quest.choose("room", EAST2)
    assert (quest.cells[:2], quest.gold[:2]) == ([EAST2, EAST], [200, 300])


@pytest.mark.rule("Q10", "Q29")
def test_an_explorer_killed_by_the_room_leaves_its_monster_unfought(quest):
    quest.set_health(1)
    quest.box(quest.face(ability("entered", term("hurt", 1))))
    quest.explore(EAST)
    quest.end_turn()
    assert (quest.health[0], len(quest.gang(EAST)), quest.told("fight", "seat")) == (0, 1, [])


@pytest.mark.rule("Q11")
def test_a_deal_costs_a_step_and_its_price_and_may_be_repeated(quest):
    quest.stand(quest.room(EAST, ability(term("deal", gold=120), term("draw_treasures", 1))))
    quest.act("deal", 0)
    quest.act("deal", 0)
    assert (quest.steps(), quest.gold[0], quest.hand_sizes[0]) == (1, 60, 2)
    assert "deal" not in quest.verbs(0)


@pytest.mark.rule("Q11", "Q12")
def test_deals_and_searches_need_a_step(quest):
    quest.room(EAST, ability("free_deal", term("draw_treasures", 1)))
    quest.put(quest.lasting("class", term("slower", 2)))
    quest.go(EAST)
    assert quest.verbs(0).isdisjoint({"deal", "search"})


@pytest.mark.rule("Q11", "Q12", "Q13")
def test_deals_searches_and_picking_up_need_a_room_free_of_monsters(quest):
    quest.stand(quest.room(EAST, ability("free_deal", term("draw_treasures", 1))))
    quest.litter(EAST, gold=100)
    assert quest.verbs(0) >= {"deal", "search", "pick_up"}
    quest.fight(20, cell=EAST2)
    quest.lurk(EAST)
    quest.finish(1, 6, 6)
    quest.cast(quest.trick("own_turn", term("gain_steps", 1)))
    assert (quest.cells[0], quest.steps()) == (EAST, 1)
    assert quest.verbs(0).isdisjoint({"deal", "search", "pick_up"})


@pytest.mark.rule("Q11")
def test_the_entrance_heals_one_health_a_step_up_to_four(quest):
    quest.set_health(2)
    quest.act("deal", 0)
    assert (quest.health[0], quest.steps()) == (3, 2)
    quest.act("deal", 0)
    assert (quest.health[0], "deal" in quest.verbs(0)) == (4, False)


@pytest.mark.rule("Q11")
def test_a_deal_that_pays_its_step_back_stops_after_nine(quest):
    quest.stand(quest.room(EAST, ability("free_deal", term("gain_steps", 1), term("gain_gold", gold=10))))
    for _ in range(9):
        quest.act("deal", 0)
    assert (quest.gold[0], "deal" in quest.verbs(0)) == (390, False)


@pytest.mark.rule("Q12")
@pytest.mark.parametrize(
    ("roll", "gold", "cards", "monsters", "finds"),
    [(1, 300, 0, 1, 0), (2, 300, 0, 0, 0), (3, 300, 0, 0, 0), (4, 400, 0, 0, 1), (5, 400, 0, 0, 1), (6, 300, 1, 0, 1)],
)
def test_a_search_costs_a_step_and_gives_what_the_table_says(quest, roll, gold, cards, monsters, finds):
    quest.stand(EAST)
    quest.search(roll, 3)
    assert (quest.steps(), quest.gold[0], quest.hand_sizes[0], len(quest.gang(EAST))) == (2, gold, cards, monsters)
    assert quest.dungeon.room(EAST).finds == finds


@pytest.mark.rule("Q12")
def test_a_find_ransacks_the_room_and_a_second_loots_it_out_for_everyone(quest):
    quest.stand(EAST, EAST)
    for roll in (4, 5, 6):
        quest.search(roll)
    assert quest.told("search", "result") == [4, 3, 4]
    assert quest.gold[0] == 500
    quest.end_turn()
    assert "search" not in quest.verbs(1)


@pytest.mark.rule("Q12")
@pytest.mark.parametrize(("rule", "roll", "row"), [("keen", 6, "find-treasure"), ("careless", 1, "find-monster")])
def test_a_result_off_either_end_of_the_table_takes_its_nearest_row(quest, rule, roll, row):
    quest.stand(quest.room(EAST, always(term(rule, 5))))
    quest.search(roll)
    assert quest.told("search", "card") == [row]


@pytest.mark.rule("Q12")
def test_the_entrance_cannot_be_searched_even_by_one_whom_rooms_do_not_bind(quest):
    quest.put(quest.lasting("class", "at_home"))
    assert "search" not in quest.verbs(0)


@pytest.mark.rule("Q12")
def test_a_later_row_of_the_search_table_stands_in_place_of_one_with_the_same_number():
    quest = Table(parts=[card("a-purse", "find", ability("found", term("gain_gold", gold=700)), copies=1, roll=4)])
    quest.stand(EAST)
    quest.search(4)
    assert quest.gold[0] == 1000
