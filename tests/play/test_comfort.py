import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from qtgame.play.app import show_large
from qtgame.play.placement import fitted
from qtgame.play.settings import Place, Settings
from qtgame.play.tables import motion
from qtgame.render import theme
from qtgame.system.paths import settings_file
from tests.play.positions import piece, position

SCREEN = QRect(0, 0, 1920, 1080)


def ground(widget):
    return widget.grab().toImage().pixelColor(1, 1).name()


def test_settings_take_effect_in_the_middle_of_a_game_and_are_remembered(user):
    user.sit_at(position(piece("goat", "hand")))
    assert ground(user.table) == theme.DARK.table and user.match.log.font().pixelSize() == 13
    user.menu("Settings")
    dialog = user.find("apply").window()
    assert all(each.accessibleName() for kind in (QComboBox, QCheckBox) for each in dialog.findChildren(kind))
    for name, value in (("theme", "light"), ("text-size", "larger"), ("volume", "quiet")):
        user.select(name, value)
    user.find("reduced-motion").click()
    user.then_settle(user.press, "apply")

    assert ground(user.table) == theme.LIGHT.table and ground(user.match.bar) == theme.LIGHT.panel
    assert user.match.log.font().pixelSize() == user.match.tips.words.font().pixelSize() == 17
    assert user.find("hint").font().pixelSize() == theme.reading(14) == 18 and motion.is_reduced()
    kept = Settings()
    assert (kept.theme, kept.text_size, kept.volume, kept.reduced_motion) == ("light", "larger", "quiet", True)


def test_the_window_follows_a_theme_that_another_program_chose(user):
    user.launch()
    settings_file().write_text(settings_file().read_text().replace("[General]", '[General]\ntheme=\\"light\\"'))
    user.window.host.comfort.catch_up()
    assert ground(user.window) == theme.LIGHT.table


@pytest.mark.parametrize(
    "nonsense",
    ["pink", '"pink"', "7.5", "NaN", "[1]", "[" * 5000, "[0, 0, -5, 9, true, true]", f"[{10**20},0,9,9,true,true]"],
    ids=lambda text: text[:12],
)
def test_nonsense_reads_as_the_default(nonsense):
    settings = Settings()
    for key in ("theme", "text_size", "volume", "reduced_motion", "windows/play", "splitters/cards"):
        settings._file.setValue(key, nonsense)
    assert (settings.theme, settings.text_size, settings.volume) == ("dark", "normal", "normal")
    assert (settings.reduced_motion, settings.place("play"), settings.split("cards", 0.4)) == (False, None, 0.4)


@pytest.mark.parametrize(
    "box, screens, wanted",
    [
        ((100, 80, 1200, 700), [SCREEN], (100, 80, 1200, 700)),
        ((2000, 80, 1200, 700), [SCREEN, SCREEN.translated(1920, 0)], (2000, 80, 1200, 700)),
        ((2000, 80, 1200, 700), [SCREEN], (360, 204, 1200, 700)),
        ((1500, -300, 1200, 700), [SCREEN], (716, 32, 1200, 700)),
        ((100, 80, 1800, 1000), [QRect(0, 0, 1280, 720)], (4, 32, 1272, 684)),
    ],
)
def test_a_window_is_brought_onto_a_screen_that_is_there(box, screens, wanted):
    assert fitted(QRect(*box), screens).getRect() == wanted


def opened(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    show_large(window, "play")
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    return window


def test_a_window_comes_back_as_it_was_left_and_f11_goes_both_ways(qtbot):
    first = opened(qtbot)
    assert first.isMaximized()  # the screen is small
    first.showNormal()
    first.setGeometry(60, 70, 500, 400)
    QTest.keyClick(first, Qt.Key.Key_F11)
    assert first.isFullScreen()
    first.close()

    second = opened(qtbot)
    assert second.isFullScreen()
    QTest.keyClick(second, Qt.Key.Key_F11)
    qtbot.waitUntil(lambda: second.geometry() == QRect(60, 70, 500, 400))
    assert not second.isFullScreen() and not second.isMaximized()


def test_a_window_whose_screen_has_gone_opens_on_this_one(qtbot):
    Settings().remember_place("play", Place(5000, 3000, 2400, 1300))
    assert QGuiApplication.primaryScreen().availableGeometry().contains(opened(qtbot).geometry())
