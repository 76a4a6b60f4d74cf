import json
import shutil

import pytest

from qtgame.content.database import Database
from qtgame.content.sheets.links import link_of
from tests.content.sheets.desk import SAMPLES


@pytest.fixture(autouse=True)
def mine(qtgame, tmp_path, warm_home):
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    assert qtgame("pack new mine --game duel").code == 0


def cards(qtgame):
    return {card["name"]["en"]: card["copies"] for card in json.loads(qtgame("pack cards mine --json").out)}


def test_a_dry_run_shows_what_the_import_then_does(qtgame, tmp_path):
    code, out, _ = qtgame("sheet import mine id-first.csv --dry-run")
    assert code == 0 and "Qty → copies" in out and "Add: Café Toad (Unit ×3)" in out and cards(qtgame) == {}
    assert "Cards new: 3" in qtgame("sheet import mine id-first.csv").out
    assert cards(qtgame) == {"Scree Runner": 4, "Warden, Retired": 2, "Café Toad": 3}

    (tmp_path / "new.csv").write_text("name,n\nScree Runner,7")
    line = "sheet import mine new.csv --column n=Qty --remove-missing"
    assert "Change: Scree Runner (Copies: 4 → 7)\nRemove: Warden, Retired" in qtgame(f"{line} --dry-run").out
    report = json.loads(qtgame(f"{line} --json").out)
    assert [report[key] for key in ("imported", "added", "changed", "removed")] == [True, 0, 1, 2]
    assert report["changes"][0]["fields"] == {"copies": [4, 7]} and cards(qtgame) == {"Scree Runner": 7}


def test_bad_cells_are_listed_with_the_file(qtgame):
    code, out, err = qtgame("sheet import mine bad-cells.csv --json")
    faults = [(each["row"], each["column"], each["value"]) for each in json.loads(out)["faults"]]
    assert code == 1 and faults == [(3, "rarity", "mythic"), (4, "attack", "1d6")]
    assert "bad-cells.csv" in err and "Row 4, attack: “1d6”" in err and cards(qtgame) == {}


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("import mine gone.csv", 1, "gone.csv"),
        ("import mine .", 1, "Can't read"),
        ("import theirs clean.csv", 1, "Unknown pack “theirs”"),
        ("import duel-base clean.csv", 1, "read-only"),
        ("import mine clean.csv --column Wit=cost", 1, "no column “Wit”"),
        ("import mine clean.csv --heading-row 40", 1, "Row 40 is empty"),
        ("import mine clean.csv --column name=wit", 2, "The fields are"),
        ("import mine clean.csv --kind dragon", 2, "one of: unit"),
        ("export mine out.ods", 1, "must end in"),
        ("export mine gone/out.csv", 1, "Can't write"),
        ("unlink mine", 1, "No spreadsheet is linked"),
    ],
)
def test_refusals(qtgame, line, code, cause):
    result = qtgame(f"sheet {line}")
    assert result.code == code and cause in result.err


def test_names_stay_text_on_the_terminal_and_in_an_export(qtgame, tmp_path):
    assert "Add: <b>Bold</b> & Co" in qtgame("sheet import mine text-stays-text.csv --dry-run").out
    qtgame("sheet import mine text-stays-text.csv")
    assert qtgame("sheet export mine out.csv").out == "Wrote 2 cards to out.csv.\n"
    assert ",'=1+1," in (tmp_path / "out.csv").read_text("utf-8")
    assert "as they were: 2" in qtgame("sheet import mine out.csv").out


def test_a_link_is_made_by_a_real_import_only(qtgame, tmp_path):
    for line, linked in (
        ("import mine clean.csv --link --dry-run", 0),
        ("import mine clean.csv --link", 1),
        ("unlink mine", 0),
    ):
        assert qtgame(f"sheet {line}").code == 0
        with Database.open() as database:
            link = link_of(database, "mine")
        assert (link and link.path) == (tmp_path / "clean.csv" if linked else None)
