import json

import pytest

import qtgame
from qtgame.content.database import Database
from qtgame.content.library import store_pack
from qtgame.engine.core import Frame
from qtgame.engine.errors import BadFile
from qtgame.games.duel.rules import DuelRules
from qtgame.saves.document import VERSION, _checksum, read_save, write_save
from qtgame.saves.replay import Replay
from tests.content.tiny import TINY, play_on, played, story, with_figures


@pytest.fixture
def path(tmp_path):
    write_save(played(40), tmp_path / "game.save")
    return tmp_path / "game.save"


def test_round_trip_at_every_decision(path):
    journal = played(0)
    prompts = set()
    while journal.match.decision is not None and len(journal.steps) < 70:
        prompts.add(journal.match.decision.prompt.key)
        write_save(journal, path)
        loaded = read_save(path)
        assert story(loaded) == story(journal)
        assert story(play_on(loaded, 1)) == story(play_on(journal, 1))
    assert {"target", "ask.place", "ask.strike"} <= prompts  # inside an effect, a move and a fight


@pytest.mark.parametrize("end", [play_on, lambda journal: journal.concede(1)])
def test_finished_game_keeps_its_result_and_its_seats(path, end):
    journal = played(9)
    journal.reseat(1, "easy")
    end(journal)
    write_save(journal, path)
    assert journal.match.state.winners
    assert story(read_save(path)) == story(journal)


def descendants(cls):
    return [each for child in cls.__subclasses__() for each in (child, *descendants(child))]


@pytest.mark.patches_rules
def test_loading_and_going_back_run_no_rules(path, monkeypatch):
    expected = [story(played(40)), story(played(15))]
    monkeypatch.setattr(DuelRules, "set_up", None)
    for cls in descendants(Frame):
        for method in {"run", "answer"} & set(vars(cls)):
            monkeypatch.setattr(cls, method, None)
    journal = read_save(path)
    assert story(journal) == expected[0]
    journal.rewind(15)
    assert story(journal) == expected[1]
    with pytest.raises(TypeError):
        play_on(journal, 1)  # so the rules really were out of reach


def test_editing_a_card_does_not_change_a_saved_game(path):
    with Database.open() as database:
        store_pack(database, TINY)
        qtgame.new_match("duel", seed=1, packs=["tiny"]).save(path)
        store_pack(database, with_figures(TINY, cost=50))
    matches = qtgame.load_match(path), qtgame.new_match("duel", seed=1, packs=["tiny"])
    assert ["play" in {option.verb for option in match.decision.options} for match in matches] == [True, False]


def edited(change):
    """An edit that comes with a correct checksum, as another program's would."""

    def spoil(data):
        document = json.loads(data)
        change(document)
        return json.dumps(document | {"checksum": _checksum(document)}).encode()

    return spoil


def at_start(change):
    return edited(lambda save: (change(save["start"]), save["steps"].clear()))


def in_event(key, change):
    return edited(lambda save: change(next(e[1] for step in save["steps"] for e in step["events"] if e[0] == key)))


def test_a_bad_position_that_was_passed_is_refused_when_it_is_reached(path):
    def spoil(save):
        save["steps"][4]["changes"].append([["first"], 9])
        save["steps"][5]["changes"].append([["first"], save["start"]["first"]])

    path.write_bytes(edited(spoil)(path.read_bytes()))
    journal = read_save(path)
    replay, before = Replay(journal), story(journal)
    for reach in (replay.state_at, replay.branch, journal.rewind):
        with pytest.raises(BadFile, match="damaged at that move"):
            reach(5)
    assert story(journal) == before
    assert replay.state_at(6) == played(6).match.state


def test_save_from_before_a_field_was_added_plays_on_and_saves_again(path):
    write_save(played(0), path)
    path.write_bytes(edited(lambda save: save["start"].pop("played"))(path.read_bytes()))
    write_save(play_on(read_save(path), 20), path)
    assert read_save(path).match.state == played(20).match.state


SPOILT = {
    "empty": (lambda data: b"", "is empty"),
    "cut in half": (lambda data: data[: len(data) // 2], "is cut off"),
    "cut in the checksum": (lambda data: data[:-9], "is cut off"),
    "cut at the start": (lambda data: data[:12], "is cut off"),
    "one figure changed": (lambda data: data.replace(b'"health":25', b'"health":26', 1), "is damaged"),
    "zeroed block": (lambda data: data[:500] + bytes(512) + data[1012:], "is damaged"),
    "not UTF-8": (lambda data: data[:500] + b"\xff" + data[501:], "is damaged"),
    "picture": (lambda data: b"\x89PNG\r\n\x1a\n\0\0", "not a saved game"),
    "other JSON": (lambda data: b'{"format": "other"}', "not a saved game"),
    "JSON list": (lambda data: b"[1]", "not a saved game"),
    "deep nesting": (lambda data: b"[" * 200_000, "not a saved game"),
    "too new": (lambda data: b'{"format": "qtgame-save", "version": %d}' % (VERSION + 1), "newer version"),
    "unknown game": (edited(lambda save: save.update(game="chess")), "Unknown game “chess”"),
    "unknown seat": (edited(lambda save: save["seats"][0].update(kind="oracle")), "Unknown seat “oracle”"),
    "no steps": (edited(lambda save: save.pop("steps")), "is damaged"),
    "no cards": (edited(lambda save: save["packs"][0]["cards"].pop(0)), "too few common cards"),
    "no state": (edited(lambda save: save.update(start=[], steps=[])), "is damaged"),
    "unknown frame": (edited(lambda save: save["start"]["dice"].update({"$": "os.system"})), "is damaged"),
    "no question": (at_start(lambda state: state["stack"].pop()), "is damaged"),
    "no such player": (at_start(lambda state: state.update(first=2)), "is damaged"),
    "no such card": (at_start(lambda state: state["players"][0]["libraries"][0].append("moon")), "is damaged"),
    "fraction": (at_start(lambda state: state["dice"].update(a=0.5)), "is damaged"),
    "move of nobody": (edited(lambda save: save["steps"][3].update(seat=7)), "is damaged"),
    "chart of one seat": (in_event("point", lambda args: args["values"]["health"].pop()), "is damaged"),
    "chart of words": (in_event("point", lambda args: args["values"].update(health=["a", "b"])), "is damaged"),
    "chart past all bounds": (in_event("point", lambda args: args.update(round=10**400)), "is damaged"),
    "log with a blank": (in_event("damage", lambda args: args.clear()), "is damaged"),
    "log of no card": (in_event("damage", lambda args: args.update(card="moon")), "is damaged"),
    "log of no seat": (in_event("damage", lambda args: args.update(seat=2)), "is damaged"),
    "log with markup": (in_event("damage", lambda args: args.update(n=["<h1>"])), "is damaged"),
    "log of no script": (edited(lambda save: save["opening"].append(["scripted", {"index": 0}, None])), "is damaged"),
}


@pytest.mark.parametrize(("spoil", "cause"), SPOILT.values(), ids=SPOILT)
def test_bad_file_is_named_with_its_cause_and_left_as_it_was(path, spoil, cause):
    data = spoil(path.read_bytes())
    path.write_bytes(data)
    with pytest.raises(BadFile, match=cause) as refusal:
        read_save(path)
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == data


def test_save_survives_being_reformatted(path):
    text = json.dumps(json.loads(path.read_bytes()), indent=1, sort_keys=True, ensure_ascii=False)
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert story(read_save(path)) == story(played(40))
