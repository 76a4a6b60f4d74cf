"""The card browser, and the links from refusals and sums to their rules."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from qtgame.games.registry import GAMES
from qtgame.play.card_browser import CardBrowser
from qtgame.play.rulebook import Rulebook
from qtgame.system.paths import RESOURCES
from tests.play.positions import piece, position
from tests.play.test_scenarios import GEESE, store

SELF_EVIDENT = {"no.stunned"}  # it states the whole of its rule


def marked_rule(user):
    user.wait(lambda: user.window.findChild(Rulebook) is not None)
    page = user.window.findChild(Rulebook).page
    (mark,) = page.extraSelections()
    assert page.viewport().rect().contains(page.cursorRect())
    return mark.cursor.selectedText()


@pytest.mark.parametrize("code", ["en", "ru"])
@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_refusal_and_line_of_a_sum_has_a_rule_in_a_rulebook(game, code):
    books = "".join(path.read_text("utf-8") for path in (RESOURCES / "rulebooks").glob(f"*.{code}.md"))
    keys = {key for key in game.lines if key.startswith(("no.", "part.", "score."))} - SELF_EVIDENT
    assert [key for key in keys if not game.rule_behind(key) or f"**{game.rule_behind(key)}**" not in books] == []
    assert game.reasons.keys() <= keys


def test_a_refused_card_pins_its_tip_whose_link_opens_the_rule(user):
    user.sit_at(position(piece("goat", "hand", cost=9), piece("ram", "hand", cost=1)))
    user.click("hand", 0)
    tips = user.match.tips
    assert tips.pinned and user.tip().endswith("why?")
    line = tips.words.contentsRect()
    for y in range(line.top(), line.bottom(), 6):
        for x in range(line.left(), line.right(), 8):
            if tips.isVisible():
                QTest.mouseClick(tips.words, Qt.MouseButton.LeftButton, pos=QPoint(x, y))
    assert marked_rule(user).startswith("D9 To play a card")


def test_w_opens_the_rule_of_a_sum_and_a_pinned_tip_goes_with_the_pointer(user):
    user.sit_at(position(piece("ram", "c2")))
    user.hover("purse", 0)
    assert "why?" not in user.tip()
    user.key(Qt.Key.Key_W)
    assert marked_rule(user).startswith("D8 ")
    QTest.mouseClick(user.table.viewport(), Qt.MouseButton.RightButton, pos=user.place_of(("purse", 0)).toPoint())
    assert user.match.tips.pinned
    user.hover("cell", "h6")
    assert not user.match.tips.pinned


def test_the_browser_finds_cards_by_rules_text_and_shows_a_users_pack(user):
    store(GEESE)
    user.launch()
    user.press("cards-duel")
    QTest.keyClicks(user.find("search"), "SECOND babos")
    browser = user.window.findChild(CardBrowser)
    texts = [browser.cards.face(card).text for card in browser.cards.listed]
    assert texts and all("went second" in text for text in texts) and browser.large.face.text == texts[0]
    user.find("search").setText("goose")
    assert browser.large.face is None
    user.select("pack", "geese")
    user.wait(lambda: browser.large.face is not None)
    assert "Copies\u00a07" in browser.facts.text()
