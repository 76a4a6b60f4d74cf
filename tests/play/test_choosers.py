"""Qt's own file chooser."""

import pytest
from PySide6.QtCore import QItemSelectionModel
from PySide6.QtWidgets import QFileDialog, QLabel, QLineEdit, QListView, QMessageBox, QPushButton, QWidget

from qtgame.play.choosers import FileType, choose_folder, choose_to_save
from qtgame.play.speech import speak

TYPES = [FileType("CSV", ["csv"]), FileType("TSV", ["tsv"])]


@pytest.fixture
def parent(qtbot):
    qtbot.addWidget(widget := QWidget())
    return widget


def name(parent, path):
    dialog = parent.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


@pytest.mark.parametrize(
    ("typed", "meant"), [("a", "a.csv"), ("my v1.2", "my v1.2.csv"), ("a.TSV", "a.TSV"), ("a.pdf", "a.pdf.csv")]
)
def test_a_name_gets_a_suffix_unless_it_has_one_of_the_types(qtbot, parent, tmp_path, typed, meant):
    got = []
    choose_to_save(parent, "", TYPES, "stem", got.append)
    name(parent, tmp_path / typed)
    qtbot.waitUntil(lambda: got == [tmp_path / meant])


def test_the_file_that_the_suffix_leads_to_is_not_replaced_unasked(qtbot, parent, tmp_path):
    got = []
    (tmp_path / "v1.2.tsv").touch()
    choose_to_save(parent, "", TYPES, "stem", got.append)
    parent.findChild(QFileDialog).filterSelected.emit(TYPES[1].filter())
    name(parent, tmp_path / "v1.2")
    qtbot.waitUntil(lambda: parent.findChild(QMessageBox) is not None)
    assert (got, "v1.2.tsv already exists" in parent.findChild(QMessageBox).text()) == ([], True)
    parent.findChild(QPushButton, "confirm").click()
    assert got == [tmp_path / "v1.2.tsv"]


def test_the_typed_folder_is_taken_though_another_is_still_selected(qtbot, parent, tmp_path):
    got = []
    for each in ("out", "out1"):
        (tmp_path / each).mkdir()
    choose_folder(parent, "", got.append)
    dialog = parent.findChild(QFileDialog)
    dialog.setDirectory(str(tmp_path))
    view, line = dialog.findChild(QListView, "listView"), dialog.findChild(QLineEdit, "fileNameEdit")
    line.setFocus()
    line.setText(str(tmp_path / "out1"))
    line.blockSignals(True)
    how = QItemSelectionModel.SelectionFlag.Select | QItemSelectionModel.SelectionFlag.Rows
    view.selectionModel().blockSignals(True)
    view.selectionModel().select(view.model().index(str(tmp_path / "out")), how)
    assert len(dialog.selectedFiles()) == 2
    dialog.accept()
    qtbot.waitUntil(lambda: got == [tmp_path / "out1"])


def test_its_labels_are_in_russian(parent):
    speak("ru")
    try:
        choose_folder(parent, "", print)
        assert not [each.text() for each in parent.findChildren(QLabel) if each.text().isascii()]
    finally:
        speak("en")
