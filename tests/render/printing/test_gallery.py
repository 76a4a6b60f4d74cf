import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QImage

from qtgame.render.printing.gallery import Gallery
from qtgame.render.printing.names import Names
from qtgame.system.work import finish
from tests.content.qtpack.zips import PAINTED
from tests.content.tiny import unit
from tests.render.printing.shop import army, job, named, printed, words

AWKWARD = ["../../up", "C:\\x", "CON", "nul", "com¹", "", " ", "...", "a/b", "A B", "a-b-2", "ß", "ss", "é", "e\u0301"]


@pytest.mark.parametrize("bleed, size", [(False, (744, 1039)), (True, (825, 1125))])
def test_each_card_and_back_is_one_picture_at_300_dpi(tmp_path, bleed, size):
    gallery = Gallery(job(army(unit("goat", 3), unit("spare", 0))), bleed)
    finish(gallery.write(tmp_path / "out"))
    names = ["goat.png", "spare.png", "herd-back.png", "credits.txt"]
    assert gallery.files() == names and {path.name for path in (tmp_path / "out").iterdir()} == set(names)
    image = QImage(str(tmp_path / "out" / "goat.png"))
    assert image.size().toTuple() == size and round(image.dotsPerMeterX() * 0.0254) == 300
    cream = [x for x in range(size[0]) if image.pixelColor(x, 760).red() > 200]
    assert (cream[-1] - cream[0], cream[0] + cream[-1]) == pytest.approx((744 - 18, size[0]), abs=3)
    assert image.pixelColor(0, 0) == image.pixelColor(size[0] - 1, 500) and image.pixelColor(0, 0).lightness() < 128
    listed = (tmp_path / "out" / "credits.txt").read_text("utf-8")
    assert "goat.png × 3, with the back herd-back.png" in listed and "CC BY 3.0" in listed


def test_the_credits_name_the_packs_own_pictures(tmp_path):
    painted = job(PAINTED, only=["ram"])
    finish(Gallery(painted).write(tmp_path / "out"))
    assert "Picture: Night" in (tmp_path / "out" / "credits.txt").read_text("utf-8")
    assert "Picture: Night" in words(list(printed(tmp_path, painted))[-1])


def test_no_name_leads_out_of_the_folder_or_onto_another_file(tmp_path):
    finish(Gallery(job(named("../up", "UP", "Herd back", "Ёж" * 60))).write(tmp_path / "out"))
    written = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.png")}
    assert written == {f"out/{name}.png" for name in ("up", "up-2", "herd-back", "herd-back-2", "ёж" * 20)}


@given(st.lists(st.one_of(st.text(max_size=60), st.sampled_from(AWKWARD)), max_size=8))
def test_file_names_are_safe_and_distinct_on_any_system(texts):
    names = list(map(Names().take, texts + texts))
    assert len({unicodedata.normalize("NFD", name).casefold() for name in names}) == len(names)
    for name in names:
        assert re.fullmatch(r"\w[\w-]*", name) and len(name.encode()) < 200
        assert name.upper() not in ("CON", "NUL", "COM1")
