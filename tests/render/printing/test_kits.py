from collections import Counter
from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, QSizeF

from qtgame.engine.errors import BadSetup
from qtgame.games.packs import Content, Pack
from qtgame.games.registry import GAMES
from qtgame.render.cards import PRINTED, CardFace, card_face
from qtgame.render.printing.job import MOST_PIECES
from qtgame.render.printing.pieces import Canvas
from qtgame.system.language import load_language
from tests.content.tiny import TINY, unit
from tests.render.printing.shop import army, base, job

BOXES = {
    "munchkin": {"Doors": 95, "Treasures": 73},
    "quest": {"Monsters": 38, "Treasures": 81, "Interventions": 81, "Link": 72, "Search": 7, "Boss": 1}
    | {"Entrance": 1, "Rooms": 24},
    "wuxia": {"Quan": 40, "Missions": 40, "Dao": 24, "Monastery": 4, "Element": 11, "Village": 16, "The state": 1},
}


def piles(job):
    return Counter(piece.pile for piece in job.pieces for _ in range(piece.copies))


@pytest.mark.parametrize("game", BOXES)
def test_the_box_has_every_pile_in_full(game):
    assert piles(job(base(game))) == BOXES[game]


def test_a_duels_libraries_are_piles_and_a_back_tells_only_the_faction():
    duel = job(base("duel"))
    assert len(piles(duel)) == 10 and piles(duel).total() == 160 and piles(duel)["Swamp, Legendary"]
    assert sorted(name for name, _ in {(piece.back_name, piece.back) for piece in duel.pieces}) == [
        "Mountains",
        "Swamp",
    ]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_deck_has_kinds_that_exist_and_are_in_no_other(game):
    kinds = [kind for back in game.backs.values() for kind in back.kinds]
    assert all(back.kinds for back in game.backs.values())
    assert len(set(kinds)) == len(kinds) and set(kinds) <= set(game.kinds)


@pytest.mark.parametrize("code, save_ink", [("en", False), ("ru", True)])
@pytest.mark.parametrize("game", GAMES)
def test_each_sort_of_base_piece_is_painted_with_no_word_cut(game, code, save_ink):
    wordiest = {piece.pile: piece for piece in sorted(job(base(game), code=code).pieces, key=lambda p: len(p.text))}
    for piece in wordiest.values():
        for back in (False, True):
            with (canvas := Canvas(40, 40, QSizeF(*piece.size), save_ink)) as press:
                piece.draw(press, QRectF(0, 0, *piece.size), 0, back)
            assert not press.cut and len(set(bytes(canvas.image.constBits()))) > 20


@pytest.mark.parametrize("game", GAMES)
def test_every_base_card_fits_whole_at_the_size_of_the_editors_preview(game):
    faces = [piece.front for piece in job(base(game), code="ru").pieces]  # the longer language
    assert [face.name for face in faces if isinstance(face, CardFace) and not face.fit(PRINTED, 380).whole] == []


def test_a_printed_card_is_the_face_that_the_screen_shows():
    shown = [card_face(GAMES["duel"], Content([TINY]), card, load_language("ru")) for card in TINY.cards]
    assert [piece.front for piece in job(TINY, code="ru").pieces] == shown


def test_an_expansion_prints_its_own_cards_or_all_that_are_in_play():
    cards = [unit("yak", 1), unit("goat", 3)]
    more = Pack("more", "duel", {}, "", "", "", cards=cards, expands="tiny", removed=["ox"])
    more = replace(more, backs={"unit": {"icon": "anchor"}})
    own, whole = job(TINY, more), job(TINY, more, with_base=True)
    assert {piece.name: piece.copies for piece in own.pieces} == {"Goat": 3, "Yak": 1}
    assert {piece.name: piece.copies for piece in whole.pieces} == {"Ram": 6, "Goat": 3, "Yak": 1}
    assert {piece.back.icon for piece in whole.pieces} == {"anchor"}


def test_the_map_has_the_roads_to_villages_and_monasteries():
    first, second = (replace(each, roads=[]) for each in base("wuxia").villages[:2])
    first = replace(first, roads=[second.id], figures={"x": 10, "y": 20, "site": "south"})
    second = replace(second, roads=[first.id], figures={"x": 70, "y": 80, "site": "none"})
    state = job(replace(base("wuxia"), villages=[first, second]), only=[first.id]).pieces[-1].front
    assert state.roads == (((10, 20), (50, -8)), ((10, 20), (70, 80)))
    assert [name for *_, name in state.villages] == [first.name["en"], second.name["en"]]


@pytest.mark.parametrize(
    "pack, only, message",
    [
        (army(), [], "“tiny” has no cards of its own"),
        (army(unit("goat", 0)), [], "0 copies"),
        (TINY, ["yak"], "no card with the id “yak”"),
        (army(unit("goat", 1, health=0)), [], "Card “goat”: “health”"),
        (army(unit("goat", 1, [{"when": "never"}])), [], "Card “goat”"),
        (army(replace(unit("goat", 1), kind="cheese")), [], "Card “goat”.*cheese"),
        (army(*(unit(f"u{n}", 1000) for n in range(6))), [], "6000 cards.* 5000 at most"),
        (army(*(unit(f"u{n}", 1) for n in range(MOST_PIECES + 1))), [], "5001 cards"),
    ],
)
def test_what_cant_be_printed_is_named(pack, only, message):
    with pytest.raises(BadSetup, match=message):
        job(pack, only=only).in_the_box()
