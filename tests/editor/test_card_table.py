import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from qtgame.content.library import store_pack
from tests.content.tiny import TINY, with_figures
from tests.editor import card_work as work
from tests.editor.designer import CTRL, PLAIN


@pytest.fixture
def herd(designer):
    work.start(designer, "duel")
    work.make(designer, "Yak", cost=10, attack=2, rarity="rare")
    work.make(designer, "Ibex", cost=2, attack=5)
    designer.type("name-ru", "Козёл")
    work.make(designer, "Marmot", cost=3, attack=5, faction="swamp")
    designer.press("add-ability")
    designer.choose("ability0-do0", "hurt_opponent")
    return designer


def figures(designer, name):
    return {card.name["en"]: card.figures[name] for card in designer.stored().cards}


def search(designer, words):
    designer.type("search", words)
    work.indexed(designer)
    return work.listed(designer)


def test_a_search_finds_names_in_both_languages_rules_text_and_a_whole_id(herd):
    marmot = herd.thing.id
    assert search(herd, "YAK") == ["Yak"]
    assert search(herd, "козел") == ["Ibex"]
    assert search(herd, "loses opponent") == ["Marmot"]
    assert search(herd, marmot) == ["Marmot"]
    assert search(herd, marmot[:-1]) == [] and not herd.find("delete").isEnabled()
    assert search(herd, "") == ["Yak", "Ibex", "Marmot"]

    assert search(herd, "destroy") == []
    herd.press("with-base")
    work.indexed(herd)
    assert "Old Long Gulp" in work.listed(herd)


def test_a_search_of_rules_text_follows_a_card_that_is_renamed(designer):
    work.start(designer, "munchkin")
    race = work.make(designer, "Hobgoblin", "race")
    work.make(designer, "Bully", "monster")
    designer.press("add-ability")
    work.write_ability(designer, 0, {"when": "always", "do": [{"op": "hates", "amount": 2, "who": race.id}]})
    assert search(designer, "hobgoblin") == ["Hobgoblin", "Bully"]
    work.select(designer, "Hobgoblin")
    designer.type("name-en", "Kobold")
    assert search(designer, "kobold") == ["Kobold", "Bully"]
    assert search(designer, "hobgoblin") == []


def test_filters_narrow_the_table_and_a_new_card_fits_them(designer):
    work.start(designer, "munchkin")
    work.make(designer, "Bully", "monster")
    work.make(designer, "Cap", "item", slot="head")
    work.make(designer, "Clogs", "item", slot="feet")
    designer.choose("filter-kind", "item")
    assert work.listed(designer) == ["Cap", "Clogs"]
    designer.choose("filter1", "head")
    assert work.listed(designer) == ["Cap"]
    work.make(designer, "Wig", "item")
    assert designer.stored().cards[-1].figures["slot"] == "head"
    designer.choose("slot", "feet")
    assert work.listed(designer) == ["Cap", "Wig"], "it stays in sight while it is being edited"


def test_a_heading_sorts_up_then_down_then_not_at_all_and_the_selection_stays(herd):
    for order in (["Ibex", "Marmot", "Yak"], ["Yak", "Marmot", "Ibex"], ["Yak", "Ibex", "Marmot"]):
        work.click_heading(herd, "cost")
        assert work.listed(herd) == order and herd.thing.name["en"] == "Marmot"
    work.click_heading(herd, "name")
    work.click_cell(herd, "Ibex")
    work.edit_cell(herd, "Zebu")
    assert work.listed(herd) == ["Marmot", "Yak", "Zebu"] and herd.find("name-en").text() == "Zebu"
    assert list(figures(herd, "cost")) == ["Yak", "Zebu", "Marmot"]


def test_a_cell_is_edited_in_place_for_every_selected_card_and_undone_as_one(herd):
    work.click_cell(herd, "Ibex", "rarity")
    work.edit_cell(herd, "legendary")
    assert figures(herd, "rarity") == {"Yak": "rare", "Ibex": "legendary", "Marmot": "common"}

    work.click_cell(herd, "Yak", "cost", CTRL)
    work.edit_cell(herd, 10)
    assert figures(herd, "cost") == {"Yak": 10, "Ibex": 2, "Marmot": 3}, "an untouched cell spreads nothing"
    work.edit_cell(herd, 7)
    assert figures(herd, "cost") == {"Yak": 7, "Ibex": 7, "Marmot": 3}
    herd.key(Qt.Key.Key_Z, CTRL)
    assert figures(herd, "cost") == {"Yak": 10, "Ibex": 2, "Marmot": 3}


def test_the_form_of_many_cards_leaves_mixed_values_open_until_one_is_given(herd):
    work.select(herd, "Ibex", "Marmot")
    before = herd.stored()
    for name in ("cost", "attack"):
        herd.find(name).setFocus()
    assert (herd.find("attack").text(), herd.find("cost").text()) == ("5", "")
    assert (herd.find("faction").currentIndex(), herd.find("faction").placeholderText()) == (-1, "Mixed")
    assert herd.stored() == before

    least = herd.find("cost").minimum()
    herd.type("cost", least)
    herd.choose("faction", "swamp")
    assert herd.find("cost").text() == str(least)
    assert figures(herd, "cost") == {"Yak": 10, "Ibex": least, "Marmot": least}
    assert figures(herd, "faction") == {"Yak": "mountains", "Ibex": "swamp", "Marmot": "swamp"}


def test_cards_are_duplicated_and_deleted(herd):
    herd.press("duplicate")
    *_, marmot, twin = herd.stored().cards
    assert twin.name == {"en": "Marmot (copy)"} and twin.id != marmot.id
    assert (twin.figures, twin.abilities) == (marmot.figures, marmot.abilities)
    herd.key(Qt.Key.Key_X)
    assert herd.stored().cards[-1].name == {"en": "x"}, "the copy's name is ready to be typed over"

    work.select(herd, "Yak", "x")
    herd.key(Qt.Key.Key_Delete)
    assert list(figures(herd, "cost")) == work.listed(herd) == ["Ibex", "Marmot"]


def test_an_expansion_replaces_removes_and_restores_a_card_of_its_base(designer):
    work.start(designer, "duel")
    base = designer.stored("duel-base")
    designer.press("with-base")
    work.select(designer, "Nut Smuggler")
    designer.type("attack", 4)
    assert [(card.id, card.figures["attack"]) for card in designer.stored().cards] == [("nut-smuggler", 4)]

    designer.press("delete")
    assert (designer.stored().cards, designer.stored().removed, designer.thing) == ([], [], base.cards[0])
    designer.press("delete")
    assert designer.stored().removed == ["nut-smuggler"] and designer.find("delete").text() == "Restore"
    assert work.cell(designer, 0, "name").data(Qt.ItemDataRole.FontRole).strikeOut()
    designer.press("delete")
    assert designer.stored().removed == [] and designer.stored("duel-base") == base


def test_a_number_too_large_for_a_spin_box_can_be_mended_in_its_cell(designer):
    store_pack(designer.database, with_figures(TINY, attack=10**12))
    work.click_cell(designer.begin("tiny"), "Ram", "attack")
    work.edit_cell(designer, 3)
    assert figures(designer, "attack")["Ram"] == 3


def test_the_wheel_over_a_field_changes_nothing(designer):
    work.start(designer, "duel")
    card = work.make(designer, "Yak", cost=3, rarity="rare")
    for field in map(designer.find, ("cost", "rarity")):
        point, buttons, phase = QPointF(5, 5), Qt.MouseButton.NoButton, Qt.ScrollPhase.NoScrollPhase
        QApplication.sendEvent(field, QWheelEvent(point, point, QPoint(), QPoint(0, 120), buttons, PLAIN, phase, False))
    assert designer.stored().cards == [card]
