"""Files that people have changed, and files that are wrong."""

import json
import os
import random
import zipfile
from dataclasses import replace

import pytest

from qtgame.content.images import picture_id
from qtgame.content.qtpack.faults import BadPack
from qtgame.content.qtpack.reading import read_qtpack
from qtgame.games.registry import GAMES
from qtgame.system.language import load_language
from qtgame.system.work import finish
from tests.content.qtpack.zips import (
    PAINTED,
    documents,
    edited,
    faults,
    members,
    png,
    read,
    spoil,
    with_art,
    written,
    zipped,
)
from tests.content.tiny import TINY
from tests.games.proving import base_pack, problems_of


@pytest.fixture
def path(tmp_path):
    return tmp_path / "sent.qtpack"


def renamed(files, change):
    return {change(name): data for name, data in files.items()}


def saved(files, change):
    return {name: change(data.decode()) if name.endswith(".json") else data for name, data in files.items()}


REZIPPED = {
    "folder": lambda files: {"Мой набор/": b""} | renamed(files, "Мой набор/{}".format),
    "mac": lambda files: renamed(files, "a/{}".format) | {"__MACOSX/a/._manifest.json": b"\0", "a/.DS_Store": b"\0"},
    "backslashes": lambda files: renamed(files, lambda name: f"a/{name}".replace("/", "\\")) | {"a\\Thumbs.db": b""},
    "dot": lambda files: {"./": b""} | renamed(files, "./{}".format),
    "reversed": lambda files: dict(reversed(files.items())),
    "notepad": lambda files: saved(files, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")),
    "utf-16": lambda files: saved(files, lambda text: text.encode("utf-16")),
    "minified": lambda files: saved(files, lambda text: json.dumps(json.loads(text), sort_keys=True)),
}


@pytest.mark.parametrize("way", REZIPPED)
def test_a_pack_zipped_again_opens(way, path):
    assert finish(read_qtpack(zipped(REZIPPED[way](members(written(PAINTED, path))), path))) == (PAINTED, [])


def test_a_file_longer_than_the_piece_that_is_held_keeps_its_text_and_its_lines(path):
    cards = [replace(TINY.cards[1], id=f"c{n}", flavour={"ru": "Ж😀" * 4000}) for n in range(400)]
    assert read(written(replace(TINY, cards=cards), path)).cards == cards
    files = members(path)
    line = files["cards.json"].count(b"\n") - 9
    files["cards.json"] = files["cards.json"].replace(b'"c399"', b'"c0"')
    assert faults(zipped(files, path)) == [
        f"cards.json, line {line}, “c0”: This id is already used in cards.json, line 2."
    ]


def test_other_files_are_named_and_left_out(path):
    edited(TINY, path, lambda files: files.update({"card.json": [], "run.py": "print(1)"}))
    assert finish(read_qtpack(path)) == (TINY, ["card.json", "run.py"])


def test_every_fault_is_listed_with_its_place(path):
    def spoil_it(files):
        ram, goat, ox = files["cards.json"]
        files["manifest.json"]["id"] = "../up"
        files["factions.json"][0].pop("colour")
        ram["figures"] |= {"speed": "fsat", "attack": 500}
        ram["abilities"][0]["do"][0]["op"] = "damge"
        goat.update(copies="6", script="x", figures={"cost": 1.5})
        ox.update(kind="ox", id="ram")

    expected = [
        ("manifest.json", "“../up”"),
        ("factions.json, line 2, “herd”", "“colour” is missing"),
        ("cards.json, line 2, “ram”", "“attack” must be a whole number", "“500”"),
        ("“ram”", "“speed” can't be “fsat”"),
        ("“ram”", "abilities.0", "“damge”. Choose from: damage"),
        ("“goat”", "Unknown field “script”"),
        ("“goat”", 'copies: Expected a whole number, not "6"'),
        ("“goat”", "figures.cost: Expected a whole number, or text in quotes, not 1.5"),
        ("“ram”", "already used in cards.json, line 2"),
        ("“ram”", "“kind” can't be “ox”"),
    ]
    found = faults(edited(TINY, path, spoil_it))
    assert len(found) == len(expected)
    for parts in expected:
        assert any(all(part in line for part in parts) for line in found), (parts, found)


def manifest(**changes):
    return lambda files: files["manifest.json"].update(changes)


def card(**changes):
    return lambda files: files["cards.json"][0].update(changes)


def file(name, data):
    return lambda files: files.update({name: data})


def art(data, **changes):
    entry = {"id": picture_id(data), "name": {}, "file": "art.png"} | changes
    return lambda files: files.update({"pictures.json": [entry], "art.png": data})


WRONG = [
    (manifest(format_version=2, hologram=1, id=5), "newer version of the app (format 2; this one reads up to 1)"),
    (manifest(format_version="1"), "format_version: Expected a whole number"),
    (manifest(format="webextension"), "another program's"),
    (manifest(game="chess"), "Unknown game “chess”"),
    (lambda files: files.pop("manifest.json"), "it has no manifest.json"),
    (lambda files: files.pop("cards.json"), "lists cards.json, which is missing"),
    (
        lambda files: files.update(renamed(files, "a/{}".format), **{"b/manifest.json": files.pop("manifest.json")}),
        "several",
    ),
    (file("../evil", ""), "../evil: This name leads out"),
    (file("/tmp/evil", ""), "leads out"),
    (file("C:\\evil", ""), "leads out"),
    (file("./cards.json", "[]"), "Two files have this name"),
    (file("cards.json", "{}"), "must be a list"),
    (file("cards.json", "[\n{}\n{}]"), "line 3: The JSON is broken before “{}]”"),
    (file("cards.json", '[\n{"a": 1,\n}]'), "line 3: The JSON is broken"),
    (file("cards.json", "[] []"), "broken"),
    (file("cards.json", "[{}"), "ends too soon"),
    (file("cards.json", '["Ж"]'.encode("cp1251")), "not saved as UTF-8"),
    (file("cards.json", '[{"copies": 1, "copies": 2}]'), "“copies” is given twice"),
    (file("cards.json", f"[{'9' * 5000}]"), "A number is larger"),
    (file("cards.json", "[7]"), "Expected an object"),
    (card(copies=-1), "“copies” must be"),
    (card(copies=True), "Expected a whole number, not true"),
    (card(id="@scenario"), "can't start with @"),
    (card(id="<img>"), "An id has"),
    (card(name={"en": "\x1b[2J"}), "“\\x1b[2J” has the control character U+001B"),
    (card(name={"en": "\ud800"}), "U+D800"),
    (card(abilities=[{"when": "played", "do": [{"op": "gain", "amount": float("nan")}]}]), "“amount” can't be “nan”"),
    (art(b'<svg><image href="other.png"/></svg>'), "art.png: It is not a PNG or JPEG"),
    (art(png(0, 0)), "not a PNG or JPEG"),
    (art(png(), id=picture_id(png(3))), f"its id is now “{picture_id(png())}”"),
    (art(png(), file=__file__), "This file is missing"),
]


@pytest.mark.parametrize(("change", "cause"), WRONG, ids=[cause[:24] for _, cause in WRONG])
def test_a_wrong_pack_is_refused_with_its_cause(change, cause, path):
    (line,) = faults(edited(TINY, path, change))
    assert cause in line


def test_what_is_no_pack_is_told_from_one_that_is_cut_off(path):
    whole = written(TINY, path).read_bytes()
    for data, cause in [(b"", "empty"), (b"name,cost", "not a pack"), (whole[:1], "cut off"), (whole[:-9], "cut off")]:
        path.write_bytes(data)
        assert cause in faults(path)[0]
    assert "no such file" in faults(path.with_name("lost"))[0]
    assert "it is a folder" in faults(path.parent)[0] or os.name == "nt"


def test_links_passwords_and_unbounded_compression_are_refused(path):
    files = members(written(TINY, path))
    assert "Deflate" in faults(zipped(files, path, zipfile.ZIP_BZIP2))[0]
    for attribute, value, cause in [("external_attr", 0o120777 << 16, "a link"), ("flag_bits", 1, "password")]:
        with zipfile.ZipFile(zipped(files, path), "a") as archive:
            archive.writestr("note", "")  # so that its list is written again
            setattr(archive.getinfo("cards.json"), attribute, value)
        assert cause in faults(path)[0]


def test_a_jpeg_is_known_by_its_frame(path):
    frame = b"\xff\xd8\xff\xe1\x20\x00" + bytes(0x1FFE) + b"\xff\xc2\x00\x11\x08"
    small = with_art(TINY, frame + b"\x00\x10\x00\x20")
    assert read(written(small, path)) == small
    assert any(name.endswith(".jpg") for name in members(path))
    assert "50 megapixels" in faults(written(with_art(TINY, frame + b"\x20\x00\x20\x00"), path))[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_spoiled_pack_is_refused_in_both_languages_or_can_be_checked(game, path):
    base = base_pack(game)
    lists = {name: getattr(base, name)[::25] for name in ("cards", "missions", "villages", "rooms", "fixtures")}
    whole, outcomes = documents(written(replace(base, id="more", expands=base.id, **lists), path)), set()
    for seed in range(14):
        files = json.loads(json.dumps(whole))
        spoil(files, random.Random(seed))
        try:
            problems_of(read(zipped(files, path)))
            outcomes.add("read")
        except BadPack as refusal:
            assert refusal.worded(load_language("ru")) != str(refusal)
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}
