import numpy as np
import pytest
from PySide6.QtGui import QImage

from qtgame.play.dressing import dress
from qtgame.render.printing.gallery import Gallery
from qtgame.render.printing.tabletop import Tabletop
from qtgame.system.work import finish
from tests.content.tiny import unit
from tests.render.printing.shop import army, base, job, printed


def pixels(path):
    image = QImage(str(path))
    return np.array(image.constBits(), np.int16)


def in_both_themes(make):
    dark = make("dark")
    dress("light", "larger")
    return dark, make("light")


@pytest.mark.parametrize("game", ["quest", "wuxia"])
def test_a_pdf_is_the_same_in_any_theme(tmp_path, game):
    one_of_each = {card.kind: card.id for card in base(game).all_cards()}.values()

    def pages(_):
        document = printed(tmp_path, job(base(game), only=one_of_each))
        return [page.render(scale=0.7).to_numpy().tobytes() for page in document]

    dark, light = in_both_themes(pages)
    assert len(dark) > 2 and [place for place, page in enumerate(dark) if page != light[place]] == []


@pytest.mark.parametrize("export", [Gallery, Tabletop])
def test_pictures_are_the_same_in_any_theme(tmp_path, export):
    def files(name):
        finish(export(job(army(unit("goat", 1)))).write(tmp_path / name))
        return {path.name: pixels(path) for path in (tmp_path / name).rglob("*.png")}

    dark, light = in_both_themes(files)
    assert dark and dark.keys() == light.keys()
    for name in dark:  # Qt smooths a letter's edge a little differently after it has drawn that letter at other sizes
        change = abs(dark[name] - light[name])
        assert change.max() <= 64 and np.count_nonzero(change) < 0.005 * change.size, name
