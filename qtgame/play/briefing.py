"""A scenario's words over the table: its introduction and goals, and the messages of its events."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from qtgame.engine.messages import Event
from qtgame.games.scenarios.script import SCRIPTED
from qtgame.games.scenarios.wording import word_goals
from qtgame.play.narrator import Narrator
from qtgame.play.overlays import Overlay
from qtgame.play.widgets import STRETCH, Picture, button, column, fill, frame, label, row, scroller
from qtgame.render import theme
from qtgame.render.faces import IconFace
from qtgame.system.language import language, tr

_WIDTH, _MARGIN, _TALLEST = 600, 28, 380


def messages_in(narrator: Narrator, events: Iterable[Event]) -> list[str]:
    messages = [narrator.scripted(event.args["index"]) for event in events if event.key == SCRIPTED]
    return [message for message in messages if message]


class Briefing(Overlay):
    def __init__(
        self, parent: QWidget, narrator: Narrator, messages: list[str], in_full: bool, close: Callable[[], object]
    ) -> None:
        main = button(tr("To the table"), "carry-on", close, "main")
        super().__init__(parent, "veil", main)
        setup, scenario = narrator.setup, narrator.setup.scenario
        assert scenario is not None
        paragraphs = [language().pick(scenario.introduction) if in_full else "", *messages]
        lines = [label(text, wrap=True) for text in paragraphs if text]
        if in_full:
            whose = (
                tr("Goals")
                if scenario.hero == narrator.you
                else tr("Goals for {name}", name=narrator.name(scenario.hero))
            )
            goals = word_goals(setup.game, scenario, setup.content, language())
            lines += [label(whose, "heading"), *(label(goal, wrap=True) for goal in goals)]
        words = scroller()
        page = fill(words, column(*lines, STRETCH, gap=10))
        title = label(language().pick(scenario.name), "title", wrap=True)
        heading = row(Picture(IconFace(scenario.icon, theme.GOLD), 48, 48), title, gap=16)
        card = frame("panel", column(heading, words, row(STRETCH, main), gap=16, margin=_MARGIN))
        card.setFixedWidth(_WIDTH)
        self.setLayout(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH))
        page.ensurePolished()
        words.setFixedHeight(min(page.heightForWidth(_WIDTH - 2 * _MARGIN - 14) + 4, _TALLEST))
