"""A report as one CSV table, the cards first. Its `section` column has the keys of the JSON."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from qtgame.content.sheets.cells import guarded
from qtgame.playtest.reading import Reading, failure_words
from qtgame.system.files import write_file

_COLUMNS = ("section", "id", "name", "kind", "games", "seen", "used", "count", "value", "low", "high", "verdict")
_LAST_COLUMNS = ("this", "other", "seed")  # empty but for a comparison, a failure and the batch itself
Row = dict[str, object]


def _span(values: tuple[float, ...] | None) -> Row:
    return dict(zip(("value", "low", "high"), (round(each, 4) for each in values or ()), strict=False))


def _rows(reading: Reading) -> Iterator[Row]:
    report, games = reading.report, reading.finished
    for card in reading.cards:
        row: Row = {"section": "cards", "id": card.id, "name": card.name, "kind": card.kind, "games": games}
        yield row | {"seen": card.seen, "used": card.used, "verdict": card.verdict} | _span(card.span)
    for group in (*reading.wins(), reading.endings()):
        for line in group.lines:
            row = {"section": group.key, "id": line.id, "name": line.name, "games": line.total, "count": line.part}
            yield row | _span((line.value, *line.interval))
    for length in report["lengths"]:
        yield {"section": "lengths", "id": length["rounds"], "games": games, "count": length["games"]}
    for key, points in report["series"].items():
        for point in points:
            row = {"section": "series", "id": point["round"], "name": key, "games": point["games"]}
            yield row | _span((point["median"], point["p10"], point["p90"]))
    for change in reading.changes():
        row = {"section": "comparison", "id": change.id, "name": change.name, "kind": change.key}
        yield row | {"this": change.this, "other": change.other, "verdict": change.verdict} | _span(change.span)
    versions = {"this": report} | ({} if reading.comparison is None else {"other": reading.comparison["other"]})
    for version, each in versions.items():
        for failure in each["failures"]:
            row = {"section": "failures", "id": failure["number"], "name": ",".join(failure["seats"]), "kind": version}
            yield row | {"verdict": failure_words(failure["cause"], failure["detail"]), "seed": failure["seed"]}
    row = {"section": "batch", "id": report["game"], "name": reading.packs()}
    yield row | {"games": report["games"], "seed": report["seed"]}


def write_csv(reading: Reading, path: Path) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, (*_COLUMNS, *_LAST_COLUMNS))
    writer.writeheader()
    for row in _rows(reading):
        writer.writerow({key: guarded(cell) if isinstance(cell, str) else cell for key, cell in row.items()})
    write_file(path, text.getvalue().encode("utf-8-sig", "replace"))  # Excel needs the mark to see UTF-8
