from dataclasses import replace

import pypdfium2
import pytest
from PySide6.QtWidgets import QApplication

from qtgame.content.library import store_pack
from tests.content.tiny import TINY, unit
from tests.render.printing.shop import words


@pytest.fixture
def opened(designer):
    def open_form(command, pack=TINY):
        store_pack(designer.database, pack)
        designer.begin(pack.id).command(command)
        form = QApplication.activeModalWidget()
        designer.wait(lambda: any(form.findChild(object, name).text() for name in ("summary", "trouble")))
        return form

    return open_form


def shown(designer):
    return designer.find("proof").page.image


def test_the_proof_follows_the_choices_and_the_pdf_has_them(designer, opened, tmp_path):
    opened("print")
    assert designer.find("summary").text() == "14 pieces to cut out, 5 pages"
    for act in (lambda: designer.press("next-page"), lambda: designer.press("save-ink")):
        before = shown(designer)
        act()
        designer.wait(lambda before=before: shown(designer) != before)
    designer.choose("paper", "letter")
    designer.choose("language", "ru")
    designer.choose("cards", "selected")
    designer.choose("shift-down", -1.5)
    designer.press("write")
    designer.pick_file(tmp_path / "ram")
    designer.wait_for_work()
    document = pypdfium2.PdfDocument((tmp_path / "ram.pdf").read_bytes())
    assert (len(document), document[0].get_size(), words(document[0]).count("Зверь")) == (3, (612, 792), 6)
    assert QApplication.activeModalWidget() is None and "Wrote" in designer.window.status.text()
    designer.command("print")
    assert designer.find("save-ink").isChecked() and designer.find("shift-down").currentData() == -1.5
    designer.press("cancel")


def test_cancelling_leaves_no_file_and_comes_back_to_the_form(designer, opened, tmp_path):
    form = opened("print", replace(TINY, cards=[unit("goat", 1000)]))
    designer.press("write")
    designer.pick_file(tmp_path / "goats.pdf")
    designer.wait(lambda: any(tmp_path.glob(".*")))
    designer.press("cancel")
    assert [path.name for path in tmp_path.iterdir()] == ["home"] and QApplication.activeModalWidget() is form
    designer.press("cancel")


def test_a_card_with_an_error_is_named_and_stops_the_export(designer, opened):
    opened("export_pictures", replace(TINY, cards=[unit("goat", 1, health=0)]))
    assert "Card “Goat”" in designer.find("trouble").text() and not designer.find("write").isEnabled()
    designer.press("cancel")


def test_files_in_the_folder_are_replaced_only_after_asking(designer, opened, tmp_path):
    (tmp_path / "ram.png").write_bytes(b"my art")
    opened("export_pictures")
    designer.press("write")
    designer.pick_file(tmp_path)
    assert designer.question() == "1 file in this folder will be replaced: ram.png"
    assert (tmp_path / "ram.png").read_bytes() == b"my art"
    designer.press("confirm")
    designer.wait_for_work()
    assert len(list(tmp_path.glob("*.png"))) == 4 and (tmp_path / "ram.png").read_bytes().startswith(b"\x89PNG")


def test_tabletop_simulator_gets_the_address_once_it_is_sound(designer, opened, tmp_path):
    opened("export_tabletop", replace(TINY, cards=TINY.cards[:1]))
    designer.type("base-url", "here")
    designer.wait(lambda: not designer.find("write").isEnabled())
    designer.type("base-url", "https://example.org/a")
    designer.wait(designer.find("write").isEnabled)
    designer.press("write")
    designer.pick_file(tmp_path)
    designer.wait_for_work()
    assert "Saved Objects" in designer.question()
    assert "https://example.org/a/tiny-1.png" in (tmp_path / "tiny.json").read_text()
