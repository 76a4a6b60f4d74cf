from dataclasses import replace

import pytest

from qtgame.engine.errors import BadSetup
from qtgame.engine.words import ENGLISH
from qtgame.games.packs import Content, Faction, Goal, Marked, Pack, Piece
from qtgame.games.problems import refuse_errors, worded_by_name
from qtgame.games.registry import GAMES
from tests.content.tiny import TINY, unit
from tests.games.proving import base_content, base_pack, problems_of, shelf
from tests.games.scenarios.stage import Stage, at_least, story, term

TOLL = base_content("wuxia").cards["toll-on-the-water"]


def more(game, **fields):
    return Pack("more", game, {"en": "More"}, "1", "", "", expands=f"{game}-base", **fields)


def tiny_with(card):
    return replace(TINY, cards=[*TINY.cards, card])


def boulders(*cells):
    """On the smallest Scene. On the others they are out of the way."""
    spare = ("b2", "b4", "d2", "e5")
    return [Marked("el-boulder", [cell, other, other]) for cell, other in zip(cells, spare, strict=False)]


@pytest.mark.parametrize("game", GAMES)
def test_the_base_packs_have_none(game):
    assert problems_of(base_pack(game)) == []


YAK = unit("yak", 1)
FUSSY = replace(
    base_content("munchkin").cards["cone-of-authority"], abilities=[{"when": "always", "do": [term("only", who="orc")]}]
)


@pytest.mark.parametrize(
    ("pack", "where", "words"),
    [
        (tiny_with(replace(YAK, name={"en": " "})), ("cards", "yak", "name"), "It has no name."),
        (replace(TINY, name={}), ("pack", "tiny", "name"), "It has no name."),
        (tiny_with(replace(YAK, id="@scenario")), ("cards", "@scenario", "name"), "can't be empty or start with"),
        (tiny_with(unit("yak", 1, health=100)), ("cards", "yak", "health"), "“Health” must be a whole number from 1"),
        (tiny_with(unit("yak", 1001)), ("cards", "yak", "copies"), "“Copies” must be"),
        (tiny_with(unit("yak", 1, faction="geese")), ("cards", "yak", "faction"), "can't be “geese”"),
        (tiny_with(replace(YAK, icon="picture:lost")), ("cards", "yak", "icon"), "picture is not in the packs"),
        (more("munchkin", cards=[FUSSY]), ("cards", FUSSY.id, "ability0"), "“orc”, which is not in the packs"),
        (replace(TINY, cards=TINY.cards[1:]), ("cards", "tiny", ""), "“Herd” has too few common cards"),
        (replace(TINY, expands="lost"), ("pack", "tiny", "expands"), "“Tiny” expands “lost”, which is missing"),
        (
            more("wuxia", missions=[replace(TOLL, fixed=boulders("b3", "d3", "c2", "c4"))]),
            ("missions", TOLL.id, "scene5"),
            "can't be reached on the 5×5 Scene",
        ),
        (replace(TINY, scenarios=[story(Piece("hand", "yak", 0))]), ("scenarios", "story", "piece0"), "“yak”"),
        (replace(TINY, scenarios=[story(packs=["lost"])]), ("scenarios", "story", "packs"), "Unknown pack"),
        (
            more("wuxia", scenarios=[story(options={"monastery0": "crane", "monastery1": "crane"})]),
            ("scenarios", "story", "options"),
            "Two players can't both have",
        ),
    ],
    ids=lambda value: value[2] if isinstance(value, tuple) else "",
)
def test_an_error_names_its_field(pack, where, words):
    (problem,) = problems_of(pack)
    assert (problem.error, problem.section, problem.id, problem.field) == (True, *where)
    assert words in problem.worded(ENGLISH, Content([pack]))


@pytest.mark.parametrize(
    ("pack", "field", "words"),
    [
        (more("wuxia", removed=["snake", "snake-monastery"]), "", "can't seat 4 or more"),
        (tiny_with(replace(YAK, name={"en": "Yak"})), "name-ru", "no Russian name"),
        (replace(TINY, scenarios=[story(goals=[Goal(True, [at_least("babos", 0)])])]), "goal0", "before the first"),
    ],
)
def test_a_warning_leaves_a_pack_playable(pack, field, words):
    (problem,) = problems_of(pack)
    assert (problem.error, problem.field, words in str(problem.cause)) == (False, field, True)
    refuse_errors(GAMES[pack.game], [base_pack(pack.game), pack], shelf(pack))


def test_a_refusal_has_ids_for_a_command_and_names_for_a_window():
    pack = more("duel", factions=[Faction("geese", {"en": "Geese"}, "#ffffff", {})])
    with pytest.raises(BadSetup, match=r"“more” can't be played\. Faction “geese”") as refusal:
        refuse_errors(GAMES["duel"], [base_pack("duel"), pack], shelf(pack))
    assert worded_by_name(refusal.value, ENGLISH, None).startswith("“More” can't be played. Faction “Geese”")


def test_a_missions_scenery_is_on_the_scene_but_no_part_of_the_objective():
    scenery = [*boulders("c2"), Marked("el-gong", ["d4", "d4", "e4"])]
    pack = more("wuxia", missions=[replace(TOLL, fixed=scenery, laid=[])])
    stage = Stage(
        "wuxia",
        Piece("active", TOLL.id, 0),
        Piece("fighter", "", 0, "c1"),
        packs=[pack],
        seats=[{}, {"army": "opposes"}],
    )
    scene, options = stage.match.view(0).scene, stage.match.decision.options
    assert (scene.elements, scene.marked) == ({"c2": "el-boulder", "c3": "el-well", "d4": "el-gong"}, ("c3",))
    assert {option.args[1] for option in options if option.verb == "step"} == {"b1", "d1"}
