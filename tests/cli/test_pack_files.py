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
from tests.content.qtpack.zips import PAINTED, members, png, with_art, written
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


def test_faults_of_look_are_warnings_that_stop_neither_import_nor_play_nor_export(qtgame):
    send(
        replace(
            with_art(TINY, png()[:-20]),
            factions=[replace(TINY.factions[0], colour="blue-ish", icons={"emblem": "nope"})],
        )
    )
    for line in ("pack check sent.qtpack", "pack import sent.qtpack", "pack check tiny"):
        result = qtgame(line)
        assert result.code == 0 and all(each in result.out for each in ("damaged", "“blue-ish”", "“nope”")), line
    assert qtgame("simulate duel --pack tiny --games 1 --jobs 1").code == qtgame("pack export tiny a.qtpack").code == 0


def test_the_packs_that_a_replacement_may_break_are_named(qtgame, tiny):
    tale = Scenario("tale", {"en": "Tale"}, [Role("normal")] * 2, packs=["more"])
    with Database.open() as database:
        store_pack(database, MORE)
        store_pack(database, replace(MORE, id="most", name={"en": "Most"}, expands="more"))
        store_pack(database, replace(MORE, id="tales", name={}, expands="", scenarios=[tale]))
        store_pack(database, replace(MORE, id="other", expands="duel-base"))
    send(NEWER)
    assert "depend on it: More (more), Most (most), (tales).\n" in qtgame("pack import sent.qtpack --dry-run").out
    kept = qtgame("pack import sent.qtpack --keep-both").out
    assert "“tiny-2”" in kept and not any(each in kept for each in ("Replacing", "Deleted", "depend"))


def test_differences_name_pictures_and_the_other_language(qtgame, tiny):
    ram, goat, ox = PAINTED.cards
    send(replace(PAINTED, cards=[ram, replace(goat, name=goat.name | {"ru": "Коза"}), ox]))
    assert qtgame("pack import sent.qtpack --dry-run").out.splitlines()[-3:] == [
        "Changed: Ram (Art goat → the picture “Night”)",
        "Changed: Goat (Russian name Зверь goat → Коза)",
        "Added: the picture “Night”",
    ]


@pytest.mark.parametrize("line", ["print tiny a.qtpack", "pack export tiny a.PDF", "screenshot duel a.qtsave"])
def test_a_file_of_another_kind_is_not_overwritten(qtgame, tiny, line):
    (file := Path(line.split()[-1])).write_text("mine")
    result = qtgame(line)
    assert (result.code, "another kind of file" in result.err, file.read_text()) == (1, True, "mine")


def test_one_file_of_a_pack_is_told_from_a_pack(qtgame):
    files = members(written(TINY, Path("whole.json")))
    assert qtgame("pack check whole.json").code == 0
    for name in ("manifest.json", "cards.json"):
        Path(name).write_bytes(files[name])
        assert "only one file of a pack" in qtgame(f"pack check {name}").err
