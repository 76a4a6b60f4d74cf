"""Export, edit and import loses nothing."""

from dataclasses import replace

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from qtgame.content.library import load_pack
from qtgame.content.sheets.shorthand import read_abilities, write_abilities
from qtgame.effects.terms import DO, IF, WHEN, Pick, Slot
from qtgame.effects.writing import Writer, compact
from qtgame.games.packs import CARD_SECTIONS, Faction, Picture
from qtgame.games.registry import GAMES
from qtgame.system.language import use_language
from tests.content.sheets.desk import SAMPLES

AWKWARD = ["=1+1", "<b>x</b> & Co", "'=2", "-3", "+1", "@home", '"Big" Ben', "007", "#N/A", "Total", "name", "-"]
AWKWARD += ["<r>x</r>", "_x0041_", "1/2", "a;b,c|d", "http://x.example", "TRUE", "'Tis"]


def cards_of(pack):
    return [[replace(c, abilities=compact(c.abilities)) for c in getattr(pack, section)] for section in CARD_SECTIONS]


@pytest.mark.parametrize(("suffix", "code"), [("csv", "en"), ("xlsx", "ru")])
@pytest.mark.parametrize("game", GAMES)
def test_a_base_pack_comes_back_whole(desk, game, suffix, code):
    use_language(code)
    base, path = load_pack(desk.database, f"{game}-base"), desk.export(f"base.{suffix}", f"{game}-base")
    assert desk.start(game).take(path) == ""
    assert cards_of(desk.pack) == cards_of(base)
    assert {each.id: each for each in desk.pack.factions} == {each.id: each for each in base.factions}
    assert desk.start(game, "copy_of").plan(path).changes == []


def test_an_edited_workbook_changes_just_what_was_edited(desk, duel_base):
    book = openpyxl.load_workbook(desk.start("duel", "copy_of").export("mine.xlsx"))
    column = [cell.value for cell in book.active[1]].index("abilities") + 1
    book.active.cell(2, column, "played: draw 2")
    desk.take(book)
    first, *rest = desk.pack.cards
    assert first == replace(duel_base.cards[0], abilities=[{"when": "played", "do": [{"op": "draw", "amount": 2}]}])
    assert rest == duel_base.cards[1:]


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx"])
def test_text_stays_text(desk, suffix):
    desk.take(SAMPLES / "text-stays-text.csv")
    assert [row[0] for row in desk.rows] == ["=1+1", "<b>Bold</b> & Co"]
    card = desk.pack.cards[0]
    cards = [
        replace(
            card, id=f"c{index}", name={"en": text, "ru": text}, flavour={"ru": f"{text}\nда"}, table_rule={"en": text}
        )
        for index, text in enumerate(AWKWARD)
    ]
    path = desk.store(replace(desk.pack, cards=cards)).export(f"out.{suffix}")
    if suffix == "xlsx":
        assert {cell.data_type for row in openpyxl.load_workbook(path).active for cell in row} == {"s", "n"}
    else:
        assert not any(f"{mark}{sign}" in path.read_text("utf-8") for mark in (",", "\t", ',"') for sign in "=+-@")
    desk.start("duel").take(path)
    assert desk.pack.cards == cards


TEXT = st.text("aя=+-'\"@,;\t\n#<1 ", min_size=1, max_size=8).map(str.strip).filter(bool)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=24)
@given(texts=st.lists(st.tuples(TEXT, TEXT), min_size=1, max_size=6), suffix=st.sampled_from(["csv", "tsv", "xlsx"]))
def test_any_text_comes_back(desk, duel_base, texts, suffix):
    cards = [
        replace(duel_base.cards[0], id=f"c{index}", name={"ru": name}, flavour={"en": flavour})
        for index, (name, flavour) in enumerate(texts)
    ]
    path = desk.store(replace(duel_base, id="mine", cards=cards, scenarios=[])).export(f"out.{suffix}")
    desk.start("duel").take(path)
    assert desk.pack.cards == cards


def test_a_card_with_problems_goes_out_and_back_untouched(desk, duel_base):
    card = duel_base.cards[0]
    broken = replace(card, name={"en": " Yak "}, figures=card.figures | {"cost": 500}, abilities=[{"when": "never"}])
    path = desk.store(replace(duel_base, id="mine", cards=[broken])).export("out.csv")
    plan = desk.plan(path)
    assert (plan.changes, plan.findings.flaws) == ([], [])


def test_a_faction_and_a_picture_are_fetched_from_the_pack_that_has_them(desk, duel_base):
    picture = Picture("picture:0123", {"en": "Yak"}, "AAAA")
    faction = Faction("faction-0a0b0c", {"en": "Steppe"}, "#112233", {"emblem": "bull"})
    card = replace(duel_base.cards[0], icon=picture.id, figures=duel_base.cards[0].figures | {"faction": faction.id})
    desk.store(replace(duel_base, id="theirs", cards=[card], factions=[faction], pictures=[picture]))
    path = desk.export("out.csv", "theirs")
    assert ",Steppe," in path.read_text("utf-8")
    desk.take(path)
    assert (desk.pack.cards, desk.pack.factions, desk.pack.pictures) == ([card], [faction], [picture])


def variations(writer, term, when):
    """The term with each of its blanks at each value in turn."""
    yield writer.filled(term, when)
    for blank in term.params:
        values = blank.choices if isinstance(blank, Pick) else []
        if isinstance(blank, Slot):
            inner = writer.vocabulary.offered(blank.role, when).values()
            values = [value for each in inner for value in variations(writer, each, when)]
        yield from (writer.filled(term, when, {"op": term.op, blank.name: value}) for value in values)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_term_reads_back_as_it_was_written(game):
    count = 0
    for vocabulary in {id(kind.vocabulary): kind.vocabulary for kind in game.kinds.values()}.values():
        writer = Writer(vocabulary, {f'a "{kind}", and': kind for kind in game.kinds})
        for when in vocabulary.of(WHEN).values():
            plain = {WHEN: writer.filled(when, when), DO: [writer.first(DO, when)]}
            for role in (IF, DO):
                for term in vocabulary.offered(role, when).values():
                    for clause in variations(writer, term, when):
                        abilities = [plain | {role: [clause, clause]}, plain]
                        text = write_abilities(abilities, vocabulary)
                        assert read_abilities(text, vocabulary, lambda words, _: words) == abilities, text
                        count += 1
    assert count > 100
