import pytest

from tests.games.munchkin.table import Table, ability, always, term


def level_card(table):
    return table.design("level", ability("on_player", term("gain_levels", 1)))


def aid(table, amount):
    return table.oneshot("on_side", term("aid", amount))


def seats_asked(table):
    return [seat for seat, _ in table.pass_until(lambda: table.prompt not in ("ask.fight", "ask.interfere"))]


@pytest.mark.rule("M25")
@pytest.mark.parametrize("target", [0, 1, 2])
def test_a_level_card_is_played_on_anyone_off_turn_too(table, target):
    card = table.cast(level_card(table), target, seat=1)
    assert (table.levels, table.discards) == ([1 + (seat == target) for seat in range(3)], [card])


@pytest.mark.rule("M25", "M27")
def test_a_level_card_can_turn_a_fight(table):
    table.fight(1)
    table.cast(level_card(table), 0)
    table.finish()
    assert table.levels[0] == 3


@pytest.mark.rule("M25")
def test_a_level_card_never_gives_the_winning_level(table):
    table.set_levels(9, 8, 9)
    table.cast(level_card(table))
    assert table.offers("player") == {1}
    table.choose("player", 1)
    table.give(level_card(table))
    assert table.playable() == set()


@pytest.mark.rule("M26")
def test_strength_is_level_plus_all_modifiers(table):
    table.set_levels(4)
    table.wear(3)
    table.put(table.lasting("race", term("stronger", 10)))
    table.put(table.lasting("curse", term("weaker", 1), lasts="lifted"))
    table.fight(5)
    table.cast(aid(table, 20), "players")
    assert table.totals == (36, 5)


@pytest.mark.rule("M26")
@pytest.mark.parametrize(("monster", "won"), [(3, True), (4, False), (5, False)])
def test_the_players_must_exceed_the_monsters(table, monster, won):
    table.set_levels(4)
    table.fight(monster)
    table.settle()
    assert (table.levels[0], table.prompt) == ((5, "ask.before_charity") if won else (4, "ask.flee"))


@pytest.mark.rule("M17", "M27")
@pytest.mark.parametrize("seat", [0, 1])
def test_nobody_in_a_fight_sells_equips_trades_or_lays_out_treasures(table, seat):
    table.wear(1, seat=seat, gold=1000)
    table.wear(1, seat=seat, equipped=False)
    table.wear(1, seat=2)
    table.give(table.item(5), seat)
    table.give(table.design("oneshot"), seat)
    table.fight(20)
    table.enlist(1)
    assert table.verbs(seat) == {"done"}


@pytest.mark.rule("M28")
def test_everyone_gets_a_chance_before_a_fight_is_settled():
    table = Table(5)
    table.set_levels(5)
    table.fight(1)
    assert sorted(seats_asked(table)) == [0, 1, 2, 3, 4]


@pytest.mark.rule("M28")
@pytest.mark.parametrize("change", ["one-shot", "curse", "drop", "undead", "hireling"])
def test_everyone_gets_another_chance_after_each_change(table, change):
    table.fight(20, always("undead"))
    match change:
        case "one-shot":
            table.cast(aid(table, 1), "monsters", seat=2)
        case "curse":
            table.cast(table.curse("lose_class"), 0, seat=2)
        case "drop":
            table.choose("drop", table.put(table.design("race"), seat=2), seat=2)
        case "undead":
            table.choose("join", table.give(table.lasting("monster", "undead"), seat=2), seat=2)
        case "hireling":
            table.lay(table.give(table.design("hireling"), seat=2), seat=2)
    assert sorted(seats_asked(table)) == [0, 1, 2]


@pytest.mark.rule("M28")
def test_a_fighter_who_has_passed_can_still_answer_interference(table):
    table.set_levels(3)
    table.fight(2)
    table.cast(aid(table, 5), "monsters", seat=2)
    table.cast(aid(table, 5), "players")
    assert {1, 2} <= set(seats_asked(table))
    assert table.levels[0] == 4


@pytest.mark.rule("M28")
@pytest.mark.parametrize(("order", "level"), [(1, 1), (-1, 2)])
def test_cards_take_effect_in_the_order_played(table, order, level):
    table.fight(20)
    for card in [level_card(table), table.curse(term("lose_levels", 1))][::order]:
        table.cast(card, 0, seat=1)
    assert table.levels[0] == level


@pytest.mark.rule("M28")
@pytest.mark.parametrize(("options", "seconds"), [({}, 0), ({"timed": True}, 2.6)])
def test_people_have_as_long_as_they_like_unless_the_window_is_timed(options, seconds):
    table = Table(**options)
    table.fight(1)
    table.skip_to("ask.interfere")
    assert table.decision.chance.seconds == seconds


@pytest.mark.rule("M29")
@pytest.mark.parametrize("kind", ["race", "class"])
@pytest.mark.parametrize(("rule", "change"), [("hates", 4), ("fears", -4)])
@pytest.mark.parametrize(("seats", "times"), [((), 0), ((2,), 0), ((0,), 1), ((1,), 1), ((0, 1), 1)])
def test_a_bonus_against_a_race_or_class_covers_the_helper_and_counts_once(table, kind, rule, change, seats, times):
    role = table.design(kind)
    for seat in seats:
        table.put(role, seat)
    table.fight(10, always(term(rule, 4, who=role)))
    table.enlist(1)
    assert table.totals[1] == 10 + change * times


@pytest.mark.rule("M29")
def test_bonuses_against_different_races_add_up(table):
    gnome, orc = table.put(table.design("race")), table.put(table.design("race"), seat=1)
    table.fight(10, always(term("hates", 4, who=gnome), term("hates", 3, who=orc)))
    table.enlist(1)
    assert table.totals[1] == 17


@pytest.mark.rule("M29")
@pytest.mark.parametrize(("levels", "strength"), [((1, 1), 10), ((5, 1), 14), ((1, 5), 14), ((5, 5), 14)])
def test_a_bonus_against_levels_covers_the_helper_too(table, levels, strength):
    table.set_levels(*levels)
    table.fight(10, always(term("tougher", 4), only_if=[term("level_at_least", n=5)]))
    table.enlist(1)
    assert table.totals[1] == strength


@pytest.mark.rule("M29")
def test_a_bonus_against_the_fighter_and_another_against_the_helper_both_count(table):
    table.set_levels(1, 5)
    table.put(table.design("race"), seat=1)
    against_veterans = always(term("tougher", 4), only_if=[term("level_at_least", n=5)])
    table.fight(10, against_veterans, always(term("tougher", 3), only_if=["human"]))
    table.enlist(1)
    assert table.totals[1] == 17


@pytest.mark.rule("M29")
def test_a_conditional_bonus_against_a_race_looks_at_the_helper_who_is_of_it(table):
    table.set_levels(1, 5)
    gnome = table.put(table.design("race"), seat=1)
    table.fight(10, always(term("hates", 4, who=gnome), only_if=[term("level_at_least", n=5)]))
    table.enlist(1)
    assert table.totals[1] == 14


@pytest.mark.rule("M29")
def test_one_monsters_special_rule_covers_the_whole_fight(table):
    table.set_levels(2, 3)
    table.wear(5)
    table.wear(5, seat=1)
    table.fight(20)
    table.enlist(1)
    table.cast(aid(table, 4), "players")
    assert table.totals == (19, 20)
    judge = table.give(table.lasting("monster", "level_only"), seat=2)
    table.cast(table.oneshot("in_fight", "wander"), seat=2)
    table.choose("bring", judge)
    assert table.totals == (5, 21)
    table.cast(table.oneshot("on_monster", "banish"), judge)
    assert table.totals == (19, 20)


@pytest.mark.rule("M34")
@pytest.mark.parametrize(("levels", "treasures"), [(1, 1), (2, 4)])
def test_a_lone_kill_gives_its_levels_and_its_treasures_face_down(table, levels, treasures):
    table.set_levels(5)
    table.fight(1, levels=levels, treasures=treasures)
    table.events.clear()
    table.finish()
    assert (table.levels[0], len(table.hand())) == (5 + levels, treasures)
    assert not [event for event in table.events if event.reaches(1) and event.args.get("card") in table.hand()]


@pytest.mark.rule("M34")
def test_nothing_is_given_until_the_whole_fight_is_over(table):
    table.set_levels(5)
    rat = table.fight(1, treasures=2)
    table.cast(table.oneshot("on_monster", "twin"), rat, seat=1)
    table.cast(table.oneshot("on_monster", "charm"), rat)
    table.choose("done", seat=0)
    table.choose("done", seat=1)
    assert (table.levels[0], table.hand()) == (5, [])
    table.choose("done", seat=2)
    assert (table.levels[0], len(table.hand())) == (6, 4)


@pytest.mark.rule("M34")
def test_a_monsters_own_text_for_being_killed_applies_too(table):
    table.set_levels(5)
    table.fight(1, ability("killed", term("gain_levels", 1)))
    table.finish()
    assert (table.levels[0], len(table.hand())) == (7, 1)


@pytest.mark.rule("M34")
@pytest.mark.parametrize(("condition", "helped"), [("alone", False), ("helped", True)])
def test_a_monsters_text_for_being_killed_knows_whether_there_was_a_helper(table, condition, helped):
    table.set_levels(1 if helped else 2)
    table.fight(1, ability("killed", term("draw_doors", 3), only_if=[condition]), treasures=0)
    if helped:
        table.enlist(1)
    table.finish()
    assert len(table.hand()) == 3


@pytest.mark.rule("M34")
def test_the_monsters_and_the_cards_played_are_discarded_after_a_kill(table):
    rat = table.fight(1)
    played = [table.cast(aid(table, 9), "players"), table.cast(table.lasting("enhancer", term("raise_level", 5)), rat)]
    table.finish()
    assert (table.state.fight, sorted(table.discards)) == (None, sorted([rat, *played]))
