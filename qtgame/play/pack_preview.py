"""What is in a pack file, shown before it is imported."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QPlainTextEdit, QPushButton, QWidget

from qtgame.content.qtpack import summary
from qtgame.content.qtpack.arrival import Arrival
from qtgame.content.qtpack.faults import BadPack, printable
from qtgame.engine.errors import BadSetup
from qtgame.games.registry import GAMES
from qtgame.play.dialogs import Dialog
from qtgame.play.widgets import STRETCH, ElidedLabel, Picture, button, column, frame, label, row
from qtgame.render import theme
from qtgame.render.cards import card_face
from qtgame.system.language import language, tr

_WIDTH, _CARD, _SHOWN = 784, 128, 5
_TALL_SCREEN = 760  # with room for cards and a list
_MOST_LINES, _MOST_NOTES = 500, 20
_ROOM = 400  # characters: more than a card shows, and fitting thousands takes seconds


class _Lines(QPlainTextEdit):
    """Plain text that scrolls, and can be copied for the pack's author."""

    def __init__(self, lines: list[str], rows: int) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setObjectName("lines")
        self.setAccessibleName(tr("Details"))
        self.setFrameShape(QPlainTextEdit.Shape.NoFrame)
        self.setPlainText("\n".join(lines))
        metrics = self.fontMetrics()
        needed = sum(1 + metrics.horizontalAdvance(line) // (_WIDTH - 140) for line in lines)
        self.setFixedHeight(min(needed, rows) * (metrics.lineSpacing() + 1) + 12)


def _well(lines: list[str], rows: int) -> QWidget:
    return frame("well", column(_Lines(lines, rows), margin=8))


def _fit(dialog: Dialog) -> None:
    """Before it is shown, or it would be centred at another size."""
    dialog.setFixedWidth(_WIDTH)
    dialog.resize(_WIDTH, dialog.heightForWidth(_WIDTH))


def _sample(arrival: Arrival) -> list[QLayout]:
    """A few cards from all through the pack."""
    pack, faulty = arrival.pack, {problem.id for problem in arrival.problems}
    cards = [card for card in pack.printed_cards() or pack.rooms if card.id not in faulty]
    pictures = []
    for card in cards[:: max(len(cards) // _SHOWN, 1)][:_SHOWN]:
        try:
            face = card_face(GAMES[pack.game], arrival.content, card, language())
        except BadSetup:  # it refers to a base that is missing
            continue
        face = replace(face, name=face.name[:_ROOM], text=face.text[:_ROOM], flavour=face.flavour[:_ROOM])
        pictures.append(Picture(face, _CARD, round(_CARD / theme.CARD_RATIO)))
    return [row(*pictures, STRETCH, gap=4)] if pictures else []


class PackPreview(Dialog):
    """`take` is told whether to replace the pack that is there."""

    def __init__(self, parent: QWidget, arrival: Arrival, take: Callable[[bool], object], undoable: bool) -> None:
        super().__init__(parent, tr("Import a pack"))
        self.setObjectName("pack-preview")
        self._take = take
        pack = arrival.pack
        parts: list[QWidget | QLayout] = [
            column(ElidedLabel(summary.title_of(pack), "title"), label(summary.byline(arrival), "muted", True), gap=2)
        ]
        if about := language().pick(pack.description).strip():
            parts.append(label(printable(about), wrap=True))
        compared = summary.comparison(arrival, _MOST_LINES)
        lines = summary.notes(arrival, 2 if compared[1:] else _MOST_NOTES)  # or they would hide the differences
        parts.append(label(summary.inventory(pack), wrap=True))
        if not (lines or compared[1:]) or parent.screen().availableSize().height() >= _TALL_SCREEN:
            parts += _sample(arrival)
        if arrival.obstacle is not None:
            parts.append(label(printable(arrival.obstacle.worded(language())), "error", True))
        elif compared:
            parts.append(label(compared[0], wrap=True))
            lines += [""] * bool(lines and compared[1:]) + compared[1:]
        if lines:
            parts.append(_well(lines, 8))
        answers = self._answers(arrival)
        final = not undoable and any(each.objectName() == "replace" for each in answers)
        warning = [label(tr("Replacing can't be undone here."), "muted")] if final else []
        cancel = button(tr("Cancel") if answers and not arrival.is_there else tr("Close"), "cancel", self.reject)
        main = answers[-1] if answers and not arrival.is_there else cancel
        main.setProperty("role", "main")
        main.setDefault(True)
        self.setLayout(column(*parts, row(*warning, STRETCH, cancel, *answers), gap=12, margin=24))
        _fit(self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocus()  # it may open over a game, where Space is being pressed

    def _answers(self, arrival: Arrival) -> list[QPushButton]:
        """Enter presses the last, which never loses anything, unless that would only make a duplicate."""
        if arrival.obstacle is not None:
            return []
        if arrival.present is None:
            return [button(tr("Import", context="verb"), "import", partial(self._answer, False))]
        both = button(tr("Keep both"), "keep-both", partial(self._answer, False))
        if arrival.is_there or not arrival.can_replace:
            return [both]
        return [button(tr("Replace"), "replace", partial(self._answer, True)), both]

    def _answer(self, replacing: bool) -> None:
        self.accept()
        self._take(replacing)


class PackFaults(Dialog):
    def __init__(self, parent: QWidget, title: str, error: BadPack) -> None:
        super().__init__(parent, title)
        self.setObjectName("pack-faults")
        close = button(tr("Close"), "cancel", self.reject, "main")
        close.setDefault(True)
        heading = label(error.heading(language()), wrap=True)
        parts = label(title, "title"), heading, _well(error.lines(language()), 16), row(STRETCH, close)
        self.setLayout(column(*parts, gap=12, margin=24))
        _fit(self)
