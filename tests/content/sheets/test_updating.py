"""Importing again updates cards and doesn't double them."""

from dataclasses import replace

import pytest

from qtgame.content.sheets.choices import Choices
from qtgame.content.sheets.importing import import_sheet
from qtgame.content.sheets.report import counts_of
from qtgame.engine.errors import BadSetup
from qtgame.system.work import finish
from tests.content.sheets.desk import CLEAN, HEAD, SAMPLES, workbook


@pytest.mark.parametrize("first", ["clean.csv", "id-first.csv"])
@pytest.mark.parametrize("second", ["clean.csv", "id-first.csv", "repeated-rows.csv"])
def test_the_same_cards_in_any_form_change_nothing(desk, first, second):
    desk.take(SAMPLES / first)
    plan = desk.plan(SAMPLES / second)
    assert plan.changes == [] and counts_of(plan)["unchanged"] == 3


def test_what_the_sheet_has_no_column_for_stays(desk):
    desk.take("name_en,name_ru,cost,copies,abilities,icon\nYak,Як,2,5,dies: draw 1,bull")
    (before,) = desk.pack.cards
    desk.take("Название;Цена\nяк;7")
    assert desk.pack.cards == [replace(before, name={"en": "Yak", "ru": "як"}, figures=before.figures | {"cost": 7})]


def test_an_id_lets_a_card_be_renamed(desk):
    desk.take("id,name\nY 1,Yak\n7,Ibex")
    desk.take("id,name\nY 1,Ox\n7.0,Goat")
    assert [(card.id, card.name["en"]) for card in desk.pack.cards] == [("y-1", "Ox"), ("mine-7", "Goat")]


def test_renumbered_rows_keep_their_cards(desk):
    desk.take("id,name,icon\n1,Yak,bull\n2,Ibex,goat")
    desk.take("id,name\n1,Frog\n2,Yak\n3,Ibex")
    assert [(card.name["en"], card.icon) for card in desk.pack.cards] == [
        ("Yak", "bull"),
        ("Ibex", "goat"),
        ("Frog", "frog"),
    ]


def test_one_name_in_two_factions_is_two_cards(desk):
    for cost in (1, 2):
        desk.take(f"name,faction,cost\nScout,swamp,{cost}\nScout,mountains,5")
        assert [(row[1], row[6]) for row in desk.rows] == [("swamp", cost), ("mountains", 5)]
    assert "an id beside it" in desk.faults("name,cost\nScout,9")[0]


def test_rows_of_one_card_must_agree(desk):
    other = [*CLEAN[0][:3], 9, *CLEAN[0][4:]]
    assert "Row 3, name: “Scree Runner”. Expected: one of its own: row 2" in desk.faults([HEAD, CLEAN[0], other])[0]
    assert "this is row A!2 too" in desk.faults(workbook(A=[HEAD, CLEAN[0]], B=[HEAD, CLEAN[0]]))[0]
    assert "up to 1000 copies" in desk.faults("name\n" + "Yak\n" * 1001)[0]
    assert "added up" in desk.take([HEAD, CLEAN[0], CLEAN[0]])
    assert desk.pack.cards[0].copies == 8


def test_cards_that_the_sheet_lacks_go_only_when_asked(desk):
    desk.take([HEAD, *CLEAN])
    desk.take([HEAD, CLEAN[1]])
    assert desk.rows == CLEAN
    desk.take([HEAD, CLEAN[1]], remove_missing=True)
    assert desk.rows == [CLEAN[1]]
    assert desk.faults([HEAD], remove_missing=True) == ["There are no cards in it."]


def test_an_expansion_replaces_a_base_card_by_its_id_and_never_by_chance(desk, duel_base):
    first, second = duel_base.cards[:2]
    desk.start("duel", "expands").take(desk.export("base.csv", "duel-base"))
    assert desk.pack.cards == []
    desk.take(f"id,name,cost\n{first.id},{first.name['en']},19\n,{second.id},1")
    replaced, added = desk.pack.cards
    assert replaced == replace(first, figures=first.figures | {"cost": 19})
    assert added.id.startswith(f"{second.id}-") and desk.pack.factions == []


def test_names_that_make_one_id_stay_apart(desk):
    for _ in range(2):
        desk.take("name\n龍\n虎\nC\nC++\n")
        assert len({card.id for card in desk.pack.cards}) == 4


def test_an_ability_may_name_a_card_of_the_same_sheet(desk):
    sheet = "kind,name,level,abilities\nmonster,Newt,2,always: hates 3 {}\nrace,Gnome Folk,,"
    desk.start("munchkin")
    assert "in place of “elf”, the id or name of a card" in desk.faults(sheet.format("Elf"))[0].lower()
    desk.take(sheet.format("gnome folk"))
    assert desk.pack.cards[0].abilities[0]["do"][0]["who"] == "gnome-folk"


def test_a_missions_scene_is_checked(desk):
    desk.start("wuxia", "expands")
    sheet = "kind,name,objective,marked\nmission,Thirst,hold,{}"
    assert "Row 2, marked: “el-well z9”. Expected: what the rules allow" in desk.faults(sheet.format("el-well z9"))[0]
    desk.take(sheet.format("el-well C3 c3 d4"))
    assert desk.pack.missions[0].marked[0].cells == ["c3", "c3", "d4"]
    assert "Expected: one of: Mission." in desk.faults("id,kind\nthirst,dao")[0]


def test_a_pack_that_changes_meanwhile_is_not_overwritten(desk):
    work = import_sheet(desk.database, "mine", SAMPLES / "clean.csv", Choices())
    next(work)
    desk.take("name\nYak")
    with pytest.raises(BadSetup, match="changed meanwhile"):
        finish(work)
    assert len(desk.rows) == 1


@pytest.mark.parametrize(
    ("game", "row", "cause"), [("duel", "unit,{},1000", "200000 copies"), ("wuxia", "village,{},1", "500 villages")]
)
def test_a_pack_too_large_to_share_is_not_made(desk, game, row, cause):
    with pytest.raises(BadSetup, match=cause):
        desk.start(game).take("\n".join(["kind,name,copies", *(row.format(f"Yak {n}") for n in range(501))]))
    assert desk.pack.all_cards() == []


def names(desk):
    return {card.name["en"]: card.icon for card in desk.pack.cards}


@pytest.mark.parametrize("label", ["{}", "M0{}"])
def test_a_label_that_has_shifted_or_is_another_sheets_overwrites_nothing(desk, label):
    def take(*rows):
        return desk.take([["id", "name", "attack"], *([label.format(n), *row] for n, row in enumerate(rows, 1))])

    take(["Goat", 2], ["Bull", 4])
    assert "this is the card that was called “Bull”" in take(["Goat", 2], ["Ox", 5])
    take(["Frog", 1], ["Snail", 1])
    assert names(desk) == {"Goat": "goat", "Ox": "bull", "Frog": "frog", "Snail": "snail"}
    take(["Ant", 1], ["Goat", 2], ["Ox", 5])
    take(["Bee", 1], ["Goat", 2], ["Ox", 5])
    take(["Bee", 1], ["Sheep", 2], ["Ox", 5])
    assert names(desk).items() >= {"Goat": "goat", "Bee": "bee", "Sheep": "sheep"}.items()


def test_a_namesake_with_another_id_and_faction_or_of_another_kind_is_another_card(desk):
    desk.take("id,name,faction\nM1,Scout,mountains")
    desk.take("id,name,faction\nS1,Scout,swamp")
    assert [row[1] for row in desk.rows] == ["mountains", "swamp"]
    desk.start("munchkin").take("kind,name\nmonster,Troll")
    desk.take("kind,name\nrace,Troll")
    assert [card.kind for card in desk.pack.cards] == ["monster", "race"]


def test_tabs_may_each_count_from_one_and_those_for_reference_are_no_cards(desk):
    book = workbook(
        Hills=[["ID", *HEAD], [1, *CLEAN[0]], [2, *CLEAN[1]]],
        Bog=[["ID", *HEAD], [1, *CLEAN[2]]],
        Keywords=[["Name", "Effect"], ["Sly", "Hides"]],
        Changes=[["Date", "Card", "Cost"], ["May", "Yak", 2]],
    )
    for _ in range(2):
        assert "no tables of cards: “Keywords”, “Changes”.\nTabs read: “Hills”, “Bog”." in desk.take(book)
        assert desk.rows == CLEAN


def test_a_half_written_row_or_a_hidden_tab_removes_nothing(desk):
    desk.take([HEAD, *CLEAN])
    book = workbook(A=[HEAD, CLEAN[0], CLEAN[1][:1]], B=[HEAD, CLEAN[2]])
    book["B"].sheet_state = "hidden"
    desk.take(book, remove_missing=True)
    assert desk.rows == CLEAN


def test_letters_lost_to_question_marks_are_refused(desk):
    spoilt = desk.start("duel", "copy_of").export("out.csv").read_text("utf-8-sig").encode("cp1252", "replace")
    assert "not the question marks" in desk.faults(spoilt)[0]
    assert "not the question marks" in desk.start("duel").faults(spoilt)[0]
    desk.take("id,name\ntoad,Café Toad\nwho,???\nwhat,What???")
    assert "not the question marks" in desk.faults("id,name\ntoad,Caf? Toad")[0]
