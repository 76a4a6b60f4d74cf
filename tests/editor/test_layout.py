"""No page, tab or dialog of the editor has clipped text at 1280×720, or a control with no name, in either language."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication, QHeaderView, QTableWidget

from editor.cards.page import CardsPage
from editor.packs.sections import sections_of
from editor.window import EditorWindow
from qtgame.content.library import store_pack
from qtgame.games.packs import HEAD
from qtgame.games.registry import GAMES
from qtgame.play.dialogs import Dialog
from qtgame.playtest.batch import Batch
from qtgame.playtest.lab import Lab
from qtgame.render import paint, theme
from qtgame.system.language import language
from tests.content.qtpack.zips import PAINTED, written
from tests.content.tiny import SHORT, unit
from tests.editor.test_art import open_file, red_and_blue
from tests.editor.test_sheets import wizard
from tests.play.inspection import SCREEN, Inspector, shown
from tests.playtest.planted import PLANTED

PADDING = 12  # of a heading, on both sides together


def cut_headings(window):
    """A heading is painted in one font, and shortened by the measure of another."""
    painted = theme.reading_font(theme.LABEL, bold=True)
    return [
        text
        for header in shown(window, QHeaderView)
        for place in range(header.count())
        if not header.isSectionHidden(place)
        and (text := header.model().headerData(place, Qt.Orientation.Horizontal))
        and max(paint.text_width(text, font) for font in (painted, header.font())) + PADDING > header.sectionSize(place)
    ]


def test_a_cut_heading_is_found(qtbot):
    qtbot.addWidget(table := QTableWidget(0, 2))
    table.setHorizontalHeaderLabels(["Cost", "A heading that is far too long"])
    table.show()
    assert cut_headings(table) == ["A heading that is far too long"]


class Tour:
    def __init__(self, designer, inspector):
        self.designer, self.window, self.inspector = designer, designer.window, inspector
        self.figures = set()

    def look(self):
        """At the dialog that is open, or else at the window."""
        self.window.problems.check.stop()  # slow, so only `new_pack` waits for them
        if isinstance(self.window.page, CardsPage):
            self.window.page.preview.draw_charts()  # or they would come after a pause, and be seen only by luck
        self.designer.settle()
        window = QApplication.activeModalWidget() or self.window
        self.inspector.look(window)
        self.inspector.faults |= {("heading", text) for text in cut_headings(window)}

    def look_and_close(self):
        self.look()
        QApplication.activeModalWidget().reject()

    def look_at_tabs(self, *names):
        for name in names:
            self.designer.press(f"tab-{name}")
            self.look()

    def install(self, pack):
        store_pack(self.designer.database, pack)
        self.window.workshop.catch_up()

    def new_pack(self):
        designer = self.designer
        self.look()
        designer.press("new-pack")
        self.look_and_close()
        designer.press("expand-duel")
        self.look()
        designer.new("unit")
        designer.type(f"name-{language().code}", "")
        assert designer.problems()
        self.look()
        designer.press("icon")
        self.look()
        open_file(designer, red_and_blue(designer.folder / "art.png"))
        self.look()
        QApplication.activeModalWidget().accept()
        for section in ("pictures", "scenarios", "playtest", HEAD):
            designer.open(section)
            self.look()
        designer.press("delete-pack")
        self.look_and_close()

    def base_pack(self, game, sections):
        for section in sections:
            self.window.open(game.base_pack, section)
            if isinstance(self.window.page, CardsPage):
                self.forms(game, self.window.page)
            else:
                self.look()
            if section == "scenarios":
                self.scenario()

    def forms(self, game, page):
        """The page with one card, and then each form that has a figure which none has shown yet."""
        page.indexer.stop()
        cards = page.model.cards
        for number, card in enumerate(reversed(cards) if page.section == "rooms" else cards):  # the Entrance is bare
            figures = {each.label for each in game.kinds[card.kind].figures}
            if not number or not figures <= self.figures:
                page.reveal([card.id])
                self.look()
            self.figures |= figures

    def scenario(self):
        self.look_at_tabs("seats")
        self.designer.press("tab-story")
        self.designer.press("tutorial")
        self.look_and_close()
        scenarios = self.window.bench.draft.pack.scenarios
        self.window.page.reveal([max(scenarios, key=lambda each: (len(each.events), len(each.goals))).id])
        self.look_at_tabs("story", "events")

    def refusal(self):
        self.window.open("duel-base", "factions")
        self.designer.press("new")
        self.look_and_close()

    def playtest(self):
        self.install(PLANTED)
        batch = Batch("duel", [PLANTED], SHORT, ("random", "random"), 7)
        self.window.playtests.desks[PLANTED.id].lab = lab = Lab(batch, 4, batch)
        list(lab.run())
        self.window.open(PLANTED.id, "playtest")
        self.look_at_tabs("cards", "charts", "comparison", "games")

    def files(self):
        designer = self.designer
        self.install(PAINTED)
        self.window.open(PAINTED.id, HEAD)
        sent = {"new": replace(PAINTED, id="other"), "changed": replace(PAINTED, cards=[unit("yak", 9)])}
        paths = [written(pack, designer.folder / f"{name}.qtpack") for name, pack in sent.items()]
        (broken := designer.folder / "broken.qtpack").write_text("no zip")
        for path in (*paths, broken):
            designer.drop_file(path)
            designer.wait_for_work()
            self.look_and_close()
        for text in ("name,cost\nYak,2", "name,cost,Preis\nYak,dear,1"):
            (sheet := designer.folder / "cards.csv").write_text(text)
            designer.drop_file(sheet)
            wizard(designer)
            self.look_and_close()
        for command in ("print", "export_pictures", "export_tabletop"):
            designer.command(command)
            designer.wait(lambda: designer.find("summary").text() != "")
            self.look_and_close()


@pytest.mark.parametrize("code", ["en", "ru"])
def test_every_page_tab_and_dialog(designer, monkeypatch, code):
    """One tour, since starting the editor costs more than most of its pages."""
    screen = SimpleNamespace(availableSize=lambda: QSize(*SCREEN))
    for kind in (Dialog, EditorWindow):
        monkeypatch.setattr(kind, "screen", lambda self: screen)
    designer.window.resize(*SCREEN)
    if code != "en":
        designer.window.speak(code)
    tour = Tour(designer, Inspector(monkeypatch))
    tour.new_pack()
    for game in GAMES.values():
        # Pages that all games have are toured for each game only in Russian, which is the longer.
        seen = ["pictures", "playtest"] + ["cards", "scenarios"] * (code == "en" and game.id != "quest")
        tour.base_pack(game, [each for each in sections_of(game) if each not in seen])
    tour.refusal()
    tour.playtest()
    tour.files()
    assert designer.window.size().toTuple() == SCREEN
    assert tour.inspector.faults == set()
