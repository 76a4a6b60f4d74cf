"""Every card, room face and row of the search table in the base pack is played, and does something of its own.

Each clause is tried twice on a stage that is set for it: as written, and with that one clause left out.
"""

from dataclasses import replace

import pytest

from qtgame.effects.running import Apply
from qtgame.engine.messages import total
from qtgame.games.adventurer.character import free_hireling, hand_limit
from qtgame.games.adventurer.combat import least_roll, levels_for, treasures
from qtgame.games.quest.baggage import backpack_size
from qtgame.games.quest.designs import SIZES
from qtgame.games.quest.dungeon import LINKS, beyond
from qtgame.games.quest.kinds import KINDS
from qtgame.games.quest.rooms import fits
from qtgame.games.quest.rummaging import refuse_search, search_parts
from qtgame.games.quest.steps import link_costs
from tests.games.quest.table import (
    EAST,
    EAST2,
    EAST3,
    NORTH,
    NORTH_EAST,
    ROOM_KINDS,
    Table,
    always,
    base_pack,
    setup_for,
    stock,
    term,
)

PARTS = base_pack().all_cards()
ROLES = [replace(each, copies=0, abilities=[]) for each in PARTS if each.kind in ("race", "class")]
IN_PLAY = ("item", "race", "class", "hireling", "curse")
COVERED = set()


def op(clause):
    return clause if isinstance(clause, str) else clause["op"]


def each_card(*kinds):
    COVERED.update(kinds)
    return pytest.mark.parametrize("card", [card for card in PARTS if card.kind in kinds], ids=lambda card: card.id)


def each_clause(standing):
    cases = [
        pytest.param(card, index, action, id=f"{card.id}-{index}-{op(clause)}")
        for card in PARTS
        for index, ability in enumerate(card.abilities)
        for action, clause in enumerate(ability["do"])
        if (op(ability["when"]) == "always") == standing and card.kind != "attachment"
    ]
    COVERED.update(case.values[0].kind for case in cases)
    return pytest.mark.parametrize(("card", "index", "action"), cases)


def blanks_of(*clauses):
    """What the clauses name, and by its op the bound of each condition."""
    found = {}
    for clause in [each for each in clauses if isinstance(each, dict)]:
        found |= clause | {clause["op"]: clause.get("n")}
    return found


def stage(card, index, action, with_role=True):
    """Seat 0 has something of everything to lose, and whatever the clause asks about. A gang waits next door.

    The card is there as "it": in play, in hand, on the map, as the room of the gang, or as the whole search table.
    """
    ability = card.abilities[index]
    wants = blanks_of(ability["do"][action], *ability.get("if", []))
    finds = [replace(each, copies=0) for each in stock() if each.kind == "find"] if card.kind == "find" else []
    quest = Table(parts=[*ROLES, *finds])
    quest.set_levels(wants.get("level_at_most") or wants.get("level_at_least") or wants.get("level") or 8)
    quest.set_health(wants.get("health_at_least") or wants.get("health_at_most") or 4 - (card.kind != "monster"))
    quest.set_gold(5000)
    quest.stand(EAST, EAST)
    quest.rooms(EAST2, EAST3, NORTH, NORTH_EAST)
    for slot in ("head", "armour", "feet", "one_hand"):
        quest.wear(1, slot=slot, gold=300, keyword=wants.get("keyword", "none"))
    quest.wear(1, always(term("stronger", 1), only_if=["undead"]), size="big")
    quest.wear(1, size="big", equipped=False)
    quest.put(quest.oneshot("on_side", term("aid", 1), name="potion"))
    quest.put(quest.design("curse", lasts="lifted"))
    for name in [wants["who"]] * with_role if "who" in wants else [quest.design("race"), quest.design("class")]:
        quest.put(name)
    for seat in (0, 1):
        quest.give_blanks(3, seat)
    quest.bury(quest.monster(1))
    size = next((wants[blank] for blank in ("size", "sort") if wants.get(blank) in SIZES), "small")
    undead = wants.get("sort") == "undead" or "undead" in map(op, ability.get("if", []))
    quest.lurk(EAST2, 20, *[always("undead")] * undead, size=size, treasures=3, name="foe")
    return quest


def bring_in(quest, card, abilities, in_play):
    kind = "room" if card.kind in ROOM_KINDS else card.kind
    figures = {"floor": "flagstones"} if kind == "room" else card.figures
    name = quest.design(kind, *abilities, name="it", copies=int(kind in ("room", "find")), **figures)
    if kind == "room":
        quest.room(EAST2, face=name)
    elif kind == "monster":
        quest.post(name, EAST2)
    elif kind == "enhancer" and in_play:
        quest.post(quest.monster(20, treasures=3), EAST2, cards=[name])
    elif kind != "find":
        (quest.put if in_play else quest.give)(name)


def sights(quest):
    """All that a standing rule can change."""
    sized = [quest.stack(quest.monster(1, size=size)) for size in SIZES]
    play = quest.adventure
    seen = [quest.steps(), hand_limit(play, 0), backpack_size(play, 0), link_costs(play, 0), free_hireling(play, 0)]
    seen += [total(search_parts(play, 0, EAST2)), refuse_search(play, 0, EAST2)]
    seen += [fits(play, name, EAST2) for name in sized]
    quest.go(EAST2)
    quest.skip_to("ask.fight")
    quest.play("potion", "players")
    for _ in range(2):
        play = quest.adventure
        seen += [quest.totals, quest.dice, quest.tally.wins_ties, treasures(play), levels_for(play, 1)]
        seen += [quest.offers("ask_help"), *[least_roll(play, 0, foe) for foe in quest.state.fight.foes]]
        if quest.offers("ask_help"):
            quest.enlist(1)
    return seen


def test_each_kind_of_card_has_a_test_here():
    assert set(KINDS) == COVERED


def test_only_items_monsters_and_fixtures_may_have_no_text():
    assert {card.kind for card in PARTS if not card.abilities} <= {"item", "monster", "link", "find", "boss"}


@each_clause(standing=True)
def test_each_standing_rule_makes_a_difference(card, index, action):
    def seen(abilities, with_role):
        quest = stage(card, index, action, with_role)
        bring_in(quest, card, abilities, in_play=True)
        for rule in [rule for each in card.abilities for rule in each["do"] if op(rule) == "only"]:
            if rule is not card.abilities[index]["do"][action]:
                quest.put(rule["who"])
        if op(card.abilities[index]["do"][action]) == "at_home":
            quest.room(EAST2, always(term("weaker", 1)))
        return sights(quest)

    ability = card.abilities[index]
    rest = ability["do"][:action] + ability["do"][action + 1 :]
    without = card.abilities[:index] + [ability | {"do": rest}] * bool(rest) + card.abilities[index + 1 :]
    assert any(seen(card.abilities, with_role) != seen(without, with_role) for with_role in (True, False))


def play_when_offered(quest, when, index):
    """Through a turn with a lost fight, until the card or its power can be used."""
    if op(when) == "answer":
        quest.go(EAST2)
        harm = {
            "curse": (quest.curse("sink"), 0),
            "oneshot": (quest.oneshot("on_player", "sink"), 0),
            "enhancer": (quest.lasting("enhancer", term("raise_level", 1)), "foe"),
        }
        quest.cast(*harm[when["to"]], seat=1)
    while quest.decision.seat != 0 or ("it", index) not in quest.offers("play"):
        assert quest.state.active == 0, "it was never offered"
        quest.load_dice(3, 3, 3)
        verb, args = ("walk", [EAST2]) if quest.prompt == "ask.steps" and quest.steps() else quest.decision.options[0]
        quest.choose(verb, *args)
    quest.load_dice(*[6] * 9)
    quest.play("it", index=index)


def set_off(quest, card, index):
    """All rolls are sixes, which pass a d6 test, and a d10 test at Level 8."""
    when = card.abilities[index]["when"]
    quest.load_dice(*[6] * 30)
    if card.kind == "monster":
        quest.put(quest.lasting("curse", term("slow" if op(when) == "bad_stuff" else "fleet", 9), lasts="lifted"))
        quest.go(EAST2)
        quest.skip_to("ask.fight")
        quest.cast(quest.lasting("enhancer", term("frailer" if op(when) == "killed" else "tougher", 99)), "foe")
        quest.finish()
    elif card.kind == "find":
        quest.act("search")
    elif card.kind in ROOM_KINDS:
        quest.state.monsters = ()
        quest.go(EAST2)
        if op(when) != "entered":
            quest.act("deal", index)
    else:
        play_when_offered(quest, when, 0 if card.kind == "curse" else index)
    quest.pass_until(
        lambda: not quest.state.playing and quest.state.effect is None and quest.prompt not in ("ask.aim", "ask.pay")
    )
    return replace(quest.state, dice=None)


@each_clause(standing=False)
@pytest.mark.patches_rules
def test_each_action_changes_the_game(monkeypatch, card, index, action):
    def outcome():
        quest = stage(card, index, action)
        bring_in(quest, card, card.abilities, in_play=card.kind in IN_PLAY and card.kind != "curse")
        return set_off(quest, card, index)

    def unless_it_is_this_one(frame, play, run=Apply.run):
        if (frame.act.source.card, frame.act.ability, frame.act.action) != ("it", index, action):
            run(frame, play)

    first = outcome()
    assert first == outcome(), "the stage itself is not repeatable"
    monkeypatch.setattr(Apply, "run", unless_it_is_this_one)
    assert first != outcome()


@each_card("monster")
def test_a_monster_is_met_at_its_level_and_killed_for_its_levels_and_treasures(quest, card):
    quest.set_levels(5)
    quest.explore(EAST, card.id)
    quest.skip_to("ask.fight")
    assert quest.tally.monsters.parts[0][1:] == (card.figures["level"], card.id)
    quest.cast(quest.lasting("enhancer", term("frailer", 99)), card.id)
    quest.finish()
    assert (quest.levels[0], card.id in quest.discards) == (5 + card.figures["levels"], True)
    assert quest.view().players[0].backs[1] >= card.figures["treasures"]


@each_card("item")
def test_an_item_is_laid_out_adds_its_bonus_and_helps_to_buy_a_level(quest, card):
    for rule in [rule for ability in card.abilities for rule in ability["do"] if op(rule) == "only"][:1]:
        quest.put(rule["who"])
    before = quest.strength()
    quest.lay(quest.give(card.id))
    assert (quest.equipped(), quest.strength() >= before + card.figures["bonus"]) == ([card.id], True)
    assert card.figures["bonus"] or card.abilities
    quest.set_gold(1000)
    quest.buy(1, card.id)
    assert quest.gold[0] == min(card.figures["gold"], 1000)


@each_card("race", "class", "hireling")
def test_a_race_class_or_hireling_is_laid_out(quest, card):
    quest.lay(quest.give(card.id))
    assert quest.in_play() == [card.id]


@each_card("curse")
def test_a_curse_stays_with_its_victim_only_if_it_lasts(quest, card):
    quest.cast(card.id, 1)
    quest.skip_to("ask.steps")
    assert card.id in (quest.discards if card.figures["lasts"] == "now" else quest.in_play(1))


@each_card("enhancer")
def test_an_enhancer_stays_with_an_unbeaten_monster(quest, card):
    troll = quest.fight(50)
    quest.cast(card.id, troll, seat=1)
    quest.finish()
    assert quest.standee(troll).cards == (card.id,)


@each_card("attachment")
def test_an_attachment_makes_room_for_one_more(quest, card):
    quest.wear(1, slot="head")
    second_hat = quest.wear(1, slot="head", equipped=False)
    for kind in ("race", "class"):
        quest.put(quest.lasting(kind, term("stronger", 1)))
    quest.lay(quest.give(card.id))
    if quest.prompt == "ask.cheat":
        quest.choose("item", second_hat)
    for kind in ("race", "class"):
        quest.lay(quest.give(quest.lasting(kind, term("stronger", 1))))
    assert quest.strength() == 5


@each_card("room")
def test_a_face_is_explored_and_its_monster_follows_its_arrows(quest, card):
    quest.stand(EAST)
    quest.box(quest.base_face(card.id))
    colour = PARTS.index(card) % 6
    snail = quest.monster(50, movement="plodder")
    quest.explore(EAST2, snail)
    quest.finish()
    quest.rooms(*[beyond(EAST2, side) for side in range(4)])
    quest.end_turn(colour)
    assert quest.dungeon.room(EAST2).card == card.id
    assert quest.where(snail) == beyond(EAST2, "NESW".index(card.arrows[colour]))


@each_card("find")
def test_a_row_of_the_search_table_comes_up_on_its_number(card):
    rows = [each for each in PARTS if each.kind == "find"]
    quest = Table(parts=[*[replace(each, copies=0) for each in stock() if each.kind == "find"], *rows])
    quest.stand(quest.room(EAST, always(term("keen", card.figures["roll"] + 1), term("careless", 2))))
    quest.search(1)
    assert quest.told("search", "card") == [card.id]


@each_card("link")
def test_a_link_is_in_the_box(card):
    assert setup_for(PARTS, 2).rules.links[LINKS.index(card.figures["link"])] == card.copies > 0


@each_card("boss")
def test_the_plain_boss_is_met_when_the_monsters_run_out(card):
    quest = Table(parts=[replace(each, copies=0) for each in stock() if each.kind == "boss"] + [card])
    quest.set_levels(10)
    quest.state.decks[0].clear()
    quest.act("boss")
    assert (quest.foes, quest.totals[1]) == ([card.id], 20)
