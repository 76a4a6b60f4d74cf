"""A pack, and spreadsheets to bring into it."""

import csv
import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import openpyxl

from qtgame.content.library import load_pack, store_pack
from qtgame.content.new_packs import new_pack
from qtgame.content.sheets.choices import Choices
from qtgame.content.sheets.importing import import_sheet
from qtgame.content.sheets.writing import export_sheet
from qtgame.games.problems import content_of
from qtgame.games.registry import find_game
from qtgame.system.work import finish

SAMPLES = Path(__file__).with_name("samples")
HEAD = ["name", "faction", "rarity", "attack", "health", "evasion", "cost", "speed", "move", "copies"]
CLEAN = [
    ["Scree Runner", "mountains", "common", 1, 2, 1, 1, "fast", 2, 4],
    ["Warden, Retired", "mountains", "rare", 3, 9, 0, 6, "slow", 1, 2],
    ["Café Toad", "swamp", "uncommon", 2, 4, 2, 3, "medium", 1, 3],
]


def csv_text(rows, separator=",", end="\n", **style):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end, **style).writerows(rows)
    return text.getvalue()


def workbook(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    return book


def ods_cell(value):
    if isinstance(value, str) and value.startswith("<table:"):
        return value
    kind = (
        'office:value-type="string"' if isinstance(value, str) else f'office:value-type="float" office:value="{value}"'
    )
    return f"<table:table-cell {kind}><text:p>{escape(str(value))}</text:p></table:table-cell>"


def ods(rows):
    """With the padding to the sheet's far corner that LibreOffice writes."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    padding = '<table:table-cell table:number-columns-repeated="1000"/>'
    body = "".join(f"<table:table-row>{''.join(map(ods_cell, row))}{padding}</table:table-row>" for row in rows)
    body += f'<table:table-row table:number-rows-repeated="1000000">{padding}</table:table-row>'
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="Cards">'
            f"{body}</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return data.getvalue()


class Desk:
    def __init__(self, database, folder):
        self.database, self.folder = database, folder

    def start(self, game, how=""):
        base = {how: load_pack(self.database, f"{game}-base")} if how else {}
        return self.store(new_pack("mine", game, {"en": "Mine"}, **base))

    def store(self, pack):
        store_pack(self.database, pack)
        return self

    @property
    def pack(self):
        return load_pack(self.database, "mine")

    @property
    def rows(self):
        """A duel pack's cards, in the shape of CLEAN."""
        return [
            [*card.name.values(), *(card.figures[key] for key in HEAD[1:-1]), card.copies] for card in self.pack.cards
        ]

    def file(self, sheet):
        if isinstance(sheet, Path):
            return sheet
        path = self.folder / "cards.dat"
        if isinstance(sheet, openpyxl.Workbook):
            sheet.save(path)
        else:
            text = csv_text(sheet) if isinstance(sheet, list) else sheet
            path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def plan(self, sheet, dry_run=False, **choices):
        return finish(import_sheet(self.database, "mine", self.file(sheet), Choices(**choices), dry_run))

    def take(self, sheet, **choices):
        """Returns the notes, as one text."""
        plan = self.plan(sheet, **choices)
        assert [flaw.message for flaw in plan.findings.flaws] == []
        return "\n".join(plan.findings.notes)

    def faults(self, sheet, **choices):
        before, flaws = self.pack, self.plan(sheet, **choices).findings.flaws
        assert flaws and self.pack == before
        return [flaw.message for flaw in flaws]

    def export(self, name, pack="mine"):
        def load(pack_id):
            return load_pack(self.database, pack_id)

        finish(export_sheet(find_game(load(pack).game), content_of(load(pack), load), self.folder / name))
        return self.folder / name
