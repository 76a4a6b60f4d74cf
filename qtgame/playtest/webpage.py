"""A report as one HTML file, with no scripts and nothing to fetch. It is built as a tree, so text stays text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from qtgame.playtest import drawings
from qtgame.playtest.drawings import tag
from qtgame.playtest.reading import (
    CardLine,
    Reading,
    Shares,
    bot_name,
    card_headings,
    change_headings,
    decimal,
    failure_headings,
    method,
    percent,
)
from qtgame.system.files import write_file
from qtgame.system.language import language, say, tr

_STYLE = """
:root { --page: #faf7f0; --panel: #fff; --text: #2a2118; --muted: #6b6f78; --line: #e3ddcf; --blue: #2f7fb5;
  --gold: #b9821a; --red: #c2443a; --green: #2b8a60; --violet: #7355a8 }
@media screen and (prefers-color-scheme: dark) { :root { --page: #14181f; --panel: #1d232d; --text: #ece7db;
  --muted: #9aa3b2; --line: #3a4456; --blue: #56b4e9; --gold: #e8b84a; --red: #ef6a5e; --green: #5fd3a0;
  --violet: #a99cf5 } }
body { margin: 0 auto; padding: 24px; max-width: 1040px; background: var(--page); color: var(--text);
  font: 15px/1.4 "PT Sans", system-ui, sans-serif; overflow-wrap: break-word }
h1, h2 { font-family: "PT Serif", Georgia, serif; margin: 0 0 8px } h2 { font-size: 18px }
p { margin: 4px 0 10px; color: var(--muted) }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(420px, 100%), 1fr)); gap: 14px }
section { background: var(--panel); border: 1px solid var(--line); border-radius: 8px; padding: 14px; overflow-x: auto }
section.wide { grid-column: 1 / -1 }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th { color: var(--muted); font-size: 13px } th, td { text-align: left; padding: 4px 8px 4px 0 }
td { border-top: 1px solid var(--line) } td svg { vertical-align: middle }
tr { --flag: var(--muted) } .too_strong, .changed { --flag: var(--red) } .too_weak { --flag: var(--blue) }
.never_used, .never_seen { --flag: var(--violet) } .fair { --flag: var(--green) }
tr[class] td:last-child { color: var(--flag) } circle { fill: var(--flag) }
.span { stroke: var(--flag); stroke-width: 2 }
.plot { width: 100% } .plot text { fill: var(--muted); font-size: 11px; text-anchor: middle }
.plot .left { text-anchor: end } .grid { stroke: var(--line) } .track { fill: var(--line); opacity: .6 }
.bar { fill: var(--blue) } .whisker { stroke: var(--text); stroke-width: 2 } .band { fill: var(--blue); opacity: .2 }
polyline { fill: none; stroke-width: 2 } .median { stroke: var(--blue) } .winners { stroke: var(--gold) }
"""


def _row(cells: Iterable[Element | str], **attributes: object) -> Element:
    return tag("tr", *(tag("td", cell) for cell in cells), **attributes)


def _table(headings: Sequence[str], rows: Iterable[Element]) -> Element:
    return tag("table", tag("tr", *(tag("th", heading) for heading in headings)), *rows)


def _section(title: str, *body: Element, wide: bool = False) -> Element:
    return tag("section", tag("h2", title), *body, kind="wide" if wide else "half")


def _shares(group: Shares) -> Element:
    rows = (
        _row([line.name, str(line.part), percent(line.value), drawings.share_strip(line.value, *line.interval)])
        for line in group.lines
    )
    return _section(group.title, _table([*group.headings, tr("Share"), ""], rows))


def _cards(reading: Reading, title: str, lines: list[CardLine]) -> Element:
    reach, rows = drawings.reach_of([line.span for line in reading.cards if line.span]), []
    for line in lines:
        *figures, verdict = reading.card_cells(line)
        strip = "" if line.span is None else drawings.effect_strip(line.span, reach)
        rows.append(_row([*figures, strip, verdict], kind=line.flags[0]))
    *headings, last = card_headings()
    table = _table([*headings, "", last], rows)
    return _section(title, tag("p", reading.findings()), tag("p", method()), table, wide=True)


def _sections(reading: Reading) -> Iterator[Element]:
    for words, failures in reading.troubles():
        yield _section(words, _table(failure_headings(), map(_row, failures)), wide=True)
    if not reading.finished:
        return
    if flagged := [line for line in reading.cards if line.flagged]:
        yield _cards(reading, tr("Flagged cards"), flagged)
    yield from map(_shares, reading.charted_shares())
    mean = tr("Rounds on average: {mean}", mean=decimal(reading.report["mean_rounds"]))
    yield _section(tr("Game length"), tag("p", mean), drawings.length_chart(reading.report["lengths"]))
    for series in reading.game.series:
        if points := reading.series(series.key):
            key = tr("By round. Blue is the middle player, gold the winners; the bands hold 50% and 80% of players.")
            yield _section(say(series.label), tag("p", key), drawings.series_chart(points))
    yield _cards(reading, tr("All cards"), reading.cards)
    if reading.comparison is not None:
        rows = (_row(each.cells(), kind="changed" if each.changed else "same") for each in reading.changes())
        yield _section(tr("Comparison"), tag("p", reading.compared()), _table(change_headings(), rows), wide=True)


def write_html(reading: Reading, path: Path) -> None:
    title, report = tr("Playtest: {packs}", packs=reading.packs()), reading.report
    about = [reading.headline(), f"{', '.join(map(bot_name, report['seats']))}."]
    if (scenario := reading.content.scenarios.get(report["scenario"])) is not None:
        about.append(f"{tr('Scenario')}: {language().pick(scenario.name)}.")
    if not report["complete"]:
        about.append(tr("It was stopped early."))
    fit = tag("meta", content="width=device-width, initial-scale=1")
    fit.set("name", "viewport")
    head = tag("head", tag("meta", charset="utf-8"), fit, tag("title", title), tag("style", _STYLE))
    body = tag("body", tag("h1", title), tag("p", " ".join(about)), tag("main", *_sections(reading)))
    page = tostring(tag("html", head, body, lang=language().code), encoding="unicode", method="html")
    write_file(path, f"<!DOCTYPE html>\n{page}\n".encode(errors="replace"))
