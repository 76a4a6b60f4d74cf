import json
from dataclasses import replace

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QImage

from qtgame.engine.errors import BadSetup
from qtgame.games.packs import Content
from qtgame.render.printing.tabletop import Tabletop
from qtgame.system.work import finish
from tests.content.tiny import unit
from tests.render.printing.shop import army, base, job, named


def exported(folder, job, url=""):
    export = Tabletop(job, url)
    finish(export.write(folder))
    assert {path.name for path in folder.iterdir()} == set(export.files())
    return json.loads(next(folder.glob("*.json")).read_bytes())["ObjectStates"]


def picture(url):
    return QImage(QUrl(url).toLocalFile())


def cell(sheet, slot, url="FaceURL"):
    image = picture(sheet[url])
    width, height = image.width() // sheet["NumWidth"], image.height() // sheet["NumHeight"]
    return image.copy(slot % sheet["NumWidth"] * width, slot // sheet["NumWidth"] * height, width, height)


def test_a_deck_of_more_than_69_cards_has_further_sheets(tmp_path):
    cards = [replace(unit(f"u{n}", 1 + (n == 68)), name={"en": f"<b>{n}</b>"}) for n in range(71)]
    pack = replace(army(*cards), frames={"unit": "#0000ff"})
    (deck,) = exported(tmp_path / "my cards", job(pack))
    assert (deck["Name"], deck["Nickname"]) == ("DeckCustom", "Herd, Common")
    assert deck["DeckIDs"] == [*range(100, 169), 168, 200, 201] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert [card["Nickname"] for card in deck["ContainedObjects"][-3:]] == ["<b>68</b>", "<b>69</b>", "<b>70</b>"]
    for each in (deck, *deck["ContainedObjects"]):
        assert set(each["Transform"]) == {what + axis for what in ("pos", "rot", "scale") for axis in "XYZ"}
    sheets = deck["CustomDeck"]
    assert {key: (sheet["NumWidth"], sheet["NumHeight"]) for key, sheet in sheets.items()} == {
        "1": (10, 7),
        "2": (2, 2),
    }
    for sheet in sheets.values():
        image = picture(sheet["FaceURL"])
        assert max(image.size().toTuple()) <= 4096 and not image.hasAlphaChannel()
        assert image.width() % sheet["NumWidth"] == image.height() % sheet["NumHeight"] == 0
        assert sheet["BackIsHidden"] and not sheet["UniqueBack"]
    rims = [cell(sheets["1"], slot).pixelColor(2, 200) for slot in (68, 69)]
    assert rims[0].blue() > 100 and rims[1] == picture(sheets["1"]["BackURL"]).pixelColor(2, 200) != rims[0]


def test_a_lone_card_is_a_card_and_piles_lie_apart(tmp_path):
    pack = army(unit("fox", 1, faction="red"), unit("jay", 2, faction="blue"), unit("spare", 0))
    card, deck = exported(tmp_path / "out", job(pack), " https://example.org/my cards ")
    assert (card["Name"], card["CardID"], card["Nickname"], deck["DeckIDs"]) == ("Card", 100, "Fox", [200, 200])
    assert card["CustomDeck"]["1"]["FaceURL"] == "https://example.org/my%20cards/tiny-1.png"
    assert deck["CustomDeck"]["2"]["BackURL"] == "https://example.org/my%20cards/tiny-2-back.png"
    assert deck["Transform"]["posX"] - card["Transform"]["posX"] > 2.3


def test_tiles_have_a_sheet_of_backs_in_the_same_order(tmp_path):
    tiles = list(Content([base("quest")]).tiles.values())[:2]
    sides = [replace(room, tint=tint) for tile in tiles for room, tint in zip(tile, ("red", "blue"), strict=True)]
    sides[3] = replace(sides[3], tint="lime")
    (deck,) = exported(tmp_path / "out", job(replace(base("quest"), rooms=sides), only=[room.id for room in sides]))
    sheet = deck["CustomDeck"]["1"]
    floors = [cell(sheet, slot, url).pixelColor(130, 500) for url in ("FaceURL", "BackURL") for slot in (0, 1)]
    assert sheet["UniqueBack"] and [round(floor.hue() / 120) % 3 for floor in floors] == [0, 0, 2, 1]


@pytest.mark.parametrize("url", ["example.org", "ftp://example.org", "https://", "https://example.org/?a", "http://["])
def test_an_address_that_is_no_web_folder_is_refused(url):
    with pytest.raises(BadSetup, match="The address must be"):
        Tabletop(job(named("One")), url)
