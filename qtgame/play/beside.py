"""What the screens with a table share: the side panel's width, and what its links and a tip's lead to."""

from __future__ import annotations

from PySide6.QtCore import QRect
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QWidget

from qtgame.play.card_browser import CardBrowser
from qtgame.play.narrator import RULE_LINK, Narrator, linked_card
from qtgame.play.rulebook import open_rule
from qtgame.play.tips import Tip, TipBox
from qtgame.render import theme
from qtgame.saves.setup import Setup


def side_width(screen: QWidget) -> int:
    least = max(min(theme.reading(264), round(screen.width() * 0.27)), 264)
    return min(max(round(screen.width() * 0.222), least), 400)


def point_at_card(tips: TipBox, side: QWidget, narrator: Narrator, card: str) -> None:
    """A card that is named in the side panel, level with the pointer."""
    height = side.mapToParent(side.mapFromGlobal(QCursor.pos())).y()
    tip = Tip(card=narrator.face(card)) if card in narrator.setup.content.cards else None
    tips.show_tip(tip, QRect(side.x(), height - 200, side.width(), 400), (side.geometry(),))


def browse_cards(screen: QWidget, setup: Setup, card: str = "") -> None:
    """Those in play. The browser goes when the screen does."""
    shown = (each for each in screen.findChildren(CardBrowser) if each.isVisible())
    browser = next(shown, None) or CardBrowser(screen, setup.game)
    browser.show_cards(setup.content, card)
    browser.show()
    browser.raise_()
    browser.activateWindow()


def follow_link(screen: QWidget, setup: Setup, link: str) -> None:
    if link.startswith(RULE_LINK):
        open_rule(screen.window(), link.removeprefix(RULE_LINK))
    else:
        browse_cards(screen, setup, linked_card(link))
