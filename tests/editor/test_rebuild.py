"""Everything in the base packs could have been made in the editor.

Each thing is rebuilt in an expansion of its pack, so that the cards it refers to exist. Its own id is therefore taken,
and is the one thing that differs. The last test sets an id. Without `--whole`, only a sample is rebuilt.
"""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from qtgame.content.library import BASE_PACKS
from qtgame.content.packfile import read_pack
from qtgame.games.packs import CARD_SECTIONS, Mission, RoomFace, Village
from tests.editor import card_work as work

PACKS = {pack.game: pack for pack in map(read_pack, sorted(BASE_PACKS.glob("*.json")))}
SECTIONS = [(game, section) for game, pack in PACKS.items() for section in CARD_SECTIONS if getattr(pack, section)]


def features(tree, path=()):
    """Each blank of each term."""
    if isinstance(tree, dict):
        term = tree.get("op", "")
        return {feature for key, value in tree.items() for feature in features(value, (term, key))}
    if isinstance(tree, list):
        return {feature for each in tree for feature in features(each, path)}
    return {path}


def sample(cards):
    """Those that have a kind, a figure or a term that none before them has."""
    seen = set()
    for card in cards:
        if new := ({card.kind} | features(card.figures) | features(card.abilities)) - seen:
            seen |= new
            yield card


def rebuild(designer, card):
    designer.new(card.kind)
    for field in ("name", "flavour", "table_rule"):
        for code, text in getattr(card, field).items():
            designer.type(f"{field}-{code}", text)
    for name, value in card.figures.items():
        if name == "pattern":
            work.paint_pattern(designer, name, value)
        else:
            designer.fill(name, value)
    designer.type("copies", card.copies)
    work.choose_icon(designer, card.icon)
    for index, ability in enumerate(card.abilities):
        if index == len(designer.thing.abilities):  # a new Mission comes with one
            designer.press("add-ability")
        work.write_ability(designer, index, ability)
    if isinstance(card, RoomFace):
        designer.type("tint", card.tint)
        if card.tile:
            work.point_arrows(designer, card.arrows)
            designer.type("tile", card.tile)
    if isinstance(card, Mission):
        lay_out(designer, card)
    if isinstance(card, Village):
        for village in card.roads:
            designer.choose("roads", village)


def lay_out(designer, mission):
    designer.press("element0-remove")
    for role in ("marked", "fixed"):
        for placed in getattr(mission, role):
            work.place_element(designer, role, placed)
    for element in mission.laid:
        designer.settle()
        tray = designer.find("laid")
        designer.carry("elements", element, tray, tray.rect().center())


@pytest.mark.parametrize(("game", "section"), SECTIONS)
def test_everything_in_the_base_packs_can_be_rebuilt_from_blank(designer, game, section, pytestconfig):
    originals = getattr(PACKS[game], section)
    if not pytestconfig.getoption("whole"):
        originals = list(sample(originals))
    designer.window.resize(designer.window.minimumSize())  # less to paint
    work.start(designer, game, section)
    for card in originals:
        designer.window.setUpdatesEnabled(False)  # it is painted once, with the finished card, and not at every click
        rebuild(designer, card)
        designer.window.setUpdatesEnabled(True)
        designer.window.repaint()
    for made, original in zip(getattr(designer.stored(), section), originals, strict=True):
        assert replace(made, id=original.id) == original


def test_an_id_is_typed_into_its_field(designer):
    original = replace(PACKS["duel"].cards[0], id="second-smuggler")
    work.start(designer, "duel")
    rebuild(designer, original)
    designer.type("id", original.id)
    designer.key(Qt.Key.Key_Return)
    assert designer.stored().cards == [original]
