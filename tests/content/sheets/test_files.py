"""A file as people really save it gives the same cards as a clean one."""

import csv
import datetime
import random
import subprocess
import sys
import zipfile

import pytest
import xlsxwriter

from qtgame.content.database import Database
from qtgame.engine.errors import BadFile
from tests.content.sheets.desk import CLEAN, HEAD, SAMPLES, Desk, csv_text, ods, ods_cell, workbook

RUSSIAN = ["Бегун по осыпи", "Страж в отставке", "Жаба-бариста"]


@pytest.mark.parametrize(
    "name",
    ["clean.csv", "bom-crlf.csv", "id-first.csv", "title-and-gaps.tsv", "repeated-rows.csv", "two-tables.xlsx"],
)
def test_samples(desk, name):
    notes = desk.take(SAMPLES / name)
    assert desk.rows == CLEAN
    assert ("not used: Notes" in notes) == (name == "title-and-gaps.tsv")
    assert [each.id for each in desk.pack.factions] == ["mountains", "swamp"]


def test_russian_sample(desk):
    assert "Windows-1251" in desk.take(SAMPLES / "russian-excel.csv")
    assert [card.name for card in desk.pack.cards] == [{"ru": name} for name in RUSSIAN]
    assert [row[1:] for row in desk.rows] == [row[1:] for row in CLEAN]


def test_bad_cells_are_all_named_and_nothing_is_imported(desk):
    rarity, attack = desk.faults(SAMPLES / "bad-cells.csv")
    assert rarity == "Row 3, rarity: “mythic”. Expected: one of: Common, Uncommon, Rare, Epic, Legendary."
    assert attack == "Row 4, attack: “1d6”. Expected: a whole number from 0 to 99."


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(("end", "quoting"), [("\n", csv.QUOTE_ALL), ("\r\n", csv.QUOTE_MINIMAL), ("\r", 0)])
def test_separators_and_line_ends(desk, separator, end, quoting):
    desk.take(csv_text([HEAD, *CLEAN], separator, end, quoting=quoting))
    assert desk.rows == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman", "cp850"])
def test_western_encodings(desk, encoding):
    desk.take(csv_text([HEAD, *CLEAN], "\t").encode(encoding))
    assert desk.rows == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251", "cp866", "koi8-r", "mac-cyrillic"])
def test_russian_names_among_english_words(desk, encoding):
    rows = [[name, *row[1:]] for name, row in zip(RUSSIAN, CLEAN, strict=True)]
    desk.take(csv_text([HEAD, *rows], ";").encode(encoding))
    assert desk.rows == rows


def test_a_told_encoding_stands(desk):
    data = csv_text([HEAD, *CLEAN]).encode("cp1252")
    desk.take(data, encoding="cp1251")
    assert desk.rows[2][0] == "Cafй Toad"
    for encoding, cause in (("utf-8", "line 4 is not in utf-8"), ("klingon", "no encoding “klingon”")):
        with pytest.raises(BadFile, match=cause):
            desk.take(data, encoding=encoding)


def test_excels_separator_line(desk):
    desk.take("sep=;\r\n" + csv_text([HEAD, *CLEAN], ";"))
    assert desk.rows == CLEAN


def test_ods_with_merged_cells(desk):
    merged = ods_cell("Mountains").replace(" office:", ' table:number-rows-spanned="2" office:')
    rows = [list(row) for row in CLEAN]
    rows[0][1], rows[1][1] = merged, "<table:covered-table-cell/>"
    desk.take(ods([HEAD, *rows]))
    assert desk.rows == CLEAN


def test_workbook_tabs_merges_and_margins(desk):
    book = workbook(
        About=[["Made in a week"]],
        Hills=[[], [None, *HEAD], *([None, *row] for row in CLEAN[:2])],
        Old=[HEAD, ["Dropped", *CLEAN[0][1:]]],
        Swamp=[[HEAD[0], *HEAD[2:]], [CLEAN[2][0], *CLEAN[2][2:]]],
    )
    book["Hills"].merge_cells("C3:C4")
    book["Old"].sheet_state = "hidden"
    assert "“About”, “Old”" in desk.take(book)
    assert desk.rows == CLEAN
    desk.take(book, tab="old")
    assert desk.rows[-1][0] == "Dropped"
    assert "It has: “About”, “Hills”" in desk.faults(book, tab="New")[0]


def test_what_a_workbook_leaves_unread_is_no_zero(desk):
    row = [*CLEAN[0][:3], "=1+1", datetime.date(2026, 1, 2), "#DIV/0!", 1.125, *CLEAN[0][7:]]
    attack, health, evasion, cost = desk.faults(workbook(Cards=[HEAD, row]))
    assert "“=1+1”" in attack and "needs its result" in attack
    assert "2026-01-02" in health and "#DIV/0!" in evasion and "1.125" in cost


def test_a_formulas_saved_result_is_read(desk, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "sum.xlsx") as book:
        tab = book.add_worksheet()
        for index, row in enumerate([HEAD, *CLEAN]):
            tab.write_row(index, 0, row)
        tab.write_formula("G3", "=D3*2", None, 6)
    desk.take(tmp_path / "sum.xlsx")
    assert desk.rows == CLEAN


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (b" ,, \n\n", "it is empty"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "old XLS"),
        (b"\x89PNG\r\n\x1a\n" + random.Random(1).randbytes(900), "not a CSV"),
        ((SAMPLES / "two-tables.xlsx").read_bytes()[:3000], "damaged"),
    ],
    ids=range(5),
)
def test_what_is_no_spreadsheet_is_named(desk, data, cause):
    with pytest.raises(BadFile, match=f"cards.dat: .*{cause}"):
        desk.take(data)


def test_a_text_file_altered_at_random_is_refused_or_read(desk):
    dice, clean, outcomes = random.Random(7), (SAMPLES / "russian-excel.csv").read_bytes(), set()
    for _ in range(60):
        data = bytearray(clean[: dice.randrange(200, len(clean) + 40)])
        for _ in range(dice.randrange(3)):
            data[dice.randrange(len(data))] = dice.choice(b'\0\n";,=9\xff')
        try:
            outcomes.add(bool(desk.plan(bytes(data), dry_run=True).findings.flaws))
        except BadFile:
            outcomes.add(True)
    assert outcomes == {True, False}


def far_cell(path):
    book = workbook(Cards=[HEAD, *CLEAN])
    book["Cards"]["XFD1000000"] = 1
    book.save(path)


def swollen(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(501):
            archive.writestr(f"xl/media/{number}", bytes(1_000_000))


def many_cards(path):
    path.write_text(csv_text([HEAD, *([f"Yak {number}", *CLEAN[0][1:]] for number in range(50_001))]))


CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (300_000_000, 300_000_000))
from qtgame.cli import main
main()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the cap is Linux's")
@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (far_cell, "too large"),
        (swollen, "more than 500 MB"),
        (many_cards, "more than 50000 cards"),
        (lambda path: path.write_text("a\n" * 5_000_000), "more than 100000 rows"),
        (lambda path: path.write_text("," * 40_000_000), "more than 2000000 cells"),
    ],
)
def test_past_a_limit_the_refusal_fits_in_300_mb(tmp_path, write, cause):
    with Database.open() as database:
        Desk(database, tmp_path).start("duel")
    write(tmp_path / "big")
    command = [sys.executable, "-c", CAPPED, "sheet", "import", "mine", str(tmp_path / "big")]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1 and cause in result.stderr and "Traceback" not in result.stderr


def test_a_short_russian_file_is_not_taken_for_a_macs(desk):
    desk.take("name,atk,hp\nОрк,1,1\nЯщер,2,2".encode("cp1251"))
    assert [row[0] for row in desk.rows] == ["Орк", "Ящер"]


def test_a_name_that_is_an_unsaved_formula_is_refused(desk):
    assert "formula with no result" in desk.faults(workbook(Cards=[["name"], ["Yak"], ['=A2&" 2"']]))[0]


def test_rows_of_invisible_characters_are_empty(desk):
    with pytest.raises(BadFile, match="it is empty"):
        desk.plan("\u200b\n\ufeff\n")
    desk.take([["\u200b"]] * 60 + [HEAD, *CLEAN])
    assert desk.rows == CLEAN


def test_half_a_character_is_no_text(desk):
    (fault,) = desk.faults("name,attack\nA+2AA-,1\n", encoding="utf-7")
    assert r"“A\ud800”. Expected: text with no control or damaged characters" in fault


def test_a_name_that_no_encoding_could_have(desk):
    with pytest.raises(BadFile, match="there is no encoding"):
        desk.plan([HEAD, *CLEAN], encoding="\0")


def test_a_heading_gives_the_terminal_no_orders(desk):
    assert r"“\x1babilities” is free text" in desk.take("name,\x1babilities\nGoat,It is nice\n")
