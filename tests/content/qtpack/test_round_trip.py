"""What is exported comes back equal, and equal packs give the same bytes."""

import json
import random
from dataclasses import asdict, replace
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtgame.content.database import Database
from qtgame.content.library import list_packs, load_pack
from qtgame.content.packfile import pack_from_json
from qtgame.content.qtpack.arrival import examine, install
from qtgame.content.qtpack.faults import BadPack
from qtgame.content.qtpack.schema import schema
from qtgame.content.qtpack.writing import write_qtpack
from qtgame.games.packs import Content, Pack
from qtgame.games.registry import GAMES
from qtgame.system.work import finish
from tests.content.qtpack.zips import PAINTED, documents, members, png, read, with_art, written, zipped
from tests.content.tiny import TINY, unit
from tests.games.inventor import Inventor
from tests.games.proving import base_content, base_pack

HERE = Path(__file__).parent
PUBLISHED = json.loads((HERE.parents[2] / "docs" / "qtpack.schema.json").read_bytes())
TEXT = st.one_of(
    st.sampled_from(["=1+1", "<b>x</b>", '"],[{\\', " a\tb\r\n", "\u2028\ufeff😀", "{0}"]),
    st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=12),
)
TEXTS = st.dictionaries(st.sampled_from(["ru", "en", "de"]), TEXT)


def carried(pack, folder, database):
    finish(write_qtpack(pack, folder / "sent.qtpack"))
    arrival = finish(examine(database, folder / "sent.qtpack"))
    return load_pack(database, install(database, arrival, replacing=True).id)


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_a_base_pack_comes_back_equal_and_fits_the_schema(game, tmp_path):
    copy = replace(base_pack(game), id="mine")
    with Database.open() as empty:
        assert carried(copy, tmp_path, empty) == copy
        again = written(load_pack(empty, "mine"), tmp_path / "again.qtpack")
    assert again.read_bytes() == (tmp_path / "sent.qtpack").read_bytes()
    jsonschema.validate(documents(again), PUBLISHED)


def test_random_packs_come_back_equal(tmp_path):
    @settings(max_examples=12)
    @given(st.sampled_from(list(GAMES)), st.integers(0, 10**6), TEXT, TEXTS, st.integers(1, 40))
    def check(game, seed, text, texts, side):
        inventor = Inventor(GAMES[game], seed, wild=0.3)
        pack = inventor.expansion(base_content(game)) if seed % 2 else inventor.pack()
        scenario = inventor.scenario(Content([base_pack(game)] * (seed % 2) + [pack]), pieces=5)
        cards = [replace(card, name=texts, table_rule=texts) for card in pack.cards or base_pack(game).cards[:1]]
        pack = replace(pack, id=game, author=text, description=texts, cards=cards, frames={text: text})
        pack = with_art(replace(pack, scenarios=[replace(scenario, introduction=texts)]), png(side))
        assert carried(pack, tmp_path, database) == pack

    with Database(None) as database:
        check()


def test_a_draft_travels_with_its_faults(tmp_path):
    alien = {"when": "played", "do": [{"op": "only", "who": ""}]}  # as changing a card's kind may leave it
    card = replace(base_pack("munchkin").cards[0], name={}, icon="picture:lost", abilities=[alien])
    draft = Pack("draft", "munchkin", {}, "", "", "", cards=[card])
    with Database(None) as database:
        assert carried(draft, tmp_path, database) == draft
        assert len(finish(examine(database, tmp_path / "sent.qtpack")).problems) == 4


def test_the_order_of_keys_does_not_change_the_bytes(tmp_path):
    def backwards(data):
        if isinstance(data, dict):
            return {key: backwards(data[key]) for key in reversed(data)}
        return list(map(backwards, data)) if isinstance(data, list) else data

    pack = base_pack("wuxia")
    twin = pack_from_json(backwards(asdict(pack)))
    assert written(pack, tmp_path / "a").read_bytes() == written(twin, tmp_path / "b").read_bytes()


def test_pictures_are_real_files_and_are_credited(tmp_path):
    files = members(written(PAINTED, tmp_path / "a"))
    name = f"pictures/{PAINTED.pictures[0].id.removeprefix('picture:')}.png"
    assert files[name] == png()
    assert all(each in files["CREDITS.txt"].decode() for each in ("Author: Tests", "MIT", "CC BY 3.0", name))


def test_the_published_schema_is_current_and_refuses_a_stray_field(tmp_path):
    assert schema() == PUBLISHED, "run: python -m qtgame.content.qtpack.schema > docs/qtpack.schema.json"
    files = documents(written(PAINTED, tmp_path / "a"))
    jsonschema.validate(files, PUBLISHED)
    files["cards.json"][0]["script"] = "1"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(files, PUBLISHED)


@pytest.mark.parametrize("game", GAMES)
def test_format_one_still_opens(game):
    """The samples are never written again: friends keep such files."""
    sample = HERE / "format-1" / f"{game}.qtpack"
    assert read(sample) == pack_from_json(json.loads(sample.with_suffix(".json").read_bytes()))


def test_a_pack_cut_off_or_altered_is_refused_or_read_right(tmp_path):
    path, chance, refused = tmp_path / "bad.qtpack", random.Random(1), 0
    stored, deflated = written(PAINTED, path).read_bytes(), zipped(members(path), path).read_bytes()
    with Database(None) as database:
        before = list_packs(database)
        for _ in range(400):
            data = bytearray(chance.choice([stored, deflated]))
            place = chance.choice([chance.randrange(len(data)), len(data) - 1 - chance.randrange(450)])
            data[place : place + chance.choice([1, 1, 1, 0, 4, len(data)])] = chance.randbytes(chance.choice([1, 1, 0]))
            path.write_bytes(data)
            try:
                assert finish(examine(database, path)).pack == PAINTED
            except BadPack as refusal:
                refused += 1
                assert str(refusal).startswith(f"The pack {path} can't be opened.")
        assert list_packs(database) == before
    assert 200 < refused < 400


def test_an_export_that_is_cancelled_or_refused_leaves_the_old_file(tmp_path):
    path = written(TINY, tmp_path / "old.qtpack")
    for steps in (1, 7):  # while it writes, and while it reads back
        work = write_qtpack(PAINTED, path)
        shares = [next(work) for _ in range(steps)]
        work.close()
        assert shares == sorted(shares)
    with pytest.raises(BadPack, match=r"not exported.*“yak”.*more than 1000 copies"):
        finish(write_qtpack(replace(TINY, cards=[unit("yak", 1001)]), path))
    assert (list(tmp_path.iterdir()), read(path)) == ([path], TINY)
