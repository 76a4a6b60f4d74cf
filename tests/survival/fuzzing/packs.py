"""Pack files: the values in their JSON, their members, and their bytes. Also a pack as one JSON file."""

import json
import zipfile
from functools import cache, partial
from pathlib import Path

from sqlmodel import col, delete

from qtgame.content.database import Database
from qtgame.content.library import BASE_PACKS, is_base, load_pack, store_pack
from qtgame.content.looks import look_warnings
from qtgame.content.packfile import pack_to_json, read_pack
from qtgame.content.qtpack import is_pack_file, summary
from qtgame.content.qtpack.arrival import examine, install
from qtgame.content.qtpack.writing import write_qtpack
from qtgame.content.sheets.writing import export_sheet
from qtgame.content.tables import PackRow
from qtgame.engine.errors import BadFile, BadSetup
from qtgame.games.problems import content_of, pack_problems
from qtgame.games.registry import find_game
from qtgame.system.work import finish
from tests.content.qtpack.zips import members, read, written, zipped
from tests.survival.fuzzing.edits import TEXTS, edit_json, edited_bytes
from tests.survival.fuzzing.using import each_language, play_pack, refused, untouched_by_failure

SAMPLES = Path(__file__).parents[2] / "content" / "qtpack" / "format-1"


class Target:
    def __init__(self, folder):
        self.folder, self.path, self.database = folder, folder / "a.qtpack", Database(None)
        samples = [read(path) for path in sorted(SAMPLES.glob("*.qtpack"))]
        bases = [read_pack(path) for path in sorted(BASE_PACKS.glob("*.json"))]
        self.seeds = [(pack, members(written(pack, self.path))) for pack in samples + bases]
        self.weights = [4] * len(samples) + [1] * len(bases)  # the large ones are slow
        self.stored = cache(partial(load_pack, self.database))

    def run(self, chance, edits):
        ((pack, files),) = chance.choices(self.seeds, self.weights)
        if chance.random() < 0.2:
            return self._check_json(pack_to_json(pack), edits)
        self._write(files, edits)
        if not is_base(pack.id) and chance.random() < 0.4:
            store_pack(self.database, pack)  # for the file to be compared with
        try:
            return self._import(chance)
        finally:
            with self.database.writing() as session:
                session.exec(delete(PackRow).where(col(PackRow.shipped_digest).is_(None)))

    def _write(self, sound, edits):
        files = {name: json.loads(data) if name.endswith(".json") else data for name, data in sound.items()}
        late = []
        for edit in edits:
            luck, name = edit.random(), edit.choice(sorted(files))
            if luck < 0.04:
                odd = edit.choice(TEXTS).encode(errors="replace").decode().strip("\0")[:99]
                files[edit.choice([f"{odd}/{name}", f"{name}{odd}", edit.choice(sorted(files))])] = files.pop(name)
            elif luck < 0.1:
                data = files[name]
                files[name] = edited_bytes(data if isinstance(data, bytes) else json.dumps(data).encode(), edit)
            elif luck < 0.18:
                late.append(edit)
            else:
                parsed = [each for each in files.values() if isinstance(each, dict | list)]
                edit_json(edit.choice(parsed or [[]]), edit)
        zipped(files, self.path, zipfile.ZIP_DEFLATED)
        for edit in late:
            self.path.write_bytes(edited_bytes(self.path.read_bytes(), edit))

    def _import(self, chance):
        assert is_pack_file(self.path)
        try:
            with untouched_by_failure(self.database):
                arrival = finish(examine(self.database, self.path))
                for _ in each_language():
                    lines = [summary.byline(arrival), summary.inventory(arrival.pack), *summary.notes(arrival, 99)]
                    assert all(map(str.isprintable, lines + summary.comparison(arrival, 99)[1:]))
                pack = install(self.database, arrival, chance.random() < 0.5)
        except (BadFile, BadSetup) as error:
            return refused(error)
        game = find_game(pack.game)
        assert load_pack(self.database, pack.id) == pack
        if chance.random() < 0.3:
            finish(write_qtpack(pack, self.path))
            assert read(self.path) == pack
            finish(export_sheet(game, arrival.content, self.folder / chance.choice(["a.csv", "a.csv", "a.xlsx"])))
        return play_pack(self.database, game, pack, chance)

    def _check_json(self, data, edits):
        """As `pack check` does."""
        for edit in edits:
            edit_json(data, edit)
        self.path.write_text(json.dumps(data))
        try:
            pack = read_pack(self.path)
            game = find_game(pack.game)
        except (BadFile, BadSetup) as error:
            return refused(error)

        def load(name):
            return pack if name == pack.id else self.stored(name)

        content = content_of(pack, load)
        for problem in filter(None, [*pack_problems(game, pack.id, load), *look_warnings(game, pack, content)]):
            assert all(problem.worded(each, content) for each in each_language())
        return "checked"
