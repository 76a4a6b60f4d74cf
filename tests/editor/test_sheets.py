import shutil

import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QApplication

from qtgame.content.library import list_packs
from tests.content.sheets.desk import CLEAN, HEAD, SAMPLES, csv_text
from tests.editor import card_work as work


@pytest.fixture
def sheet(tmp_path):
    return shutil.copyfile(SAMPLES / "clean.csv", tmp_path / "Hill folk.csv")


def wizard(designer):
    dialog = QApplication.activeModalWidget()
    designer.wait(lambda: not dialog.planning.busy)
    return dialog


def lines(designer):
    model = wizard(designer).preview.lines
    return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]


def finish(designer):
    wizard(designer)
    designer.press("import")
    designer.settle()


def costs(designer):
    return {card.name["en"]: card.figures["cost"] for card in designer.stored().cards}


def test_a_dropped_sheet_is_previewed_and_imported_in_one_step(designer, sheet):
    work.start(designer, "duel")
    designer.drop_file(sheet)
    assert ["Add", "Café Toad", "Unit ×3"] in lines(designer) and costs(designer) == {}
    assert wizard(designer).preview.card.face.name == "Scree Runner"
    finish(designer)
    assert work.listed(designer) == [row[0] for row in CLEAN]
    first = designer.stored()

    sheet.write_text("name,cost\nScree Runner,5\nYak,2")
    designer.command("import")
    designer.pick_file(sheet)
    assert lines(designer) == [["Change", "Scree Runner", "Cost: 1 → 5"], ["Add", "Yak", "Unit ×1"]]
    finish(designer)
    assert costs(designer) == {"Scree Runner": 5, "Warden, Retired": 6, "Café Toad": 3, "Yak": 2}
    designer.command("undo")
    assert designer.stored() == first


def test_with_no_pack_open_the_headings_tell_the_game_and_an_expansion_is_made(designer, sheet):
    sheet.write_text("name,level,treasures\nNewt,2,1")
    designer.drop_file(sheet)
    finish(designer)
    pack = designer.stored()
    assert (pack.id, pack.expands, [card.kind for card in pack.cards]) == ("hill-folk", "munchkin-base", ["monster"])
    designer.command("undo")
    assert all(each.base for each in list_packs(designer.database))


def test_the_user_maps_what_was_not_guessed(designer, sheet):
    sheet.write_text(csv_text([["Wer", *HEAD[1:6], "Preis", *HEAD[7:]], *CLEAN]), "utf-8")
    work.start(designer, "duel")
    designer.drop_file(sheet)
    for title, key in (("Wer", "name"), ("Preis", "cost")):
        assert title in wizard(designer).preview.refusals.text() and not designer.find("import").isEnabled()
        assert designer.find(f"column-{title}").currentIndex() == -1
        designer.choose(f"column-{title}", key)
    finish(designer)
    assert costs(designer) == {row[0]: row[6] for row in CLEAN}


def test_faults_are_listed_as_text_and_the_file_can_be_mended_and_read_again(designer, sheet):
    sheet.write_text("name,cost\nYak,<b>two</b>")
    designer.drop_file(sheet)
    assert lines(designer) == [["2", "cost", "<b>two</b>", "a whole number from 0 to 99"]]
    tip = wizard(designer).preview.lines.index(0, 2).data(Qt.ItemDataRole.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText() == "<b>two</b>"
    designer.key(Qt.Key.Key_Return)
    sheet.unlink()
    designer.press("reread")
    assert "Can't read" in wizard(designer).preview.refusals.text()
    sheet.write_text("name,cost\nYak,2")
    designer.press("reread")
    finish(designer)
    assert costs(designer) == {"Yak": 2}


def test_export_from_the_menu(designer, tmp_path, duel_base):
    designer.begin("duel-base").command("export_sheet")
    designer.pick_file(tmp_path / "out")
    designer.wait_for_work()
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    assert book["Cards"].max_row == len(duel_base.cards) + 1
    assert ("DO", "draw AMOUNT") in [row[:2] for row in book["Ability words"].values]


def save(designer, sheet, text):
    """As spreadsheets do, by renaming. Then the editor looks twice."""
    if text is not None:
        sheet.with_suffix(".tmp").write_text(text, "utf-8")
        sheet.with_suffix(".tmp").replace(sheet)
    for _ in range(2):
        designer.window.looking.timeout.emit()
    designer.wait(lambda: not designer.window.links.taking.busy)


@pytest.fixture
def linked(designer, sheet):
    work.start(designer, "duel")
    sheet.write_text("name,Preis\nYak,1\nIbex,2\nElk,3")
    designer.drop_file(sheet)
    wizard(designer)
    designer.choose("column-Preis", "cost")
    designer.press("link")
    finish(designer)
    return designer


def test_a_linked_sheet_adds_changes_renames_and_removes_but_spares_the_editors_own_cards(linked, sheet):
    work.make(linked, "Marmot")
    save(linked, sheet, "name,Preis\nYak,9\nGoat,2\nElk,3\nOx,1")
    assert [card.id for card in linked.stored().cards if card.name["en"] == "Goat"] == ["ibex"]
    save(linked, sheet, "name,Preis\nGoat,2\nYak,9")
    assert costs(linked) == {"Yak": 9, "Goat": 2, "Marmot": 1} and linked.window.links.removed[linked.stored().id] == [
        "Elk",
        "Ox",
    ]
    linked.command("undo")
    save(linked, sheet, None)
    assert "Elk" in costs(linked)


def test_a_linked_sheet_with_faults_or_gone_changes_nothing_and_says_so(linked, sheet):
    before, bar = linked.stored(), linked.window.link_bar
    save(linked, sheet, "name,Preis\nYak,many")
    assert "“many”" in linked.window.links.troubles[before.id] and bar.words.property("troubled")
    linked.press("review-link")
    assert lines(linked)[0][:3] == ["2", "Preis", "many"]
    linked.press("cancel")
    sheet.unlink()
    save(linked, sheet, None)
    assert "Can't read" in linked.window.links.troubles[before.id] and linked.stored() == before
    save(linked, sheet, "name,Preis\nYak,4")
    assert costs(linked) == {"Yak": 4} and not bar.words.property("troubled")


def test_a_save_made_while_the_editor_was_shut_is_taken_until_it_is_unlinked(linked, sheet):
    linked.quit()
    sheet.write_text("name,Preis\nYak,7")
    save(linked.launch(), sheet, None)
    assert costs(linked) == {"Yak": 7}
    linked.press("unlink")
    save(linked, sheet, "name,Preis\nYak,8")
    assert costs(linked) == {"Yak": 7} and not linked.window.link_bar.isVisible()
