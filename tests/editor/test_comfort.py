from PySide6.QtWidgets import QSplitter

from qtgame.play.settings import Settings
from qtgame.render import theme
from tests.play.test_layout import squeezed


def test_the_view_menu_changes_the_look_and_keeps_the_place(designer):
    Settings().language = "ru"
    designer.launch("duel-base", size=(1280, 720))
    card = list(designer.window.bench.content.cards)[5]
    designer.window.reveal("cards", [card])
    designer.command("theme-light")
    designer.command("text-larger")
    window = designer.window
    assert window.shelf.parentWidget().grab().toImage().pixelColor(1, 1).name() == theme.LIGHT.panel
    assert designer.find("search").font().pixelSize() == 18 and designer.thing.id == card
    assert window.size().toTuple() == (1280, 720) and not squeezed(window)
    designer.command("full_screen")
    assert window.isFullScreen()


def test_the_editor_follows_the_games_settings_and_keeps_its_splitter(designer):
    designer.window.open("duel-base")
    designer.settle()
    split = designer.page.findChild(QSplitter)
    split.moveSplitter(split.sizes()[0] - 120, 1)
    sizes = split.sizes()
    Settings().theme = "light"
    designer.window.comfort.catch_up()
    designer.settle()
    again = designer.page.findChild(QSplitter)
    assert theme.is_light() and again is not split and abs(again.sizes()[0] - sizes[0]) <= 1
