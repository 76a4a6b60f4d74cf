"""The flags of `simulate` that make it a playtest."""

import csv
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from qtgame import load_match
from qtgame.bots.levels import BOTS
from qtgame.content.database import Database
from qtgame.content.library import store_pack
from tests.playtest.planted import EVEN, PLAIN, PLANTED, STATUE

BATCH = "simulate duel --pack planted --option fatigue_round=2 --option fatigue_step=1 --seed 4"
PLAY = f"{BATCH} --jobs 1"
SLY = '=1+1 <script>alert("x")</script> [bold]'


@pytest.fixture(autouse=True)
def packs(warm_home):
    with Database.open() as database:
        store_pack(database, replace(PLANTED, name={"en": SLY}, cards=[*PLAIN, replace(STATUE, name={"en": SLY})]))
        store_pack(database, EVEN)


def test_flagged_cards_are_listed_and_the_others_on_request(qtgame):
    brief, whole = qtgame(f"{PLAY} --games 30").out, qtgame(f"{PLAY} --games 2 --cards").out
    assert re.search(rf"{re.escape(SLY)} +Unit +\d+% +0% .*Never used", brief)
    assert "Castor" not in brief
    assert re.search(r"Castor +Unit .* … .*Not enough games", whole)


def test_exports_agree_with_the_json_and_keep_text_as_text(qtgame):
    report = json.loads(qtgame(f"{PLAY} --games 6 --against even --json --csv r.csv --html r.html").out)
    with Path("r.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    cards = [(row["id"], float(row["value"]), int(row["seen"])) for row in rows if row["section"] == "cards"]
    assert cards == [(line["id"], line["effect"], line["seen"]) for line in report["cards"]]
    assert {row["name"] for row in rows if SLY in row["name"]} == {f"'{SLY}", f"'{SLY} 1"}
    assert {"endings", "factions", "lengths", "series", "comparison"} < {row["section"] for row in rows}
    page = Path("r.html").read_text("utf-8")
    assert "&lt;script&gt;" in page and "Comparison" in page and page.count("<polyline") == 6
    assert not re.search(r"<script|src=|href=|url\(", page)


def test_a_pack_is_compared_with_a_file_of_its_own(qtgame):
    assert qtgame("pack export planted old.qtpack").code == 0
    assert "games with another winner: 0 of 3" in qtgame(f"{PLAY} --games 3 --against old.qtpack").out


def test_any_game_of_a_batch_is_saved(qtgame):
    longest = json.loads(qtgame(f"{PLAY} --games 5 --seats easy,random --json").out)["lengths"][-1]
    saved = json.loads(qtgame(f"{BATCH} --seats easy,random --save-game {longest['example']} g.qtsave --json").out)
    match = load_match("g.qtsave")
    assert (match.over, match.view(0).round, saved["cause"]) == (True, longest["rounds"], None)


def test_ctrl_c_reports_the_games_so_far(qtgame, monkeypatch):
    asked = []

    def impatient(game, rules, view, decision, dice):
        asked.append(decision)
        if len(asked) > 100:
            raise KeyboardInterrupt
        return decision.options[0]

    monkeypatch.setitem(BOTS, "random", BOTS["random"]._replace(choose=impatient))
    result = qtgame(f"{PLAY} --seats random,random --games 5000 --json --html r.html")
    report = json.loads(result.out)
    assert (result.code, report["complete"], 0 < report["games"] < 100) == (130, False, True)
    assert "stopped early" in Path("r.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        (f"{PLAY} --csv nowhere/r.csv", 1, "nowhere/r.csv: no such file or folder"),
        (f"{PLAY} --html r.qtpack", 1, "End the name in .html"),
        (f"{PLAY} --against none", 1, "Unknown pack “none”"),
        (f"{PLAY} --against wuxia-base", 1, "The version to compare with can't be played."),
        (f"{PLAY} --save-game 0 g.qtsave", 2, "counted from 1"),
        (f"{PLAY} --save-game 1 g.qtsave --csv r.csv", 2, "makes no report"),
        ("simulate duel --save-game 1 g.qtsave", 2, "--seed"),
        (f"{PLAY} --cluster=", 2, "not both"),
    ],
)
def test_refusals_come_before_the_games(qtgame, line, code, words):
    result = qtgame(f"{line} --games 1000000")
    assert (result.code, result.out) == (code, "")
    assert words in result.err
