"""Spreadsheets: their cells, rows and columns, abilities as text, encodings, and the XML of workbooks."""

import csv
import io
import re

from qtgame.content.database import Database
from qtgame.content.editing import stamps
from qtgame.content.qtpack.writing import write_qtpack
from qtgame.content.sheets import report
from qtgame.content.sheets.book import read_book
from qtgame.content.sheets.delimited import ENCODINGS
from qtgame.content.sheets.fields import readable_fields
from qtgame.content.sheets.words import synonyms
from qtgame.engine.errors import BadFile, BadSetup
from qtgame.games.registry import find_game
from qtgame.system.work import finish
from tests.content.qtpack.zips import members, zipped
from tests.content.sheets.desk import CLEAN, HEAD, SAMPLES, Desk, csv_text, ods
from tests.survival.fuzzing.edits import TEXTS, edited_bytes, edited_text
from tests.survival.fuzzing.using import ALL_GAMES, each_language, play_pack, refused, untouched_by_failure

_XML_VALUE = re.compile(r'(?<==")[^"]*(?=")|(?<=>)[^<]+(?=<)|<[^<>]*/>')


class Target:
    def __init__(self, folder):
        self.desk, self.folder = Desk(Database(None), folder), folder
        books = [finish(read_book(path)) for path in sorted(SAMPLES.glob("*sv"))]
        self.samples = [[line.cells for line in book.tabs[0].lines] for book in books]
        self.exports = {game.id: self._exported(game.base_pack) for game in ALL_GAMES}
        self.workbooks = [members(SAMPLES / "two-tables.xlsx"), members(io.BytesIO(ods([HEAD, *CLEAN])))]
        tables = [synonyms(table).values() for table in ("headings", "loose", "values", "other")]
        self.words = [word for table in tables for words in table for word in words]

    def _exported(self, pack):
        with self.desk.export("base.csv", pack).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))

    def run(self, chance, edits):
        luck, game = chance.random(), "duel"
        if luck < 0.04:  # each takes a process
            sheet = self._workbook(dict(chance.choice(self.workbooks)), edits)
        elif luck < 0.3:
            sheet = self._text(chance.choice(self.samples), chance, edits)
        else:
            game = chance.choice(sorted(self.exports))
            head, *rows = self.exports[game]
            fresh = chance.random() < 0.5  # with no ids, the rows are new cards
            sheet = self._text([row[fresh:] for row in (head, *chance.sample(rows, 4))], chance, edits)
        self.desk.start(game, chance.choice(["", "expands", "expands", "expands", "copy_of"]))
        return self._import(find_game(game), sheet, chance)

    def _workbook(self, files, edits):
        for edit in edits:
            name = edit.choice([*files, *[each for each in files if re.search("sheet|content|Strings", each)] * 4])
            text = files[name].decode(errors="replace")
            if spots := list(_XML_VALUE.finditer(text)):
                spot = edit.choice(spots)
                new = edit.choice([edit.choice(spots)[0], edited_text(spot[0], edit), "e", "ZZ9", "A1048576"])
                files[name] = (text[: spot.start()] + new + text[spot.end() :]).encode(errors="replace")
        data = zipped(files, io.BytesIO()).getvalue()
        return edited_bytes(data, edits[-1]) if edits and edits[-1].random() < 0.15 else data

    def _text(self, sound, chance, edits):
        rows, late = [list(row) for row in sound], []
        for edit in edits:
            if edit.random() < 0.08:
                late.append(edit)
            else:
                self._edit(rows, edit)
        encoding = chance.choice(["utf-8"] * 20 + list(ENCODINGS))
        data = csv_text(rows, chance.choice(",,;\t|"), chance.choice(["\n", "\r\n"])).encode(encoding, "replace")
        for edit in late:
            data = edited_bytes(data, edit)
        return data

    def _edit(self, rows, edit):
        luck, row = edit.random(), edit.choice(rows)
        at = edit.choice([index for index, cell in enumerate(row) if cell or luck < 0.15] or [0])
        worded = [(each, index) for each in rows for index, cell in enumerate(each) if re.match("[a-z0-9 ]+:", cell)]
        if luck < 0.2:
            row[at : at + 1] = [edit.choice([edit.choice(edit.choice(rows) or [""]), edit.choice(self.words), ""])]
        elif luck < 0.27:
            rows.insert(
                edit.randrange(len(rows) + 1), edit.choice([list(row), row[at : at + 1], [edit.choice(self.words)]])
            )
        elif luck < 0.35:
            times = edit.choice([0, 0, 2])
            for each in edit.choice([rows, rows, [row]]):
                each[at : at + 1] = each[at : at + 1] * times
        elif luck < 0.6 and worded:
            row, at = edit.choice(worded)
            words = [word for each, index in worded for word in each[index].split()]
            row[at] = edit.choice([edited_text(row[at], edit, words), f"{row[at]}, {row[at].rpartition(':')[2]}"])
        elif row:
            row[at] = edited_text(row[at], edit, TEXTS)

    def _import(self, game, sheet, chance):
        desk, before = self.desk, stamps(self.desk.database)
        told = {
            "columns": {chance.choice("ABCDEFG"): chance.choice(["", *readable_fields(game)])},
            "heading_row": chance.randrange(4),
            "kind": chance.choice(list(game.kinds)),
            "encoding": chance.choice([*ENCODINGS, "utf-7", "unicode_escape", "hex", "idna", "\0"]),
            "new_factions": True,
            "remove_missing": True,
        }
        choices = {name: value for name, value in told.items() if chance.random() < (0.3 if value is True else 0.06)}
        try:
            with untouched_by_failure(desk.database):
                plan = desk.plan(sheet, **choices)
        except (BadFile, BadSetup) as error:
            return refused(error)
        for _ in each_language():
            report.summary_of(plan)
            for change in plan.changes[:9]:
                report.name_in(change), report.details_of(game, plan, change)
        if plan.findings.flaws:
            assert stamps(desk.database) == before
            return "flawed"
        pack = desk.pack
        finish(write_qtpack(pack, self.folder / "mine.qtpack"))
        if chance.random() < 0.3 and 0 < len(pack.all_cards()) < 20:
            again = desk.plan(desk.export("again.csv"), dry_run=True)
            assert (again.findings.flaws, again.changes) == ([], [])
        return play_pack(desk.database, game, pack, chance) if chance.random() < 0.3 else "taken"
