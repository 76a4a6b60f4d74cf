from dataclasses import replace

from qtgame.games.packs import HEAD, Goal, Marked, Piece
from qtgame.games.references import mentions, renamed, users_of
from qtgame.games.registry import GAMES
from tests.content.tiny import TINY
from tests.games.proving import base_content, base_pack
from tests.games.scenarios.stage import event, story, term

DUEL, WUXIA = GAMES["duel"], GAMES["wuxia"]


def tale(ram="ram", herd="herd", pack="tiny"):
    return story(
        Piece("hand", ram, 0),
        Piece("collector", place="a0"),
        options={"faction1": herd},
        packs=[pack],
        goals=[Goal(True, [term("fields", who="you", card=ram)])],
        events=[event("start", term("fetch", card=ram), only_if=[term("lacks", who="you", card=ram)])],
    )


def test_a_scenario_follows_a_card_a_faction_and_a_pack_each_within_its_own_section():
    assert renamed(DUEL, tale(), "cards", str.upper) == tale(ram="RAM")
    assert renamed(DUEL, tale(), "factions", str.upper) == tale(herd="HERD")
    assert renamed(DUEL, tale(), HEAD, str.upper) == tale(pack="TINY")


def test_a_mission_mentions_its_elements_and_a_village_its_neighbours():
    cards = base_content("wuxia").cards
    mission = replace(cards["toll-on-the-water"], fixed=[Marked("el-gong", [])], laid=["el-cart"])
    assert mentions(WUXIA, mission, "cards") == {"el-well", "el-gong", "el-cart"}
    assert mentions(WUXIA, replace(cards["far-reeds"], roads=["big-fish"]), "villages") == {"big-fish"}


def test_an_ability_mentions_the_cards_in_its_blanks():
    users = users_of(GAMES["quest"], base_pack("quest"), "cards", {"bouncer"})
    assert ("rooms", "gym") in [(section, part.id) for section, part in users]


def test_the_users_of_a_picture_include_the_pack_and_its_factions():
    herd = replace(TINY.factions[0], icons={"emblem": "picture:a"})
    cards = [replace(TINY.cards[0], icon="picture:a"), *TINY.cards[1:]]
    pack = replace(TINY, backs={"unit": {"icon": "picture:a"}}, factions=[herd], cards=cards)
    users = [(section, part.id) for section, part in users_of(DUEL, pack, "pictures", {"picture:a"})]
    assert users == [(HEAD, "tiny"), ("factions", "herd"), ("cards", "ram")]


def test_a_broken_card_is_left_as_it_is():
    broken = replace(TINY.cards[0], abilities=[{"when": 5, "do": [None, {"op": ["x"]}, {"op": "damage"}]}])
    assert renamed(DUEL, broken, "cards", str.upper) == broken
