"""A playtest's report on the terminal."""

from __future__ import annotations

from collections.abc import Sequence

from qtgame.cli.output import print_table
from qtgame.cli.terminal import print_line
from qtgame.playtest.reading import Reading, card_headings, change_headings, failure_headings, method, percent
from qtgame.system.language import tr


def _section(headings: Sequence[str], rows: Sequence[Sequence[object]], *words: str) -> None:
    if rows or words:
        print_line("\n".join(["", *words]))
    if rows:
        print_table(headings, rows)


def print_report(reading: Reading, every_card: bool) -> None:
    print(reading.headline(), *([] if reading.report["complete"] else [tr("It was stopped early.")]))
    print(
        tr(
            "Mean rounds: {mean_rounds}. Decisions: {decisions}. With no winner: {no_winner}. Seconds: {seconds}.",
            **reading.report,
        )
    )
    for group in (*reading.wins(), reading.endings()):
        _section([*group.headings, tr("Share")], [(each.name, each.part, percent(each.value)) for each in group.lines])
    if reading.cards:
        rows = [reading.card_cells(line) for line in reading.cards if every_card or line.flagged]
        advice = [method()] * bool(rows) + [tr("--cards lists every card.")] * (not every_card)
        _section(card_headings(), rows, reading.findings(), *advice)
    if reading.comparison is not None:
        changes = [each.cells() for each in reading.changes() if every_card or each.changed or each.key != "cards"]
        _section(change_headings(), changes, reading.compared())
    for words, failures in reading.troubles():
        _section(failure_headings(), failures, words)
