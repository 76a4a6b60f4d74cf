import base64
from dataclasses import replace

import numpy as np
import pypdfium2.raw as pdfium
import pytest
from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QColor, QImage
from pytest import approx

from qtgame.engine.errors import BadSetup
from qtgame.games.packs import Content, Picture
from qtgame.render.printing.pdf import Pdf, PdfOptions
from tests.content.tiny import unit
from tests.render.printing import shop
from tests.render.printing.shop import PER_MM, army, base, colour_at, faces, inked, job, named, pixels, printed, words

ELEVEN = army(unit("fox", 4, faction="red"), unit("jay", 7, faction="blue"), unit("spare", 0))
RIM = 0.74  # round a card's cream panel
SHEETS = {"a4": (210, 297), "letter": (215.9, 279.4)}


@pytest.mark.parametrize(
    "paper, bleed, counts", [("a4", 0, [9, 2]), ("letter", 0, [9, 2]), ("a4", 3.175, [6, 5]), ("letter", 3.175, [6, 5])]
)
def test_cards_are_63_by_88_and_each_has_its_own_back_behind_it(tmp_path, paper, bleed, counts):
    *pages, _ = printed(tmp_path, job(ELEVEN), paper=paper, bleed=bool(bleed))
    assert [side * 25.4 / 72 for side in pages[0].get_size()] == approx(SHEETS[paper], abs=0.15)
    fronts, backs = list(map(pixels, pages[::2])), list(map(pixels, pages[1::2]))
    assert [len(faces(front)) for front in fronts] == counts
    left, top, right, bottom = inked(fronts[0])
    assert (left + right, top + bottom) == approx(SHEETS[paper], abs=0.5)
    across = len({round(face[0]) for face in faces(fronts[0])})
    assert (right - left) / across - 2 * bleed == approx(63, abs=0.25)
    assert (bottom - top) / (counts[0] / across) - 2 * bleed == approx(88, abs=0.25)
    reds = []
    for front, back in zip(fronts, backs, strict=True):
        through = back[:, ::-1]  # as seen against the light
        assert inked(through) == approx(inked(front), abs=0.45)
        for x, y, width, height in faces(front):
            assert (width + 2 * RIM, height + 2 * RIM) == approx((63, 88), abs=0.45)
            art, behind = colour_at(front, x + 55, y + 8), colour_at(through, x + 55, y + 8)
            assert (art[0] > art[2]) == (behind[0] > behind[2]) and behind.min() < 100
            reds.append(art[0] > art[2])
    assert reds == [True] * 4 + [False] * 7


def test_backs_can_be_moved_to_suit_a_printer(tmp_path):
    usual, moved = (printed(tmp_path, job(named("One")), shift=shift) for shift in ((0, 0), (2, -1)))
    assert np.subtract(inked(pixels(moved[1])), inked(pixels(usual[1]))) == approx([2, -1, 2, -1], abs=0.25)
    assert inked(pixels(moved[0])) == inked(pixels(usual[0]))


@pytest.mark.parametrize("save_ink, bleed", [(False, False), (False, True), (True, False)])
def test_every_strip_keeps_its_marks_after_the_first_cuts(tmp_path, save_ink, bleed):
    cards = job(army(unit("goat", 6)))
    outlines = faces(pixels(printed(tmp_path, cards, bleed=bool(bleed))[0]))
    image = pixels(printed(tmp_path, cards, bleed=bool(bleed), save_ink=save_ink)[0]).mean(axis=2)
    assert len(outlines) == 6
    for x, y, width, height in outlines:
        for across in (x - RIM, x + width + RIM):
            for down, inward in ((y - RIM, 1), (y + height + RIM, -1)):
                row, column = round((down + inward * 1.2) * PER_MM), round(across * PER_MM)
                assert np.ptp(image[row, column - 3 : column + 4]) > 50


def test_saving_ink_takes_under_a_quarter_of_it(tmp_path):
    usual, frugal = (printed(tmp_path, job(ELEVEN), save_ink=save_ink) for save_ink in (False, True))
    for page in (0, 1):
        assert (255 - pixels(frugal[page])).sum() < (255 - pixels(usual[page])).sum() / 4
    assert words(frugal[0]) == words(usual[0])


def test_text_is_real_literal_and_in_embedded_fonts(tmp_path):
    names = ["<b>x</b>", "=1+1", "A - B &amp; C", "Ёж «{n}» %s", "Half-orc"]
    page = printed(tmp_path, job(named(*names)))[0]
    assert [name for name in names if name not in words(page)] == []
    fonts = [pdfium.FPDFTextObj_GetFont(each) for each in page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT])]
    assert fonts and all(pdfium.FPDFFont_GetIsEmbedded(font) == 1 for font in fonts)


@pytest.mark.parametrize(
    "kind, field, text",
    [
        ("monster", "name", "Ever longer " * 12),
        ("monster", "table_rule", "Say so. " * 120 + "x" * 150),
        ("room", "name", "W" * 70),
        ("room", "table_rule", "Say so. " * 120 + "x" * 150),
        ("link", "name", "Ever longer " * 6),
    ],
    ids=lambda value: value[:10],
)
def test_long_text_is_all_there_and_inside_the_cut(tmp_path, kind, field, text):
    card = next(card for card in base("quest").all_cards() if card.kind == kind)
    card = replace(card, copies=1, flavour={"en": "Last words."}, **{field: {"en": text}})
    pack = replace(base("quest"), id="more", expands="quest-base", cards=[card], rooms=[], fixtures=[])
    page = printed(tmp_path, job(base("quest"), pack))[0]
    left, top, right, bottom = (side * 72 / 25.4 for side in inked(pixels(page)))
    height = page.get_height()
    inside = "".join(page.get_textpage().get_text_bounded(left, height - bottom, right, height - top).split())
    assert "…" not in inside
    assert text.replace(" ", "") in inside
    assert ("Lastwords." in inside) == (kind == "monster")


@pytest.mark.parametrize("length", [3900, 200_000])
def test_text_that_no_type_would_fit_is_refused_by_name(tmp_path, length):
    with pytest.raises(BadSetup, match="“Goat” has more text"):
        printed(tmp_path, job(army(replace(unit("goat", 1), flavour={"en": "word " * length}))))
    assert list(tmp_path.glob("*.*")) == []


def test_the_last_page_gives_credit_in_the_cards_language(tmp_path):
    more = replace(
        army(unit("yak", 2)), id="more", name={"ru": "Ещё"}, author="<Я>", licence="CC0", expands="duel-base"
    )
    document = printed(tmp_path, job(base("duel"), more, code="ru"), backs=False)
    assert len(document) == 2 and words(document[0]).count("Зверь yak") == 2
    for each in ("Ещё", "Автор: <Я>", "CC0", "Основа: Битва за Слабость", "game-icons.net", "CC BY 3.0", "ParaType"):
        assert each in words(document[1])


def test_long_credits_go_on_to_further_pages(tmp_path):
    pack = replace(named("One"), description={"en": "Thanks.\n" * 100})
    _, *pages = printed(tmp_path, job(pack), backs=False)
    assert len(pages) > 1 and sum(words(page).count("Thanks.") for page in pages) == 100


def test_a_tile_is_88_square_with_its_other_face_behind_it_or_beside_it(tmp_path):
    one, other = next(sides for sides in Content([base("quest")]).tiles.values())
    tile = job(base("quest"), only=[other.id])
    front, back, _ = printed(tmp_path, tile)
    left, top, right, bottom = inked(pixels(front))
    assert (right - left, bottom - top) == approx((88, 88), abs=0.45)
    assert inked(pixels(back)[:, ::-1]) == approx((left, top, right, bottom), abs=0.45)
    assert one.name["en"] in words(front) and other.name["en"] in words(back)
    single, _ = printed(tmp_path, tile, backs=False)
    assert one.name["en"] in words(single) and other.name["en"] in words(single)


def test_a_mission_shows_its_elements_on_three_scenes_and_its_chi_on_the_back(tmp_path):
    mission = next(each for each in base("wuxia").missions if len(each.marked) == 1 and each.laid)
    front, back, _ = printed(tmp_path, job(base("wuxia"), only=[mission.id]))
    assert "The players lay:" in words(front) and words(back) == f"+{mission.figures['chi']} Chi"
    image = pixels(front)
    marked = (image[:, :, 0] > 245) & (image[:, :, 2] < 110)
    assert len(shop.runs(marked.any(axis=0), 2)) == 3


def test_a_picture_is_stored_once_with_all_of_its_pixels(tmp_path):
    image, buffer = QImage(900, 517, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor("#00c000"))
    image.save(buffer, "PNG")
    picture = Picture("picture:green", {}, base64.b64encode(buffer.data().data()).decode())
    pack = replace(army(replace(unit("goat", 9), icon=picture.id)), pictures=[picture])
    page = pixels(printed(tmp_path, job(pack), backs=False)[0])
    assert colour_at(page, 42, 35) == approx([0, 192, 0], abs=6)
    data = (tmp_path / "out.pdf").read_bytes()
    assert data.count(b"/Subtype /Image") == 1 and b"/Width 900" in data


@pytest.mark.parametrize("index", [0, 1])
def test_the_preview_is_the_page(tmp_path, index):
    page = pixels(printed(tmp_path, job(ELEVEN), bleed=True)[index])
    image = Pdf(job(ELEVEN), PdfOptions(bleed=True)).preview(index, QSize(page.shape[1], 9999))
    shown = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[:, :, 2::-1]
    assert np.abs(shown[:1400] - page[:1400]).mean() < 4
