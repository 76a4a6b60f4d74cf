"""A chart as a picture, or its figures as a spreadsheet."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtWidgets import QApplication, QBoxLayout, QWidget

from qtgame.engine.errors import QtgameError
from qtgame.games.declaration import Series
from qtgame.play.choosers import FileType, choose_to_save
from qtgame.play.narrator import Narrator
from qtgame.play.timeline import Timeline
from qtgame.play.widgets import STRETCH, ElidedLabel, Picture, column, frame, notice, row
from qtgame.render.faces import EmblemFace
from qtgame.system.files import write_file
from qtgame.system.language import language, say, tr

_PICTURE = 1200, 675


def legend(narrator: Narrator) -> QBoxLayout:
    seats = range(len(narrator.setup.seats))
    keys = [row(Picture(EmblemFace(seat), 14, 14), ElidedLabel(narrator.name(seat)), 10, gap=6) for seat in seats]
    return row(*keys, STRETCH, gap=6)


def offer_export(
    window: QWidget, narrator: Narrator, timeline: Timeline, series: Sequence[Series], chart: QWidget
) -> None:
    """`chart` is one that is on no screen. Both files are made now, since play goes on behind the chooser."""
    files = {".png": _picture(narrator, chart), ".csv": _sheet(narrator, timeline, series)}

    def write(path: Path) -> None:
        try:
            write_file(path, files[path.suffix.lower()])
        except QtgameError as error:
            notice(window, tr("Export the chart"), error.worded(language())).open()

    types = [FileType(tr("A picture"), ["png"]), FileType(tr("The figures"), ["csv"])]
    choose_to_save(
        window,
        tr("Export the chart"),
        types,
        f"{say(narrator.setup.game.title).replace(':', '')} {narrator.setup.seed}",
        write,
    )


def _picture(narrator: Narrator, chart: QWidget) -> bytes:
    page = frame("bar", column(chart, legend(narrator), gap=12, margin=24))
    page.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    page.setFixedSize(*_PICTURE)
    page.show()
    QApplication.sendPostedEvents()  # pyqtgraph lays its axes out late
    buffer = QBuffer()
    page.grab().save(buffer, "PNG")
    page.close()
    page.deleteLater()
    return bytes(buffer.data().data())


def _sheet(narrator: Narrator, timeline: Timeline, series: Sequence[Series]) -> bytes:
    """A row for each point. Every heading starts with the app's own words, so no name is taken for a formula."""
    columns = [(each, seat) for each in series for seat in range(len(narrator.setup.seats))]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(
        [tr("Point"), tr("Round"), *(f"{say(each.label)}: {narrator.name(seat)}" for each, seat in columns)]
    )
    for number, point in enumerate(timeline.points()):
        writer.writerow([number, point.round, *(point.values[each.key][seat] for each, seat in columns)])
    return text.getvalue().encode("utf-8-sig", "replace")  # Excel needs the mark to see UTF-8
