"""W31, itemised."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

from qtgame.games.wuxia.score import Term, score_terms
from qtgame.play.narrator import signed, tinted
from qtgame.play.tables.words import muted
from qtgame.play.tables.wuxia.sheet_faces import ScoreFace
from qtgame.play.tables.wuxia.sitting import Sitting
from qtgame.render import theme
from qtgame.system.language import tr

_LONGEST_NAME = 10  # so that four columns fit the end screen


def _working(term: Term) -> str:
    return f"{term.things} × {signed(term.each, plus=False)}"


def score_face(sitting: Sitting) -> ScoreFace:
    terms, label = score_terms(sitting.state, sitting.seat), sitting.narrator.label
    return ScoreFace(tr("Score"), tuple((label(term.part()), _working(term), term.part().amount) for term in terms))


def score_table(sitting: Sitting, seats: Sequence[int]) -> str:
    """A column for each seat. A lone seat's has the working beside it."""

    def row(label: str, cells: list[str]) -> str:
        rest = "".join(f'<td align="right" style="padding-left:14px">{cell}</td>' for cell in cells)
        return f"<tr><td>{label}</td>{rest}</tr>"

    def points(term: Term) -> str:
        amount = term.part().amount
        colour = theme.LEGAL if amount > 0 else theme.DANGER if amount else theme.MUTED
        return tinted(signed(amount, bool(amount)), colour, bold=True)

    def name(seat: int) -> str:
        whole = narrator.name(seat)
        short = whole if len(whole) <= _LONGEST_NAME else whole[: _LONGEST_NAME - 1] + "…"
        return tinted(escape(short), theme.SEATS[seat], bold=True)

    narrator, alone = sitting.narrator, len(seats) == 1
    rows = [] if alone else [row("", [name(seat) for seat in seats])]
    for terms in zip(*(score_terms(sitting.state, seat) for seat in seats), strict=True):
        working = [muted(_working(terms[0]))] if alone else []
        rows.append(
            row(
                escape(narrator.label(terms[0].part())) + narrator.why(terms[0].part().key) * alone,
                working + [points(term) for term in terms],
            )
        )
    totals = [tinted(signed(sitting.view.players[seat].score, False), theme.GOLD, bold=True) for seat in seats]
    rows.append(row(f"<b>{tr('Score')}</b>", [""] * alone + totals))
    return f'<table cellspacing="0" cellpadding="{0 if alone else 3}">{"".join(rows)}</table>'
