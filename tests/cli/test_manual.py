"""The manual's examples run, and its links and flags lead somewhere."""

import json
import re
import zipfile
from pathlib import Path

import pytest

import qtgame as api
from tests.test_promises import offered

ROOT = Path(__file__).parents[2]
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
SMALLER = {r"--games \d+": "--games 2", r"--after \d+": "--after 9", r"--save-game \d+": "--save-game 1"}


def text(page):
    return PAGES[page].read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", text(page))


def commands(page):
    lines = [line.partition("#")[0] for block in blocks(page, "sh") for line in block.splitlines()]
    return [line.removeprefix("qtgame ") for line in lines if line.startswith("qtgame ") and "--cluster" not in line]


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_its_commands_work(page, qtgame, warm_home, monkeypatch, qapp):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setattr("qtgame.play.app.run_app", lambda setup: 0)  # a window would wait to be closed
    Path("docs/pictures").mkdir(parents=True)
    Path("cards.csv").write_text("".join(blocks(page, "csv")), "utf-8")
    qtgame("pack new mine --game duel --from duel-base")
    for line in commands(page):
        for pattern, smaller in SMALLER.items():
            line = re.sub(pattern, smaller, line)
        result = qtgame(f"{line} --jobs 1" if line.startswith("simulate") else line)
        assert result.code == 0, (line, result.err)
        assert all(Path(name).stat().st_size for name in re.findall(r"\S+\.(?:png|html|qtsave|xlsx)", line))


def test_its_python_runs(warm_home, capsys):
    (example,) = (block for page in PAGES for block in blocks(page, "python"))
    exec(example, names := {})
    assert names["match"].over and capsys.readouterr().out.startswith(str(names["match"].winners))


def test_its_json_makes_a_pack_that_plays(qtgame, warm_home):
    manifest, card, ability = map(json.loads, blocks("packs.md", "json") + blocks("architecture.md", "json"))
    card["abilities"].append(ability)
    with zipfile.ZipFile("passes.qtpack", "w") as archive:
        archive.writestr("manifest.json", json.dumps(manifest))
        archive.writestr("cards.json", json.dumps([card]))
    assert qtgame("pack import passes.qtpack").code == 0
    (listed,) = json.loads(qtgame("pack cards high-passes --json").out)
    assert "2 damage" in listed["text"]["en"] and api.new_match("duel", packs=["high-passes"]).decision


@pytest.mark.parametrize(("cell", "game"), re.findall(r"(?m)^\| `(\w+: .*?)` \| `(\w+)`", text("spreadsheets.md")))
def test_its_abilities_can_be_imported(cell, game, qtgame, warm_home):
    kind = {"duel": "unit", "munchkin": "monster", "wuxia": "mission"}[game]
    cards = json.loads(qtgame(f"pack cards {game}-base --json").out)
    card = next(each for each in cards if each["kind"] == kind)
    Path("one.csv").write_text(f'id,name,abilities\n{card["id"]},Changed,"{cell}"\n', "utf-8")
    qtgame(f"pack new mine --game {game} --from {game}-base")
    assert qtgame("sheet import mine one.csv").code == 0
    changed = next(each for each in json.loads(qtgame("pack cards mine --json").out) if each["id"] == card["id"])
    assert changed["text"]["en"] not in ("", card["text"]["en"])


def test_its_links_lead_to_files_and_headings_and_the_readme_lists_every_page():
    for name, path in PAGES.items():
        assert name == "README.md" or f"(docs/{name})" in text("README.md")
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text(name)):
            target = path.parent / file if file else path
            assert target.exists(), (name, file)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
                assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], name


def test_it_names_every_flag():
    flags = {name.split()[-1] for name in offered() if " --" in name}
    assert flags - set(re.findall(r"--[\w-]+", " ".join(map(text, PAGES)))) == set()
