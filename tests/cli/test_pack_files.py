"""`pack export`, `pack import`, and `pack check` of a file."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from qtgame.content.database import Database
from qtgame.content.editing import stamps
from qtgame.content.library import load_pack, store_pack
from qtgame.content.qtpack.arrival import examine, install
from qtgame.engine.errors import BadSetup
from qtgame.games.packs import Pack, Role, Scenario
from qtgame.system.work import finish
from tests.content.qtpack.zips import written
from tests.content.tiny import TINY, unit

NEWER = replace(TINY, version="2", cards=[TINY.cards[0], unit("goat", 7, speed="slow"), unit("yak", 2)])
MORE = Pack("more", "duel", {"en": "More"}, "1", "", "", cards=[unit("yak", 2)], expands="tiny")


def send(pack):
    written(pack, Path("sent.qtpack"))


def stored():
    with Database.open() as database:
        return {name: load_pack(database, name) for name in stamps(database) if not name.endswith("-base")}


def test_a_pack_is_exported_and_played_in_another_home(qtgame, tiny, monkeypatch, tmp_path):
    assert qtgame("pack export tiny sent.qtpack")[:2] == (0, "Wrote sent.qtpack.\n")
    monkeypatch.setenv("QTGAME_HOME", str(tmp_path / "friend"))
    assert qtgame("pack check sent.qtpack --json")[:2] == (0, "[]\n")
    looked = qtgame("pack import sent.qtpack --dry-run")
    assert (looked.code, "3 cards (14 with copies), 1 faction" in looked.out, stored()) == (0, True, {})
    assert (qtgame("pack import sent.qtpack").code, stored()) == (0, {"tiny": TINY})
    assert json.loads(qtgame("simulate duel --pack tiny --games 1 --jobs 1 --seed 1 --json").out)["games"] == 1
    again = qtgame("pack import sent.qtpack")
    assert (again.code, "nothing differs" in again.out, stored()) == (0, True, {"tiny": TINY})


def test_a_pack_that_is_there_is_compared_and_waits_for_a_flag(qtgame, tiny):
    send(NEWER)
    result = qtgame("pack import sent.qtpack")
    assert (result.code, "--replace or --keep-both" in result.err, stored()) == (1, True, {"tiny": TINY})
    assert result.out.splitlines()[-5:] == [
        "You already have “Tiny”. Replacing it adds 1, changes 2 and deletes 1.",
        "Changed: the pack itself (Version 1 → 2)",
        "Deleted: Ox",
        "Changed: Goat (Copies 6 → 7; Speed Medium → Slow)",
        "Added: Yak",
    ]
    assert qtgame("pack import sent.qtpack --replace --keep-both").code == 2
    assert qtgame("pack import sent.qtpack --keep-both").code == 0
    second = replace(NEWER, id="tiny-2", name={"en": "Tiny (2)", "ru": "Кроха (2)"})
    assert stored() == {"tiny": TINY, "tiny-2": second}
    assert (qtgame("pack import sent.qtpack --replace").code, stored()) == (0, {"tiny": NEWER, "tiny-2": second})


def test_a_base_pack_comes_in_as_a_copy(qtgame, duel_base):
    qtgame("pack export duel-base base.qtpack")
    assert "comes in as a copy" in qtgame("pack import base.qtpack --replace").out
    copy = stored()["duel-copy"]
    assert replace(copy, id="duel-base", name=duel_base.name) == duel_base
    assert copy.name["en"] == f"{duel_base.name['en']} (copy)"


def test_a_missing_base_is_named_and_so_is_what_a_scenario_needs(qtgame):
    send(MORE)
    for command in ("import", "check"):
        result = qtgame(f"pack {command} sent.qtpack")
        assert (result.code, "“tiny”" in result.err + result.out, stored()) == (1, True, {})
    send(replace(TINY, scenarios=[Scenario("tale", {"en": "Tale"}, [Role("normal")] * 2, packs=["more"])]))
    assert "need packs that you don't have: more." in qtgame("pack import sent.qtpack").out
    send(MORE)
    assert (qtgame("pack import sent.qtpack").code, qtgame("pack check tiny").code) == (0, 0)


@pytest.mark.parametrize(
    ("pack", "cause"),
    [(replace(TINY, expands="tiny"), "its own bases"), (Pack("tiny", "quest", {}, "", "", ""), "another game")],
)
def test_replacing_cannot_make_a_loop_or_change_the_game(qtgame, tiny, pack, cause):
    send(pack)
    result = qtgame("pack import sent.qtpack --replace")
    assert (result.code, cause in result.err, stored()) == (1, True, {"tiny": TINY})


def test_a_pack_changed_since_the_preview_is_not_replaced(qtgame, tiny):
    send(NEWER)
    with Database.open() as database:
        arrival = finish(examine(database, Path("sent.qtpack")))
        store_pack(database, replace(TINY, author="Me"))
        with pytest.raises(BadSetup, match="changed elsewhere"):
            install(database, arrival, replacing=True)
    assert stored()["tiny"].author == "Me"


def test_bad_files_are_named_by_every_command(qtgame):
    Path("bad.qtpack").write_bytes(b"PK\3\4")
    for line in ("pack import bad.qtpack", "pack check bad.qtpack", "bad.qtpack"):
        result = qtgame(line)
        assert (result.code, "bad.qtpack can't be opened. It is cut off" in result.err) == (1, True), line
    assert "no such file or folder" in qtgame("pack export duel-base lost/a.qtpack").err
    assert (qtgame("pack export lost a.qtpack").code, Path("a.qtpack").exists()) == (1, False)
