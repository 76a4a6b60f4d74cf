"""A report in words, the same for the terminal, the editor and the exported files. All of it is plain text."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from qtgame.bots.levels import BOTS, counted_trials, level_of
from qtgame.engine.words import Phrase
from qtgame.games.packs import Content, Texts
from qtgame.games.registry import find_game
from qtgame.playtest.report import Report
from qtgame.playtest.stats import wilson
from qtgame.playtest.tally import CRASH, DEATH, STALL
from qtgame.playtest.verdicts import FAIR, FEW, FIXED, MATTERS, STRONG, WEAK
from qtgame.system.language import language, say, tr

UNUSED, UNSEEN = "never_used", "never_seen"
FLAGGED = (STRONG, WEAK, UNUSED, UNSEEN)
FLAGS = {
    STRONG: Phrase("Too strong"),
    WEAK: Phrase("Too weak"),
    UNUSED: Phrase("Never used"),
    UNSEEN: Phrase("Never seen"),
    FAIR: Phrase("Fair"),
    FEW: Phrase("Not enough games"),
    FIXED: Phrase("Not left to chance"),
}
_CAUSES = {
    CRASH: Phrase("It crashed: {detail}"),
    STALL: Phrase("It stalled: the bots kept deciding, and it got no further."),
    DEATH: Phrase("The process that played it died, twice."),
}
_PLACES = (
    Phrase("Goes first"),
    Phrase("Goes second"),
    Phrase("Goes third"),
    Phrase("Goes fourth"),
    Phrase("Goes fifth"),
    Phrase("Goes sixth"),
)
_THIN = 0.05  # a chart over time ends where a smaller share of the games is still going


class Share(NamedTuple):
    id: str
    name: str
    part: int
    total: int

    @property
    def value(self) -> float:
        return self.part / self.total if self.total else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.part, self.total)


class Shares(NamedTuple):
    key: str  # of the report
    title: str
    headings: tuple[str, str]  # of the names and the counts
    lines: list[Share]


class CardLine(NamedTuple):
    id: str
    name: str
    kind: str
    seen: int
    used: int
    span: tuple[float, float, float] | None  # the effect, then its interval
    flags: tuple[str, ...]
    example: int | None

    @property
    def flagged(self) -> bool:
        return self.flags[0] in FLAGGED

    @property
    def verdict(self) -> str:
        return " · ".join(say(FLAGS[flag]) for flag in self.flags)


class Change(NamedTuple):
    """A line of a comparison."""

    key: str  # of the report
    id: str
    name: str
    other: float
    this: float
    span: tuple[float, float, float]
    changed: bool

    @property
    def verdict(self) -> str:
        if not self.changed:
            return tr("No clear change")
        return tr("Higher now") if self.span[0] > 0 else tr("Lower now")

    def cells(self) -> list[str]:
        """Under `change_headings`."""
        if self.key == "mean_rounds":
            figures = [decimal(self.other), decimal(self.this), *spanned([each / 100 for each in self.span])]
        else:
            write = points if self.key == "cards" else percent
            figures = [write(self.other), write(self.this), *spanned(self.span)]
        return [self.name, *figures, self.verdict]


def decimal(value: float, sign: str = "") -> str:
    written = f"{value:{sign}.1f}" if round(value, 1) else "0.0"
    return written.replace("-", "−").replace(".", tr(".", context="decimal mark"))


def percent(share: float) -> str:
    return f"{decimal(100 * share)}%"


def points(share: float) -> str:
    return decimal(100 * share, "+")


def spanned(span: Iterable[float] | None) -> list[str]:
    """An estimate and its interval, as two cells."""
    if span is None:
        return ["", ""]
    middle, low, high = map(points, span)
    return [middle, f"{low} … {high}"]


def bot_name(seat: str) -> str:
    name, trials = say(BOTS[level_of(seat)].label), counted_trials(seat)
    return f"{name} ({trials})" if trials else name


def _named(name: Texts, otherwise: str) -> str:
    return language().pick(name).strip() or otherwise


def card_headings() -> list[str]:
    return [tr("Card"), tr("Kind"), tr("Seen"), tr("Used"), tr("Effect"), tr("Likely range"), tr("Verdict")]


def change_headings() -> list[str]:
    return [tr("What"), tr("Other version"), tr("This version"), tr("Change"), tr("Likely range"), tr("Verdict")]


def failure_headings() -> list[str]:
    return [tr("Game", context="one of a batch"), tr("Seed"), tr("Seats"), tr("What went wrong")]


def failure_words(cause: str, detail: str) -> str:
    return say(_CAUSES[cause], detail=detail)


def method() -> str:
    return tr(
        "Effect: the percentage points that a card adds to the chance of winning of whoever draws it, in place of "
        "another from the same pile. It is flagged from {least} points, once luck is ruled out.",
        least=round(100 * MATTERS),
    )


class Reading:
    def __init__(self, report: Report, contents: list[Content]) -> None:
        """`contents` is the lab's: this version's, then any other's."""
        self.report, self.content, self._contents = report, contents[0], contents
        self.game = find_game(report["game"])
        self.finished: int = report["games"] - report["failed"]
        self.comparison: dict[str, Any] | None = report.get("comparison")
        self.cards = list(map(self._card, report["cards"]))

    def headline(self) -> str:
        title, games, seed = say(self.game.title), self.report["games"], self.report["seed"]
        return tr("{game}: {n} game, seed {seed}.", "{game}: {n} games, seed {seed}.", game=title, n=games, seed=seed)

    def packs(self, version: int = 0) -> str:
        return " + ".join(
            f"{_named(pack.name, pack.id)} {pack.version}".strip() for pack in self._contents[version].packs
        )

    def share_of_games(self, count: int) -> str:
        whole = round(100 * count / max(self.finished, 1))
        return "<1%" if count and not whole else f"{whole}%"

    def wins(self) -> list[Shares]:
        """By bot, turn order and faction."""
        report, games = self.report, self.finished
        bots = zip(report["seats"], report["wins"], strict=True)
        seats = [Share(seat, bot_name(seat), wins, games) for seat, wins in bots]
        order = [
            Share(str(place), self._place(place), wins, games)
            for place, wins in enumerate(report["wins_by_turn_order"], 1)
        ]
        sides = [
            Share(side, self._side(side), each["wins"], each["played"]) for side, each in report["factions"].items()
        ]
        groups = [
            Shares("wins", tr("Wins by bot"), (tr("Seat"), tr("Wins")), seats),
            Shares("wins_by_turn_order", tr("Wins by turn order"), (tr("Turn order"), tr("Wins")), order),
            Shares("factions", tr("Wins by faction"), (tr("Faction"), tr("Wins")), sides),
        ]
        return [each for each in groups if each.lines]

    def endings(self) -> Shares:
        counts = sorted(self.report["endings"].items(), key=lambda each: -each[1])
        lines = [Share(ending, self.ending(ending), count, self.finished) for ending, count in counts]
        return Shares("endings", tr("How games end"), (tr("Ending"), tr("Games")), lines)

    def charted_shares(self) -> list[Shares]:
        """Between bots of one level, wins by bot are only noise."""
        alike = len(set(self.report["seats"])) == 1
        return [each for each in (*self.wins(), self.endings()) if each.key != "wins" or not alike]

    def ending(self, ending: str) -> str:
        line = self.game.line(f"ending.{ending}")
        return ending if line is None else say(line.phrase)

    def series(self, key: str) -> list[dict[str, Any]]:
        return [each for each in self.report["series"].get(key, []) if each["games"] >= _THIN * self.finished]

    def _place(self, place: int) -> str:
        return say(_PLACES[place - 1]) if place <= len(_PLACES) else str(place)

    def _side(self, side: str) -> str:
        return _named(self.content.factions[side].name, side) if side in self.content.factions else side

    def _card(self, line: dict[str, Any]) -> CardLine:
        flags = [line["verdict"]] if line["verdict"] in FLAGGED or not line["never_used"] else []
        flags += [UNUSED if line["seen"] or line["verdict"] == FIXED else UNSEEN] if line["never_used"] else []
        span = None if line["effect"] is None else (line["effect"], line["low"], line["high"])
        name, kind = _named(line["name"], line["id"]), say(self.game.kinds[line["kind"]].label)
        return CardLine(line["id"], name, kind, line["seen"], line["used"], span, tuple(flags), line["example"])

    def card_cells(self, line: CardLine) -> list[str]:
        """Under `card_headings`."""
        shares = self.share_of_games(line.seen), self.share_of_games(line.used)
        return [line.name, line.kind, *shares, *spanned(line.span), line.verdict]

    def counts(self) -> dict[str, int]:
        """How many cards have each flag."""
        counts = {flag: sum(flag in line.flags for line in self.cards) for flag in FLAGS}
        return {flag: count for flag, count in counts.items() if count}

    def findings(self) -> str:
        return " · ".join(f"{say(FLAGS[flag])}: {count}" for flag, count in self.counts().items())

    def explain(self, line: CardLine) -> str:
        if not line.seen:
            return tr("It has not turned up in any game.")
        said = [tr("Games in which it was seen: {seen}; used: {used}.", seen=line.seen, used=line.used)]
        if line.span is not None:
            size = decimal(abs(100 * line.span[0]))
            said.append(
                tr("Whoever drew it won {size} points more often than with another card.", size=size)
                if line.span[0] >= 0
                else tr("Whoever drew it won {size} points less often than with another card.", size=size)
            )
        if FEW in line.flags:
            said.append(tr("That is too little to judge by: four times the games halve the range."))
        if FIXED in line.flags:
            said.append(tr("Chance doesn't decide who gets it, so its effect can't be measured."))
        return " ".join(said)

    def failures(self, version: int = 0) -> list[list[str]]:
        """Under `failure_headings`."""
        report = self.comparison["other"] if version and self.comparison else self.report
        return [
            [
                str(each["number"]),
                str(each["seed"]),
                ",".join(each["seats"]),
                failure_words(each["cause"], each["detail"]),
            ]
            for each in report["failures"]
        ]

    def troubles(self) -> list[tuple[str, list[list[str]]]]:
        """A sentence and a table for each version that has failed games."""
        found = []
        if count := self.report["failed"]:
            words = tr(
                "{n} game failed, and is left out of the figures.",
                "{n} games failed, and are left out of the figures.",
                n=count,
            )
            found.append((words, self.failures()))
        if self.comparison is not None and (count := self.comparison["other"]["failed"]):
            words = tr("{n} game of the other version failed.", "{n} games of the other version failed.", n=count)
            found.append((words, self.failures(1)))
        return found

    def compared(self) -> str:
        assert self.comparison is not None
        return tr(
            "The other version is {packs}. On the same seeds, games with another winner: {count} of {games}.",
            packs=self.packs(1),
            count=self.comparison["other_winner"],
            games=self.comparison["games"],
        )

    def changes(self) -> list[Change]:
        if self.comparison is None:
            return []
        lines = [(each["measure"], str(each["of"]), self._measure(each), each) for each in self.comparison["measures"]]
        lines += [
            ("cards", each["id"], _named(self.content.names[each["id"]], each["id"]), each)
            for each in self.comparison["cards"]
        ]
        return [
            Change(key, of, name, at["other"], at["this"], (at["change"], at["low"], at["high"]), at["changed"])
            for key, of, name, at in lines
        ]

    def _measure(self, line: dict[str, Any]) -> str:
        key, of = line["measure"], line["of"]
        if key in ("mean_rounds", "no_winner"):
            return tr("Rounds in a game") if key == "mean_rounds" else tr("Nobody wins")
        if key == "wins":
            return tr("Wins: {who}", who=bot_name(self.report["seats"][of]))
        return tr("Wins: {who}", who=self._side(of) if key == "factions" else self._place(of + 1))
