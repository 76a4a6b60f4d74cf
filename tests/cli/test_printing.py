import json
import os
import subprocess
import sys

import pypdfium2
import pytest
from PySide6.QtGui import QImage

from tests.render.printing.shop import words


def test_print_needs_no_display(tiny, tmp_path):
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and not name.startswith("QT_")}
    line = ["print", "tiny", str(tmp_path / "a.pdf"), "--paper", "Letter", "--lang", "ru", "--no-backs", "--bleed"]
    result = subprocess.run([sys.executable, "-m", "qtgame", *line], env=bare, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "") and "14 pieces to cut out, 4 pages" in result.stdout
    document = pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())
    assert document[0].get_size() == (612, 792) and words(document[0]).count("Зверь ram") == 6


def test_png_and_tts_fill_a_folder(qapp, qtgame, tiny, tmp_path):
    assert qtgame("png tiny pictures --card ox --bleed --save-ink").out == "Wrote pictures: 2 pictures at 300 dpi.\n"
    image = QImage(str(tmp_path / "pictures" / "ox.png"))
    assert (image.width(), image.pixelColor(0, 0).name()) == (825, "#ffffff")
    assert "Saved Objects" in qtgame("tts tiny table --card ox --base-url https://example.org/a").out
    (deck,) = json.loads((tmp_path / "table" / "tiny.json").read_bytes())["ObjectStates"]
    assert deck["CustomDeck"]["1"]["FaceURL"] == "https://example.org/a/tiny-1.png"


def test_an_empty_expansion_prints_only_with_its_base(qapp, qtgame, tiny):
    qtgame("pack new more --game duel --expands tiny")
    assert "no cards of its own" in qtgame("print more a.pdf").err
    assert "14 pieces" in qtgame("print more a.pdf --with-base").out


@pytest.mark.parametrize(
    "line, message",
    [
        ("print nothing a.pdf", "nothing"),
        ("print tiny a.pdf --paper a3", "a4, letter"),
        ("print tiny a.pdf --lang fr", "en, ru"),
        ("print tiny a.pdf --shift 1", "--shift must be"),
        ("print tiny a.pdf --shift nan,9", "--shift must be"),
        ("print tiny missing/a.pdf", "no such file or folder"),
        ("print tiny home", "Can't write home"),
        ("png tiny out --card yak", "“yak”"),
        ("tts tiny out --base-url here", "“here”"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(qapp, qtgame, tiny, tmp_path, line, message):
    result = qtgame(line)
    assert result.code == 1 and message in result.err
    assert [path.name for path in tmp_path.iterdir()] == ["home"]
