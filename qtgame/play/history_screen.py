"""Past games with their results and charts, and how often the user wins."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QListWidget, QListWidgetItem, QSizePolicy, QWidget

from qtgame.bots.levels import BOTS
from qtgame.games.registry import COVERS
from qtgame.play.chart import Chart
from qtgame.play.chart_export import legend
from qtgame.play.desk import Desk, Past, Preview
from qtgame.play.entries import when
from qtgame.play.narrator import Narrator, seat_name
from qtgame.play.overlays import outcome
from qtgame.play.timeline import Timeline
from qtgame.play.widgets import (
    STRETCH,
    ElidedLabel,
    button,
    column,
    combo,
    confirm,
    face_icon,
    fill,
    frame,
    label,
    row,
    scroller,
)
from qtgame.play.worker import Worker
from qtgame.render import theme
from qtgame.render.faces import IconFace
from qtgame.review.chances import can_review
from qtgame.saves.history import Finished, Record, records
from qtgame.saves.setup import people_in
from qtgame.system.language import language, say, tr

_ICON = 28


def _title(match: Finished) -> str:
    name = say(COVERS[match.game].title) if match.scenario is None else language().pick(match.scenario)
    return " · ".join([outcome(match.seats, match.winners), name, *[tr("branch")] * match.branch])


def _rate(record: Record | None) -> QWidget:
    if record is None:
        return label("—", "muted")
    return label(
        tr(
            "{share}% ({wins} of {games})",
            share=round(100 * record.wins / record.games),
            wins=record.wins,
            games=record.games,
        )
    )


class HistoryScreen(QWidget):
    closed = Signal()

    def __init__(self, worker: Worker, chosen: int | None = None) -> None:
        super().__init__()
        self._worker, self.chosen = worker, chosen
        self._matches: tuple[Finished, ...] = ()
        self._listed: list[Finished] = []
        self._game = combo(
            "game", [(tr("All games"), ""), *((say(each.title), each.id) for each in COVERS.values())], ""
        )
        self._game.setAccessibleName(tr("Game"))
        self._game.currentIndexChanged.connect(self._list_matches)
        self.list = self._make_list()
        self._rates, self._detail = scroller(), scroller()
        left = frame("panel", column(self._game, self.list, margin=12))
        left.setFixedWidth(380)
        right = column(
            frame("panel", column(self._rates, margin=16)), frame("panel", column(self._detail, margin=16)), gap=16
        )
        right.setStretch(1, 1)
        home = button(tr("Home"), "home", self.closed.emit)
        home.setShortcut("Esc")
        self.setLayout(
            column(row(label(tr("History"), "banner"), STRETCH, home), row(left, right, gap=16), gap=12, margin=24)
        )
        self.setFocusProxy(self.list)

    def _make_list(self) -> QListWidget:
        made = QListWidget()
        made.setObjectName("past")
        made.setAccessibleName(tr("Past games"))
        made.setFrameShape(QFrame.Shape.NoFrame)
        made.setIconSize(QSize(_ICON, _ICON))
        made.setUniformItemSizes(True)
        made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        made.setStyleSheet(
            "QListWidget { background: transparent; outline: none; }"
            "QListWidget::item { padding: 6px; border-radius: 6px; border: 1px solid transparent; }"
            f"QListWidget::item:selected {{ background: {theme.RAISED}; color: {theme.TEXT};"
            f" border-color: {theme.GOLD}; }}"
        )
        made.currentRowChanged.connect(self._choose)
        made.activated.connect(lambda: self._open(False))
        return made

    def show_past(self, past: Past) -> None:
        self._matches = past.matches
        found, grid = records(past.matches), QGridLayout()
        grid.setSpacing(6)
        grid.addWidget(label(tr("Your wins"), "heading"), 0, 0)
        for across, (level, bot) in enumerate(BOTS.items(), 1):
            grid.addWidget(label(say(bot.label), "muted"), 0, across)
            for down, game in enumerate(COVERS, 1):
                grid.addWidget(rate := _rate(found.get((game, level))), down, across)
                rate.setObjectName(f"rate-{game}-{level}")
        for down, cover in enumerate(COVERS.values(), 1):
            grid.addWidget(ElidedLabel(say(cover.title)), down, 0)
        note = label(
            tr("By your strongest rival. Scenarios, branches and games among people don't count."), "muted", True
        )
        page = fill(self._rates, column(grid, note))
        self._rates.setFixedHeight(page.sizeHint().height())
        self._list_matches()

    def _list_matches(self) -> None:
        chosen, self._listed = self.chosen, []
        self.list.clear()
        self._listed = [each for each in self._matches if self._game.currentData() in ("", each.game)]
        for match in self._listed:
            won = bool(set(people_in(match.seats)) & set(match.winners))
            face = IconFace(COVERS[match.game].icon, theme.GOLD if won else theme.MUTED)
            icon = face_icon(face, _ICON, _ICON, self.devicePixelRatioF())
            detail = f"{tr('Round {number}', number=match.round)} · {when(match.updated)}"
            self.list.addItem(QListWidgetItem(icon, f"{_title(match)}\n{detail}"))
        ids = [each.id for each in self._listed]
        self.list.setCurrentRow(ids.index(chosen) if chosen in ids else 0)
        if not ids:
            self._show_only(label(tr("Games that you finish are kept here, to replay and review."), "muted", wrap=True))

    def _show_only(self, widget: QWidget) -> None:
        fill(self._detail, column(row(widget, STRETCH), STRETCH))

    def _choose(self, index: int) -> None:
        if 0 <= index < len(self._listed):
            self.chosen = self._listed[index].id
            self._worker.ask(Desk.preview, self.chosen)

    def show_preview(self, preview: Preview) -> None:
        match = next((each for each in self._listed if each.id == preview.row == self.chosen), None)
        if match is None:
            return
        question = tr("Delete this game from the history? It can't be brought back.")
        delete = partial(confirm, self, question, tr("Delete"), partial(self._worker.ask, Desk.forget, match.id))
        buttons = row(button(tr("Delete"), "delete", delete))
        if isinstance(preview.reel, str):
            fill(self._detail, column(label(preview.reel, "error", wrap=True), STRETCH, row(buttons, STRETCH)))
            return
        reel, narrator = preview.reel, Narrator(preview.reel.setup)
        timeline = Timeline(reel.setup.game.landmarks)
        timeline.add(reel.events, reel.positions)
        chart = Chart(narrator, timeline)
        chart.picked.connect(lambda position: self._worker.ask(Desk.replay_stored, match.id, position, False))
        chart.setMinimumHeight(160)
        chart.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)  # or the page would scroll
        actions = [
            button(tr("Export the chart…"), "export", chart.export),
            button(tr("Replay"), "replay", partial(self._open, False)),
        ]
        if can_review(reel.setup):
            actions.append(button(tr("Review"), "review", partial(self._open, True), "main"))
        names = (
            " ".join(filter(None, (seat_name(match.seats, seat), narrator.level(seat) and f"({narrator.level(seat)})")))
            for seat in range(len(match.seats))
        )
        facts = tr("Round {number} · seed {seed}", number=match.round, seed=reel.setup.seed)
        heading = column(
            ElidedLabel(_title(match), "title"), label(f"{facts} · {', '.join(names)}", "muted", wrap=True), gap=2
        )
        page = column(heading, chart, legend(narrator), row(buttons, STRETCH, *actions), gap=10)
        page.setStretch(1, 1)
        fill(self._detail, page)

    def _open(self, review: bool) -> None:
        if self.chosen is not None and self._listed:
            self._worker.ask(Desk.replay_stored, self.chosen, -1 if review else 0, review)
