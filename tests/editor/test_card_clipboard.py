from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QApplication

from tests.editor import card_work as work
from tests.editor.designer import CTRL


@pytest.fixture
def clipboard(qapp):
    return qapp.clipboard()


def press(designer, key):
    designer.find("table").setFocus()
    designer.key(key, CTRL)


def paste(designer, *rows):
    """As a spreadsheet writes them."""
    QApplication.clipboard().setText("".join("\t".join(map(str, row)) + "\r\n" for row in rows))
    press(designer, Qt.Key.Key_V)


def test_rows_under_headings_become_cards_and_go_out_and_back_to_be_changed(designer, clipboard):
    work.start(designer, "duel")
    paste(designer, ["Cost", "Name", "rarity", "Notes"], [4, "Yak", "Rare", "ask Ann"], [2, "Ibex", "", ""])
    yak, ibex = designer.stored().cards
    assert (yak.name, yak.figures["cost"], yak.figures["rarity"]) == ({"en": "Yak"}, 4, "rare")
    assert ibex.figures["rarity"] == "common" and "Ignored: Notes." in designer.window.status.text()

    press(designer, Qt.Key.Key_C)
    rows = [line.split("\t") for line in clipboard.text().splitlines()]
    rows[2][rows[0].index("Attack")] = 6
    paste(designer, *rows)
    assert designer.stored().cards == [yak, replace(ibex, figures=ibex.figures | {"attack": 6})]


def test_cells_with_no_headings_go_over_those_of_the_table_and_run_on_into_new_cards(designer):
    work.start(designer, "duel")
    paste(designer, ["Yak"], ["Ibex"])
    work.click_cell(designer, "Ibex", "attack")
    paste(designer, [3, 4], [5, 6])
    stored = [(card.name, card.figures["attack"], card.figures["health"]) for card in designer.stored().cards]
    assert stored == [({"en": "Yak"}, 1, 1), ({"en": "Ibex"}, 3, 4), ({}, 5, 6)]


def test_bad_cells_are_all_listed_and_nothing_is_pasted(designer):
    work.start(designer, "duel")
    paste(designer, ["Name", "Cost", "Rarity"], ["Yak", 1, "rare"], ["Ibex", "<b>two", "rare"], ["Gnu", 1.5, "odd"])
    notice = QApplication.activeModalWidget()
    for fault in ("Row 3, Cost: “<b>two”", "Row 4, Cost: “1.5”", "Row 4, Rarity: “odd”. Expected: one of: Common"):
        assert fault in notice.text()
    assert notice.textFormat() == Qt.TextFormat.PlainText and designer.stored().cards == []


def test_awkward_names_come_back_unchanged_and_stay_plain_text(designer, clipboard):
    names = ["<b>x</b>", "=1+1", "'=2", "-3", "@home", '"Big" Ben', '"Open', "R&D"]
    work.start(designer, "duel")
    for name in names:
        work.make(designer, name)
    press(designer, Qt.Key.Key_A)
    press(designer, Qt.Key.Key_X)
    sheet = clipboard.text()
    assert "\t'=1+1\t" in sheet and "\t=" not in sheet and designer.stored().cards == []

    clipboard.setText(sheet)
    press(designer, Qt.Key.Key_V)
    assert [card.name["en"] for card in designer.stored().cards] == work.listed(designer) == names
    tip = work.cell(designer, 0, "name").data(Qt.ItemDataRole.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText() == designer.page.preview.card.face.name == "<b>x</b>"


def test_quotation_marks_that_a_spreadsheet_leaves_bare_are_kept(designer):
    work.start(designer, "duel")
    paste(designer, ["Name", "Flavour"], ['"Big" Ben', '"Unclosed'], ["Yak", "Moo"], ["Gnu", '"Two\nlines"'])
    stored = [(card.name["en"], card.flavour["en"]) for card in designer.stored().cards]
    assert stored == [('"Big" Ben', '"Unclosed'), ("Yak", "Moo"), ("Gnu", "Two\nlines")]


def test_a_card_goes_whole_to_another_pack_with_its_faction_but_not_to_another_game(designer):
    work.start(designer, "duel", "factions")
    designer.press("new")
    designer.open("cards")
    work.make(designer, "Yak")
    designer.press("add-ability")
    source = designer.stored()
    assert source.cards[0].figures["faction"] == source.factions[0].id
    press(designer, Qt.Key.Key_C)

    designer.launch().window.open("")
    work.start(designer, "duel")
    press(designer, Qt.Key.Key_V)
    target = designer.stored()
    assert target.id != source.id and (target.cards, target.factions) == (source.cards, source.factions)

    designer.open("cards", "munchkin-base")
    press(designer, Qt.Key.Key_V)
    assert "of another game" in QApplication.activeModalWidget().text()
