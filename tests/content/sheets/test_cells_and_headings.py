"""Headings and values in everyday words, and a message for all that is ambiguous."""

import pytest

from qtgame.content.sheets.fields import readable_fields
from qtgame.content.sheets.headings import Headings
from qtgame.content.sheets.words import in_every_language
from qtgame.games.registry import GAMES
from tests.content.sheets.desk import CLEAN, HEAD

YAK = dict(zip(HEAD, ["Yak", *CLEAN[0][1:]], strict=True))


def yak(**cells):
    row = YAK | cells
    return [list(row), list(row.values())]


@pytest.mark.parametrize(
    "head",
    [
        "Card Name,Side,RARITY,ATK,HP,Dodge,Mana,Initiative,Movement,# of copies",
        " name ,faction:,Rar.,Attack (0-9),hit_points,EVA,Cost (Babos),Speed (attack),Speed (move),Qty.",
        "Имя,Фракция,Редк.,Урон,ХП,Уворот,Цена,Скор. атаки,Ход,Кол-во",
    ],
)
def test_everyday_headings_in_any_order(desk, head):
    assert desk.take([row[::-1] for row in [head.split(","), *CLEAN]]) == ""
    assert desk.rows == CLEAN


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_key_and_label_of_a_field_is_its_heading(game):
    headings = Headings(game, {})
    for key, field in readable_fields(game).items():
        for words in (key, *in_every_language(field.label)):
            assert headings.field_of(words)[0] == key, words


def test_a_misspelt_heading_is_read_and_noted(desk):
    assert "“Helth” is read as “Health”" in desk.take([[*HEAD[:4], "Helth", *HEAD[5:]], *CLEAN])
    assert desk.rows == CLEAN


@pytest.mark.parametrize("first", ["#", "№", "No.", "Row"])
def test_a_running_number_is_no_count(desk, first):
    desk.take([[first, *HEAD[:-1]], *([900 + index, *row[:-1]] for index, row in enumerate(CLEAN))])
    assert [card.copies for card in desk.pack.cards] == [1, 1, 1]


def test_two_columns_for_one_field_must_be_settled(desk):
    rows = [[*HEAD, "ATK"], *([*row, 50] for row in CLEAN)]
    assert desk.faults(rows) == ["Both “attack”, “ATK” would give “Attack”. Say which does."]
    desk.take(rows, columns={"atk": ""})
    assert desk.rows == CLEAN


def test_an_unknown_column_that_may_be_a_missing_figure_must_be_settled(desk):
    rows = [[*HEAD[:3], "Angriff", *HEAD[4:]], *CLEAN]
    assert "“Angriff” is not known" in desk.faults(rows)[0]
    desk.take(rows, columns={"Angriff": "attack"})
    assert desk.rows == CLEAN


def test_with_no_headings_columns_go_by_letter(desk):
    assert "No column is known to hold the cards' names" in desk.faults(CLEAN)[0]
    desk.take(CLEAN, columns=dict(zip("ABCDEFGHIJ", HEAD, strict=True)))
    assert desk.rows == CLEAN


def test_a_list_of_names_makes_cards_and_says_what_it_filled_in(desk):
    assert "No column gives “Faction”, so new cards have: Mountains." in desk.take("Name\nYak\nIbex\n")
    assert [row[0] for row in desk.rows] == ["Yak", "Ibex"]


@pytest.mark.parametrize(
    ("head", "name"),
    [
        (["Name", "Название"], {"en": "A", "ru": "B"}),
        (["Name (RU)", "Name"], {"ru": "A", "en": "B"}),
        (["English name", "Название"], {"en": "A", "ru": "B"}),
    ],
)
def test_names_in_two_languages(desk, head, name):
    desk.take([head, ["A", "B"]])
    assert desk.pack.cards[0].name == name


@pytest.mark.parametrize("cell", ["3", " 3 ", "3.0", "3,00", "+3", "03", "３", "3e0", "x3", "3 шт.", "\u00a03"])
def test_numbers_as_people_write_them(desk, cell):
    desk.take(yak(copies=cell))
    assert desk.pack.cards[0].copies == 3


@pytest.mark.parametrize("cell", ["2,5", "1d6", "3-4", "3?", "1/2", "1001", "-1", "TRUE", "50%", "3k", "1e99", "1,000"])
def test_doubtful_numbers_are_refused(desk, cell):
    assert desk.faults(yak(copies=cell))[0].startswith(f"Row 2, copies: “{cell}”. Expected: ")


def test_thousands_are_told_by_the_columns_style(desk):
    desk.start("munchkin").take("kind;name;gold\nItem;Hat;1,000\nItem;Cap;400\nItem;Fez;1 200 gold")
    assert [card.figures["gold"] for card in desk.pack.cards] == [1000, 400, 1200]


def test_empty_cells(desk):
    notes = desk.take(yak(evasion="", attack="—", copies=""))
    assert desk.rows[0][3:] == [0, 2, 0, 1, "fast", 2, 1]
    assert "Row 2: “evasion” is empty, so it is 0." in notes and "“copies” is empty, so it is 1." in notes
    assert [fault[:24] for fault in desk.faults(yak(health="", speed=""))] == [
        "Row 2, health: empty. Ex",
        "Row 2, speed: empty. Exp",
    ]
    assert desk.faults(yak(name="")) == ["Row 2, name: empty. Expected: a name."]


def test_zero_copies_keep_the_design(desk):
    desk.take(yak(copies=0))
    assert desk.pack.cards[0].copies == 0


def test_values_by_synonym_ending_or_start_but_never_by_misspelling(desk):
    assert "“L” is read as “Legendary”" in desk.take(yak(rarity="L", speed="быстрый", faction="MOUNTAIN"))
    assert desk.rows[0][1:3] + desk.rows[0][7:8] == ["mountains", "legendary", "fast"]
    assert "“unrare”" in desk.faults(yak(rarity="unrare"))[0]


def test_a_new_faction_needs_leave(desk):
    assert "Mountains, Swamp; or allow new factions" in desk.faults(yak(faction="Tundra"))[0]
    for _ in range(2):
        desk.take([*yak(faction="Tundra"), yak(name="Elk", faction="TUNDRA")[1]], new_factions=True)
        assert [(each.id, each.name) for each in desk.pack.factions] == [("tundra", {"en": "Tundra"})]
        assert [row[1] for row in desk.rows] == ["tundra", "tundra"]


def test_totals_and_numbered_empty_rows_are_no_cards(desk):
    rows = [["#", *HEAD], *([1, *row] for row in CLEAN), [4], ["", "Total", *[""] * 8, 9], [*[""] * 10, 9]]
    rows.append([5, "", "", "", 0, 0, 0, 0, "", 0])
    assert "Rows 5, 6, 7, 8: taken for a total" in desk.take(rows)
    assert desk.rows == CLEAN


def test_a_section_heading_may_have_a_note_beside_it(desk):
    rows = [[*HEAD, "Notes"], *CLEAN[:2], ["Swamp", *[""] * 9, "redo these"], CLEAN[2]]
    assert "Row 4: “Swamp” is taken for a title" in desk.take(rows)
    assert desk.rows == CLEAN


def test_a_card_above_the_headings_or_wider_than_them_is_refused(desk):
    assert "Row 1 looks like a card" in desk.faults([CLEAN[0], HEAD, *CLEAN[1:]])[0]
    assert "goes in quotes" in desk.faults("copies,name\n2,Warden, Retired")[0]


def test_sections_give_the_kind_and_may_have_their_own_headings(desk):
    desk.start("munchkin").take(
        "Monsters\nName,Level,Levels,Treasures\nNewt,2,1,1\n\nШмотки\nName,Bonus,Gold,Slot\nFez,+2,300,hat\nRope,1,0,"
        "\nCurses\nOuch"
    )
    assert [(card.kind, *card.figures.values()) for card in desk.pack.cards] == [
        ("monster", 2, 1, 1),
        ("item", 2, "small", "head", 300),
        ("item", 1, "small", "none", 0),
        ("curse", "now"),
    ]


def test_the_kind_is_inferred_only_where_the_figures_leave_no_doubt(desk):
    desk.start("munchkin")
    assert "the kind is “Monster”" in desk.take("name,level,treasures\nNewt,2,1")
    assert desk.faults("name,gold\nTea,100")[0].startswith("Row 2, Kind: empty. Expected: one of: Monster")
    desk.take("name,gold\nTea,100", kind="oneshot")
    assert "as the kind “Curse” has none" in desk.faults("name,kind,level\nOuch,curse,3")[0]


def test_a_type_column_of_a_game_with_one_kind_is_left_out(desk):
    assert "not used: Type" in desk.take(yak(Type="Beast"))


def test_prose_becomes_a_table_rule_and_shorthand_an_ability(desk):
    assert "not enforced" in desk.take(yak(Text="Moos at dawn."))
    desk.take(yak(Ability="Dies: draw 1."))
    (card,) = desk.pack.cards
    assert card.table_rule == {"en": "Moos at dawn."}
    assert card.abilities == [{"when": "dies", "do": [{"op": "draw", "amount": 1}]}]
    assert "in place of “deis”" in desk.faults(yak(Ability="deis: draw 1"))[0]
    assert "up to 50 abilities" in desk.faults(yak(Ability="dies: draw 1;" * 51))[0]
    assert "in place of “drwa”, one of: draw" in desk.faults(yak(Ability="dies: drwa 1"))[0]


@pytest.mark.parametrize("name", ["Caf\ufffd", "A\x1b[2J", "#N/A", "x" * 10_001], ids=range(4))
def test_damaged_text_is_refused_and_shown_harmlessly(desk, name):
    (fault,) = desk.faults(yak(name=name))
    assert fault.startswith("Row 2, name: ") and "\x1b" not in fault and len(fault) < 200


def test_art_is_an_icons_name_or_else_guessed_from_the_cards(desk):
    assert "Row 3: the art is no icon's name" in desk.take("name,art\nYak,Bull Horns\nOld Frog,C:/frog.png")
    assert [card.icon for card in desk.pack.cards] == ["bull-horns", "frog"]


@pytest.mark.parametrize("label", ["Total cards", "Итого карт:", "Итого по горам", "В среднем", "Deck size"])
def test_totals_in_more_words(desk, label):
    notes = desk.take([["Name", "Attack", "Qty"], ["Yak", 1, 2], ["Total Eclipse", 1, 2], [label, 2, 4]])
    assert [row[0] for row in desk.rows] == ["Yak", "Total Eclipse"] and "Row 3: taken for a card, though" in notes


def test_only_a_title_that_says_nothing_else_gives_a_faction_or_a_kind(desk):
    sheet = "Name,ATK,HP\nSwamp units (2)\nNewt,2,3\n{}\nYak,2,3"
    for title in ("TODO rebalance", "Mountain Troll"):
        assert desk.faults(sheet.format(title))[0].startswith(f"Row 5, Faction: “{title}”")
    assert "Row 3: “Swamp”, as they stand under “Swamp units (2)”." in desk.take(sheet.format("Горы"))
    assert [row[1] for row in desk.rows] == ["swamp", "mountains"]
    assert "Kind: empty" in desk.start("munchkin").faults("Monster Mash\nName,Text\nNewt,Bites")[0]


@pytest.mark.parametrize(("heading", "cell"), [("Number", 57), ("Cards printed", 4), ("ATK/HP", "2/3")])
def test_a_column_that_may_be_copies_or_figures_is_asked_about(desk, heading, cell):
    assert f"“{heading}” is not known" in desk.faults([["Name", "Cost", heading], ["Elk", 1, "?"], ["Yak", 1, cell]])[0]


def test_a_kind_may_head_the_names(desk):
    desk.start("munchkin").take("Card #,Item,Gold,Ability 1,Ability 2\n1,Fez,No Value,none,always: fleet 1")
    (card,) = desk.pack.cards
    assert (card.kind, card.name, card.figures["gold"], len(card.abilities)) == ("item", {"en": "Fez"}, 0, 1)


def test_one_cell_of_prose_that_looks_like_an_ability_is_prose_too(desk):
    desk.take("name,text\nYak,Always hungry: eats hats\nElk,Shy\nOx,Slow")
    assert desk.pack.cards[0].table_rule == {"en": "Always hungry: eats hats"}
