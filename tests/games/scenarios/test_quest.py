import pytest

from qtgame.games.packs import Piece
from qtgame.games.quest.dungeon import ENTRANCE, cell_at
from tests.games.scenarios.stage import Stage, at_least, event, faults_of, holds, term

EAST, WEST, NORTH = cell_at(1, 0), cell_at(-1, 0), cell_at(0, -1)
BUNNY, BARE = "dust-bunny", {"treasures": 0, "interventions": 0}
GYM, CHAPEL = Piece("room", "gym", place="1,0"), Piece("room", "chapel", place="-1,0")
MAP = [GYM, CHAPEL, Piece("hero", "", 0, "1,0"), Piece("monster", BUNNY, 1, "-1,0")]
STEPPING = {"figures": {"phase": "steps"}}


def test_everything_starts_where_it_is_put():
    stage = Stage(
        "quest",
        Piece("room", "gym", place="1,0", figures={"turn": 3, "finds": 1}),
        *MAP[1:],
        Piece("enhancer", "hangry", place="-1,0"),
        *[Piece("dropped", "colander", place="1,0"), Piece("gold", place="1,0", figures={"gold": 700})],
        *[Piece("locked", place="0,0/1,0"), Piece("wall", place="1,0/2,0"), Piece("hidden", place="1,-1/1,0")],
        Piece("passage", place="-1,0/0,0"),
        *[
            Piece("hand", "snowball", 0),
            Piece("in_play", "guide", 0),
            Piece("discards", "goose"),
            Piece("deck", "lab-rat"),
        ],
        seats=[BARE | {"level": 6, "health": 2, "gold": 50}, {"treasures": 1, "interventions": 2}],
        figures={"phase": "steps", "spent": 2},
    )
    state, own, dungeon = stage.state, stage.players[0], stage.state.dungeon
    room, (monster,), hero = dungeon.room(EAST), state.monsters, state.heroes[0]
    assert (room.card, room.turn, room.finds, room.gold, room.items) == ("gym", 3, 1, 700, ("colander",))
    assert [dungeon.link(EAST, side) for side in range(4)] == ["hidden", "wall", "door", "locked"]
    assert dungeon.link(ENTRANCE, 3) == "passage"
    assert (monster.card, monster.cell, monster.colour, monster.cards) == (BUNNY, WEST, 1, ("hangry",))
    assert (hero.cell, hero.health, hero.spent, own.level, own.gold) == (EAST, 2, 2, 6, 50)
    assert (own.hand, own.things[0].card) == (["snowball"], "guide")
    assert (state.discards[0], state.decks[0][-1], state.heroes[1].cell) == (["goose"], "lab-rat", ENTRANCE)
    assert stage.match.view(0).players[1].backs == (0, 1, 2)


def test_the_next_rooms_are_found_in_order_even_both_faces_of_one_tile():
    stage = Stage("quest", Piece("next_room", "chapel"), Piece("next_room", "gym"), seats=[{"level": 9}] * 2)
    for seat, cell in enumerate((NORTH, EAST)):
        stage.wait_for(seat, "ask.steps").choose("explore", cell)
    assert stage.told("explore", "card") == ["chapel", "gym"]


def test_a_room_or_a_monster_can_be_laid_more_often_than_it_is_printed():
    stage = Stage("quest", GYM, Piece("room", "gym", place="2,0"), *[Piece("monster", BUNNY, 0, "2,0")] * 3)
    assert ([room.card for room in stage.state.dungeon.rooms[1:]], stage.count(BUNNY)) == (["gym", "gym"], 3)


@pytest.mark.parametrize("seat", [0, 1, 2])
@pytest.mark.parametrize(("phase", "drawn"), [("draw", 1), ("steps", 0)])
def test_it_starts_in_any_phase_of_any_turn(seat, phase, drawn):
    stage = Stage("quest", seats=[BARE] * 3, figures={"phase": phase}, starter=seat)
    stage.wait(lambda: stage.asked[1] == "ask.steps")
    assert (stage.asked[0], len(stage.players[seat].hand)) == (seat, drawn)


@pytest.mark.parametrize(("op", "n"), [("health", 2), ("gold", 450)])
def test_what_is_counted(op, n):
    seats = [{"health": 2, "gold": 450}, {}]
    assert [holds("quest", at_least(op, k), seats=seats) for k in (n, n + 1)] == [True, False]


@pytest.mark.parametrize(
    ("op", "true", "false"),
    [
        ("stands_in", {"who": "you", "room": "gym"}, {"who": "you", "room": "chapel"}),
        ("dead", {"who": "a_rival"}, {"who": "you"}),
        ("gone", {"card": "goose"}, {"card": BUNNY}),
        ("few_monsters", {"n": 1}, {"n": 0}),
        ("explored", {"n": 3}, {"n": 4}),
    ],
)
def test_conditions(op, true, false):
    seats = [{}, {"health": 0}]
    assert [holds("quest", term(op, **blanks), *MAP, seats=seats) for blanks in (true, false)] == [True, False]


def opened_by(*actions):
    return Stage("quest", *MAP, seats=[BARE, BARE], events=[event("start", *actions)], **STEPPING)


def test_a_monster_is_unleashed_only_in_a_room_that_is_on_the_map():
    stage = opened_by(term("unleash", card="goose", room="chapel"), term("unleash", card="lab-rat", room="crypt"))
    assert [(each.card, each.cell) for each in stage.state.monsters] == [(BUNNY, WEST), ("goose", WEST)]


def test_an_event_uses_the_verbs_of_cards():
    stage = opened_by(term("bruise", amount=2), term("heal", amount=1), term("gain_gold", gold=200), "send_home")
    hero = stage.state.heroes[0]
    assert (hero.health, hero.cell, stage.players[0].gold) == (3, ENTRANCE, 500)


@pytest.mark.parametrize(
    ("pieces", "field", "cause"),
    [
        ([Piece("wall", place="0,0/1,0")], "piece0", "can't be reached"),
        ([Piece("room", "crypt", place="5,5")], "piece1", "can't be reached"),
        ([Piece("monster", BUNNY, 0, "0,0")], "piece1", "can't be on “0,0”"),
        ([Piece("enhancer", "hangry", place="1,0")], "piece1", "needs a monster"),
        ([Piece("hand", BUNNY, 0)], "piece1", "wrong kind"),
    ],
)
def test_a_misplaced_piece_is_a_fault(pieces, field, cause):
    assert cause in faults_of("quest", GYM, *pieces)[field]


def test_someone_must_start_alive():
    assert faults_of("quest", seats=[{"health": 0}] * 2) == {"health0": "Everyone starts dead."}
