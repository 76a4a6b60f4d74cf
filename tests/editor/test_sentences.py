from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtgame.content.term_labels import term_label
from qtgame.effects.terms import WHEN, Pick
from qtgame.games.registry import GAMES
from qtgame.system.language import load_language
from tests.editor import card_work as work


@pytest.fixture
def writer(designer):
    work.start(designer, "duel")
    work.make(designer, "Yak")
    designer.press("add-ability")
    return designer


def abilities(designer):
    return designer.stored().cards[0].abilities


def test_a_sentence_offers_only_what_is_valid_at_its_moment(writer):
    assert "draw" in work.offered(writer, "ability0-do0") and "raise" not in work.offered(writer, "ability0-do0")
    writer.choose("ability0-do0", "damage")
    writer.press("ability0-add-if")
    writer.choose("ability0-if0", "roll")
    on_play = set(work.offered(writer, "ability0-do0-target"))
    writer.choose("ability0-when", "hits")
    assert set(work.offered(writer, "ability0-do0-target")) > on_play, "a hit has a second unit in it"

    writer.choose("ability0-when", "always")
    assert "raise" in work.offered(writer, "ability0-do0") and "draw" not in work.offered(writer, "ability0-do0")
    assert "if" not in abilities(writer)[0] and not [line for line in writer.problems() if "Yak" in line]
    writer.press("ability0-add-if")
    assert "roll" not in work.offered(writer, "ability0-if0")


def test_lines_and_abilities_are_removed_and_the_rest_move_up(writer):
    draw, gain = {"op": "draw", "amount": 2}, {"op": "gain", "amount": 3}
    work.write_ability(writer, 0, {"when": "played", "do": [draw, gain]})
    writer.press("ability0-do0-remove")
    assert abilities(writer) == [{"when": "played", "do": [gain]}]
    assert writer.find("ability0-do0-amount-n").value() == 3

    writer.press("add-ability")
    work.write_ability(writer, 1, {"when": "dies", "do": [draw]})
    writer.press("ability0-remove")
    assert abilities(writer) == [{"when": "dies", "do": [draw]}]
    assert writer.find("ability0-when").currentData() == "dies"


def test_a_drop_down_opens_under_the_mouse_and_its_choice_is_stored(writer):
    writer.press("ability0-when")
    moments = writer.find("ability0-when").view()
    assert moments.isVisible()
    for key in (Qt.Key.Key_End, Qt.Key.Key_Return):
        QTest.keyClick(moments, key)
    assert abilities(writer)[0]["when"] == "dies"


def test_tab_goes_through_the_form_as_it_reads(writer):
    writer.choose("ability0-do0", "draw")
    writer.press("ability0-add-if")
    writer.choose("ability0-if0", "roll")
    writer.find("add-ability").setFocus()
    stops = []
    while "flavour-en" not in stops and len(stops) < 30:
        writer.key(Qt.Key.Key_Tab)
        stops.append(QApplication.focusWidget().objectName().removeprefix("ability0-"))
    assert " ".join(stops) == (
        "when remove if0 if0-least if0-remove do0 do0-amount-n do0-amount add-if add-do flavour-en"
    )


def drop_downs(game, language):
    """The labels of each list that a sentence can show."""
    for vocabulary in [*(kind.vocabulary for kind in game.kinds.values()), game.staging.vocabulary]:
        scripted = vocabulary is game.staging.vocabulary
        yield [term_label(game, when, language, scripted) for when in vocabulary.of(WHEN).values()]
        for role in {term.role for term in vocabulary.terms} - {WHEN}:
            for when in vocabulary.of(WHEN).values():
                yield [term_label(game, term, language) for term in vocabulary.offered(role, when).values()]
        for blank in (blank for term in vocabulary.terms for blank in term.params if isinstance(blank, Pick)):
            yield [f"{language.noun(phrase)}" for phrase in blank.choices.values()]


@pytest.mark.parametrize("code", ["en", "ru"])
@pytest.mark.parametrize("game", list(GAMES))
def test_the_labels_of_a_drop_down_are_distinct_and_none_is_empty(game, code):
    lists = drop_downs(GAMES[game], load_language(code))
    assert {text for texts in lists for text, count in Counter(texts).items() if count > 1 or not text.strip()} == set()
