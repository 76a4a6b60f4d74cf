"""A scenario's story and goals, and its scripted events."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from editor.art.picker import ArtField
from editor.document.bench import Link, Subject
from editor.document.values import GONE, with_value
from editor.scenarios.arranging import content_for
from editor.scenarios.pieces import seat_choices
from editor.scenarios.tutorial_dialog import TutorialDialog
from editor.sentences.sentence import Sentence
from editor.widgets.fields import ChoiceField, Fields, FlagField, NumberField
from editor.widgets.forms import IdField, bring_forward, captioned, cross, holding, in_both_languages
from editor.widgets.repeater import Repeater
from qtgame.effects.parsing import parse_ability
from qtgame.effects.terms import IF
from qtgame.effects.wording import word_ability
from qtgame.effects.writing import Writer
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.packs import Content, Goal, ScriptedEvent
from qtgame.games.scenarios.checks import GRADES, MOST_LINES, staging_of
from qtgame.games.scenarios.terms import GOAL, LAST_ROUND
from qtgame.games.scenarios.wording import word_goal
from qtgame.play.widgets import STRETCH, button, column, label, row, scroller
from qtgame.system.language import language, say, tr


class _Reading(QLabel):
    """What a sentence says, or what is wrong with it."""

    def __init__(self, name: str, word: Callable[[], str]) -> None:
        super().__init__(wordWrap=True)
        self._word = word
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", "muted")

    def refresh(self) -> None:
        try:
            self.setText(self._word())
        except BadSetup as error:
            self.setText(error.worded(language()))


class _ScriptTab(QWidget):
    """Has one of a scenario's lists."""

    def __init__(self, subject: Subject, key: str, add: str) -> None:
        super().__init__()
        self._subject, self._key = subject, key
        self._words = staging_of(subject.bench.game).vocabulary
        self._fields = Fields()
        self._add = button(add, f"add-{key}", self._append)

    def refresh(self) -> None:
        self._add.setEnabled(self._count() < MOST_LINES)
        self._fields.refresh()

    def _content(self) -> Content:
        return content_for(self._subject.bench, self._subject.first())

    def _count(self) -> int:
        return len(getattr(self._subject.first(), self._key))

    def _new_line(self, writer: Writer) -> Any:
        raise NotImplementedError

    def _append(self) -> None:
        line, key = self._new_line(Writer(self._words, self._content().kinds)), self._key
        if self._subject.alter(
            lambda each: with_value(each, (key,), [*getattr(each, key), line]), Phrase("Add a line")
        ):
            bring_forward(self, f"{key.removesuffix('s')}{self._count() - 1}")

    def _remover(self, index: int) -> QWidget:
        remove = partial(
            self._subject.alter, lambda each: with_value(each, (self._key, index), GONE), Phrase("Remove the line")
        )
        return cross(f"{self._key.removesuffix('s')}{index}-remove", tr("Remove the line"), remove)


class StoryTab(_ScriptTab):
    def __init__(self, subject: Subject, select: Callable[[list[str]], object]) -> None:
        super().__init__(subject, "goals", tr("Add a goal"))
        fields = self._fields
        names = in_both_languages(fields, subject, "name", tr("Name", context="of a thing"))
        names.addWidget(captioned(tr("Art"), fields.add(ArtField("icon", subject, ("icon",)))))
        names.addWidget(captioned(tr("Id"), fields.add(IdField(subject, lambda new: select([new])))))
        last = fields.add(NumberField("rounds", subject.link("rounds"), 0, LAST_ROUND, tr("No limit")))
        outcomes = [(tr("You lose"), False), (tr("You win"), True)]
        then = fields.add(ChoiceField("outlast", subject.link("outlast"), lambda: outcomes))
        grades = [(tr("No", context="challenge"), 0), *((say(name), grade) for grade, name in GRADES.items())]
        grade = fields.add(ChoiceField("grade", subject.link("grade"), lambda: grades))
        self._tutorial = button("", "tutorial", lambda: TutorialDialog(self, subject).open())
        page = column(
            names,
            in_both_languages(fields, subject, "introduction", tr("Introduction"), lines=4),
            row(label(tr("Goals"), "heading"), STRETCH, self._add),
            label(
                tr("The first goal that is met ends the game. It can also be won and lost as usual."), "note", wrap=True
            ),
            fields.add(Repeater(self._count, self._goal)),
            row(
                captioned(tr("Last round"), last),
                captioned(tr("When it ends"), then),
                captioned(tr("Challenge"), grade),
                captioned(tr("Tutorial"), self._tutorial),
                STRETCH,
                gap=12,
            ),
            STRETCH,
            gap=10,
            margin=14,
        )
        self.setLayout(column(scroller(page), margin=1))

    def refresh(self) -> None:
        super().refresh()
        steps = len(self._subject.first().tutorial)
        self._tutorial.setText(tr("{n} step…", "{n} steps…", n=steps) if steps else tr("Write one…"))

    def _new_line(self, writer: Writer) -> Goal:
        return Goal(not self._count(), [writer.first(IF, GOAL)])

    def _goal(self, index: int, fields: Fields) -> QWidget:
        subject, name = self._subject, f"goal{index}"
        outcomes = [(tr("You win"), True), (tr("You lose"), False)]
        wins = fields.add(ChoiceField(f"{name}-wins", subject.link("goals", index, "wins"), lambda: outcomes))
        wins.setAccessibleName(tr("Ending"))
        stored = subject.link("goals", index, "conditions")
        link = Link(lambda: {IF: stored.read()}, lambda ability, typed: stored.write(ability[IF], typed), subject.bench)
        sentence = fields.add(Sentence(name, link, self._words, self._content, None, GOAL))
        reading = fields.add(
            _Reading(
                f"{name}-text",
                lambda: word_goal(subject.bench.game, subject.first().goals[index], self._content(), language()),
            )
        )
        top = row(wins, reading, self._remover(index))
        top.setStretch(1, 1)
        return holding(column(top, sentence, gap=4))


class EventsTab(_ScriptTab):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, "events", tr("Add an event"))
        note = label(
            tr("In an event, “you” is the player whom it is for. Everyone reads its message."), "note", wrap=True
        )
        events = self._fields.add(Repeater(self._count, self._event))
        page = column(row(label(tr("Events"), "heading"), STRETCH, self._add), note, events, STRETCH, gap=10, margin=14)
        self.setLayout(column(scroller(page), margin=1))

    def _new_line(self, writer: Writer) -> ScriptedEvent:
        return ScriptedEvent(self._subject.first().hero, writer.new_ability())

    def _word(self, index: int) -> str:
        content = self._content()
        ability = parse_ability(self._subject.first().events[index].ability, self._words, content.kinds)
        return word_ability(ability, language(), content.names)

    def _event(self, index: int, fields: Fields) -> QWidget:
        subject, name = self._subject, f"event{index}"
        seat = fields.add(
            ChoiceField(f"{name}-seat", subject.link("events", index, "seat"), lambda: seat_choices(subject.first()))
        )
        seat.setAccessibleName(tr("For", context="a player"))
        once = fields.add(FlagField(f"{name}-once", subject.link("events", index, "once"), tr("Only once")))
        top = row(
            label(seat.accessibleName(), "muted"),
            seat,
            once,
            fields.add(_Reading(f"{name}-text", partial(self._word, index))),
            self._remover(index),
            gap=12,
        )
        top.setStretch(3, 1)
        sentence = fields.add(
            Sentence(name, subject.link("events", index, "ability"), self._words, self._content, None)
        )
        message = in_both_languages(fields, subject, f"{name}-message", tr("Message"), ("events", index, "message"))
        return holding(column(top, sentence, message, 14, gap=4))
