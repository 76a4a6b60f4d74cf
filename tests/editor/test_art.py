import base64

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication

from qtgame.render.cards import ART_RATIO
from tests.editor import card_work as work


@pytest.fixture
def picker(designer):
    work.start(designer, "duel")
    work.make(designer, "Yak")
    designer.press("icon")
    return designer


def found(designer):
    icons = designer.find("icons").model()
    return [icons.index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(icons.rowCount())]


def red_and_blue(path):
    image = QImage(1200, 300, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    with QPainter(image) as painter:
        painter.fillRect(600, 0, 600, 300, QColor("blue"))
    image.save(str(path))
    return path


def open_file(designer, path):
    designer.press("own-picture")
    designer.type("fileNameEdit", path)
    QApplication.activeModalWidget().accept()
    designer.settle()


def test_the_whole_icon_set_is_searched_with_the_exact_name_first(picker):
    assert len(found(picker)) > 4000
    picker.type("icon-search", "Sword")
    assert "broadsword" in found(picker) and all("sword" in name for name in found(picker))
    picker.type("icon-search", "cat")
    assert found(picker)[0] == "cat"
    icons = picker.find("icons")
    second = found(picker)[1]
    picker.settle()
    picker.click(icons.viewport(), icons.visualRect(icons.model().index(1)).center())
    picker.press("use")
    assert picker.stored().cards[0].icon == second.replace(" ", "-")


def test_a_search_that_finds_nothing_chooses_nothing(picker):
    before = picker.stored()
    for typed in ("cat", "catzz"):
        picker.type("icon-search", typed)
    assert found(picker) == []
    picker.press("use")
    assert picker.stored() == before


def test_an_own_picture_is_cropped_kept_in_the_pack_and_found_by_its_name(picker, tmp_path):
    open_file(picker, red_and_blue(tmp_path / "My-Flag-ёж.png"))
    crop = picker.find("crop")
    picker.drag(crop, crop.rect().center(), crop, QPoint(crop.width() - 1, 10))
    picker.press("use")
    pack = picker.stored()
    (picture,) = pack.pictures
    image = QImage.fromData(base64.b64decode(picture.data))
    assert image.width() / image.height() == pytest.approx(ART_RATIO, abs=0.02)
    assert image.pixelColor(2, 2).blue() > 240 and image.pixelColor(2, 2).red() < 15
    assert pack.cards[0].icon == picker.page.preview.card.face.icon == picture.id

    picker.press("icon")
    picker.type("icon-search", "my flag еж")
    assert found(picker)[0] == "My-Flag-ёж"


def test_a_file_that_is_no_picture_or_is_damaged_is_refused_with_the_cause(picker, tmp_path):
    before, file = picker.stored(), tmp_path / "art.png"
    for data, cause in ((b"Dear Ann,", "is not a PNG"), (red_and_blue(file).read_bytes()[:90], "is damaged")):
        file.write_bytes(data)
        open_file(picker, file)
        notice = QApplication.activeModalWidget()
        assert cause in notice.text() and "art.png" in notice.text()
        notice.accept()
    assert picker.stored() == before
