"""Saves and autosaves. Damage must be refused. So must a forgery, whose checksum is right, unless it can be shown."""

import gzip
import json
import random
from pathlib import Path

from qtgame.content.choosing import choose_packs
from qtgame.content.database import Database
from qtgame.engine.errors import BadFile
from qtgame.engine.messages import ONLOOKER
from qtgame.saves.autosave import Autosave, EntryRow, resume
from qtgame.saves.document import _checksum, journal_to_json, read_save
from qtgame.saves.journal import Journal
from qtgame.saves.replay import Replay
from qtgame.saves.setup import Request
from qtgame.saves.vetting import BadRecord
from tests.content.tiny import story
from tests.survival.fuzzing.edits import edit_json, edited_bytes
from tests.survival.fuzzing.using import ALL_GAMES, narrate, play_on, refused

TESTS = Path(__file__).parents[2]


class Target:
    def __init__(self, folder):
        self.path, self.database = folder / "game.qtsave", Database(None)
        self.files = [gzip.decompress(path.read_bytes()) for path in sorted(TESTS.glob("release-1/*.qtsave.gz"))]
        self.files += [(TESTS / "saves" / "format-1.json").read_bytes(), *map(self._scenario, ALL_GAMES)]
        self.journals = [self._read(data) for data in self.files]
        for journal in self.journals:
            Autosave(self.database).write(journal)

    def _scenario(self, game):
        packs = choose_packs(self.database, game, [])
        journal = Journal.begin(Request(game, (), 1, scenario=packs[0].scenarios[0]).settle(packs))
        play_on(journal, random.Random(1), 12)
        return sealed(journal_to_json(journal))

    def _read(self, data):
        self.path.write_bytes(data)
        try:
            return read_save(self.path)
        finally:
            assert self.path.read_bytes() == data

    def run(self, chance, edits):
        index = chance.randrange(len(self.files))
        way = chance.choice([self._damaged_file, self._damaged_autosave, *[self._forged] * 4])
        try:
            return way(index, chance, edits)
        except BadFile as error:
            return refused(error)

    def _damaged_file(self, index, _, edits):
        data = self.files[index]
        for edit in edits:
            data = edited_bytes(data, edit)
        assert story(self._read(data)) == story(self.journals[index])
        return "unharmed"

    def _damaged_autosave(self, index, chance, edits):
        key = index + 1, chance.choice([0, chance.randint(0, len(self.journals[index].steps))])
        with self.database.reading() as session:
            sound = session.get(EntryRow, key).data
        entry = json.loads(sound)
        seal = {"crc": entry.pop("crc")}  # an entry that lost it would pass for an older one
        for edit in edits:
            edit_json(entry, edit)
        try:
            self._store(key, json.dumps(entry | seal))
            assert story(resume(self.database, index + 1)[0]) == story(self.journals[index])
        finally:
            self._store(key, sound)
        return "unharmed"

    def _store(self, key, text):
        with self.database.writing() as session:
            session.get(EntryRow, key).data = text

    def _forged(self, index, chance, edits):
        document = json.loads(self.files[index])
        for edit in edits:
            part = edit.choice([document, document, document.get("steps"), document.get("start")])
            edit_json(part if isinstance(part, dict | list) else document, edit)
        journal = self._read(sealed(document))
        try:
            show(journal, chance)
        except BadRecord:
            return "forged, and refused at an earlier move"
        try:
            play_on(journal, chance, 10)
        except Exception:  # only the rules could tell, and loading runs none: see `saves.vetting`
            return "forged, shown, and stopped in play"
        return "forged, shown and played"


def sealed(document):
    return json.dumps(document | {"checksum": _checksum(document)}).encode()


def show(journal, chance):
    setup, replay = journal.setup, Replay(journal)
    series = journal.series()
    for each in setup.game.series:
        assert len(series[each.key]) == len(setup.seats)
        [float(value + 0) for line in series[each.key] for value in line]
    seat = chance.randrange(ONLOOKER, len(setup.seats))
    narrate(setup, [event for _, event in replay.story(seat)])
    for position in {0, replay.length, *chance.choices(range(replay.length + 1), k=6)}:
        state = replay.state_at(position)
        setup.rules.view(state, seat)
        setup.rules.measure(state)
    journal.copy().rewind(chance.randint(0, replay.length))
