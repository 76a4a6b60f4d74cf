"""Pack files in the editor."""

import json
import random
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from editor.document.history import Step
from qtgame.content.library import store_pack
from qtgame.content.qtpack.faults import BadPack
from qtgame.engine.words import Phrase
from qtgame.games.packs import HEAD
from qtgame.games.registry import GAMES
from tests.content.qtpack.zips import PAINTED, documents, edited, read, spoil, written, zipped
from tests.content.tiny import TINY, unit
from tests.editor.designer import CTRL
from tests.games.proving import base_pack

NEWER = replace(TINY, version="2", cards=[unit("yak", 9), *reversed(TINY.cards[:2])])


def offer(designer, pack):
    designer.drop_file(written(pack, designer.folder / "sent.qtpack"))
    designer.wait_for_work()


def words():
    return "\n".join(each.text() for each in QApplication.activeModalWidget().findChildren(QLabel))


def own_packs(designer):
    return {name for name in designer.window.workshop.stamps if not name.endswith("-base")}


def test_a_pack_is_shown_imported_in_one_step_and_exported(designer, tmp_path):
    designer.wait(designer.window.isActiveWindow)
    designer.key(Qt.Key.Key_I, CTRL)
    designer.pick_file(written(PAINTED, tmp_path / "sent.qtpack"))
    designer.wait_for_work()
    assert ("by Tests" in words(), "1 faction, 1 picture" in words(), own_packs(designer)) == (True, True, set())
    designer.press("import")
    assert designer.stored() == PAINTED
    designer.command("undo")
    assert own_packs(designer) == set()
    designer.command("redo")
    designer.command("export_pack")
    designer.pick_file(tmp_path / "out")
    designer.wait_for_work()
    assert (tmp_path / "out.qtpack").read_bytes() == (tmp_path / "sent.qtpack").read_bytes()


def test_replacing_is_one_step_and_earlier_steps_can_still_be_undone(designer):
    offer(designer, TINY)
    designer.press("import")
    designer.window.bench.commit(Phrase("Delete"), {("cards", "goat"): None})
    mine = designer.stored()
    offer(designer, NEWER)
    assert "Deleted: Ox" in designer.find("lines").toPlainText()
    designer.press("replace")
    assert designer.stored() == designer.window.bench.draft.pack == NEWER
    for command, pack in [("undo", mine), ("undo", TINY), ("redo", mine), ("redo", NEWER)]:
        designer.command(command)
        assert designer.stored() == designer.window.bench.draft.pack == pack


def test_keeping_both_and_cancelling_leave_the_old_pack(designer):
    store_pack(designer.database, TINY)
    for answer in ("cancel", "keep-both"):
        offer(designer, NEWER)
        designer.press(answer)
    assert (own_packs(designer), designer.stored("tiny")) == ({"tiny", "tiny-2"}, TINY)
    assert designer.stored().cards == NEWER.cards


def test_a_change_made_elsewhere_during_the_preview_is_not_lost_unasked(designer):
    store_pack(designer.database, TINY)
    offer(designer, NEWER)
    store_pack(designer.database, replace(TINY, author="Me"))
    designer.press("replace")
    assert "in another window" in designer.question()
    designer.press("mine")
    designer.command("undo")
    assert designer.stored("tiny").author == "Me"


def test_a_missing_base_and_faults_are_shown_and_nothing_is_stored(designer, tmp_path):
    offer(designer, replace(TINY, expands="high-passes"))
    assert "“high-passes”, which you don't have" in words()
    designer.press("cancel")
    designer.drop_file(
        edited(TINY, tmp_path / "bad.zip", lambda files: [each.pop("icon") for each in files["cards.json"]])
    )
    designer.wait_for_work()
    assert designer.find("lines").toPlainText().count("“icon” is missing") == 3
    designer.press("cancel")
    assert own_packs(designer) == set()


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_let_in_can_be_shown(designer, game, tmp_path):
    base, chance, path = base_pack(game), random.Random(3), tmp_path / "odd.qtpack"
    lists = {name: getattr(base, name)[::60] for name in ("cards", "missions", "villages", "rooms", "fixtures")}
    files, touched = documents(written(replace(base, id="odd", expands=base.id, **lists), path)), {}
    for _ in range(16):
        trial = json.loads(json.dumps(files))
        name, entry = spoil(trial, chance)
        try:
            pack = read(zipped(trial, path))
        except BadPack:
            continue
        files, touched[name.removesuffix(".json").replace("manifest", HEAD)] = trial, entry["id"]
    assert designer.window.workshop.do(Step(Phrase("Import a pack"), pack.id, made=pack))
    for section, name in touched.items():
        designer.window.reveal(section, [name], pack=pack.id)
        designer.settle()
        assert designer.thing.id == name
    designer.problems()  # which runs every check


def test_a_pack_is_known_under_any_name_and_enter_makes_no_duplicate(designer):
    store_pack(designer.database, TINY)
    designer.window.workshop.catch_up()
    files = {f"folder/{name}": data for name, data in documents(written(TINY, designer.folder / "a")).items()}
    designer.drop_file(zipped(dict(reversed(files.items())), designer.folder / "my pack v1.2"))
    designer.wait_for_work()
    assert "nothing differs" in words()
    QTest.keyClick(QApplication.activeModalWidget(), Qt.Key.Key_Return)
    designer.settle()
    assert (QApplication.activeModalWidget(), own_packs(designer)) == (None, {"tiny"})


def test_an_unknown_icon_is_told_in_the_preview_and_among_the_problems(designer):
    offer(designer, replace(TINY, cards=[replace(TINY.cards[0], icon="nope"), *TINY.cards[1:]]))
    line = "Ram: There is no icon “nope”."
    assert line in designer.find("lines").toPlainText()
    designer.press("import")
    designer.wait(lambda: designer.window.problems.lines == [line])
