"""Abilities as short text: `played: if roll 4, damage 2 to chosen enemy near; dies: draw 1`.

A term is its op, then its blanks in order. Both come from the vocabulary, so a new term needs nothing here.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches
from typing import Any

from qtgame.content.sheets.cells import Expected, shown
from qtgame.effects.common import NUMBER
from qtgame.effects.parsing import MOST_CLAUSES
from qtgame.effects.terms import AMOUNT, DO, IF, WHEN, Number, Param, Pick, Ref, Slot, Term, Vocabulary, When
from qtgame.effects.writing import Data, clauses_of, shortened, spelled_out
from qtgame.games.declaration import Game
from qtgame.system.language import tr

Finder = Callable[[str, tuple[str, ...]], str]  # the id of the card that some words name, of one of some kinds
_TOKEN = re.compile(r'"(?:[^"]|"")*"|[,;:\n]|[^\s,;:]+')
_ENDS = ("", ",", ";", ":", "\n")
_MOST_OFFERED = 8
_MOST_WORDS = 5  # in an op


def spaced(op: str) -> str:
    return op.replace("_", " ")


def quoted(card: str) -> str:
    return card if re.fullmatch(r"[\w-]+", card) and card != "and" else '"{}"'.format(card.replace('"', '""'))


def write_abilities(abilities: list[Data], vocabulary: Vocabulary) -> str:
    def sentence(ability: Data) -> str:
        conditions, actions = (
            [_write(each, role, vocabulary) for each in clauses_of(ability, role)] for role in (IF, DO)
        )
        clauses = [f"if {' and '.join(conditions)}", *actions] if conditions else actions
        return f"{_write(ability.get(WHEN), WHEN, vocabulary)}: {', '.join(clauses)}"

    return "; ".join(map(sentence, abilities))


def _write(data: object, role: str, vocabulary: Vocabulary) -> str:
    """What is broken is written as well as may be, and won't read back."""
    fields = spelled_out(data, role)
    term = vocabulary.of(role).get(str(fields.get("op")))
    if term is None:
        return spaced(str(fields.get("op")))

    def word(blank: Param) -> str:
        value = fields.get(blank.name, "?")
        if isinstance(blank, Slot):
            return _write(value, blank.role, vocabulary)
        return quoted(str(value)) if isinstance(blank, Ref) else spaced(str(value))

    return written(term, word)


def written(term: Term, word: Callable[[Param], str]) -> str:
    """An amount puts its number first: `2 per libraries`."""
    words = [word(blank) for blank in term.params]
    if term.role == AMOUNT:
        return " ".join(words if term is NUMBER else [*words, spaced(term.op)])
    for index, blank in enumerate(term.params[1:], 1):
        if isinstance(blank, Slot) and blank.role != AMOUNT:
            words[index] = f"to {words[index]}"
    return " ".join([spaced(term.op), *words])


def read_abilities(text: str, vocabulary: Vocabulary, find: Finder) -> list[Data]:
    """Raises Expected."""
    return list(_Reader(text, vocabulary, find).abilities())


def looks_like_abilities(text: str, game: Game) -> bool:
    """As against prose: it starts with a moment, or with what may be a misspelt one, and a colon."""
    if re.match(r"[a-z][a-z ]{1,24}:", text):
        return True
    start, colon, _ = text[:80].casefold().partition(":")
    moments = (spaced(op) for kind in game.kinds.values() for op in kind.vocabulary.of(WHEN))
    return (bool(colon) or text[:1].islower()) and any(
        f"{spaced(start)} ".startswith(f"{moment} ") for moment in moments
    )


class _Reader:
    def __init__(self, text: str, vocabulary: Vocabulary, find: Finder) -> None:
        self._tokens, self._place = _TOKEN.findall(re.sub(r"\.(?=\s*(?:[;\n]|$))", "", text)), 0
        self._folded: list[str] = [token.casefold() for token in self._tokens]
        self._vocabulary, self._find = vocabulary, find

    def abilities(self) -> Iterator[Data]:
        while self._peek():
            if not self._take(";", "\n"):
                yield self._ability()

    def _ability(self) -> Data:
        moments = self._vocabulary.of(WHEN)
        if not moments:
            raise Expected(tr("nothing, as this kind of card has no abilities"))
        when = moments[self._choose(moments)]
        assert isinstance(when, When)
        ability: Data = {WHEN: self._filled(when, when), IF: [], DO: []}
        if not self._take(":"):
            raise Expected(tr("a moment, a colon and an action, such as “{example}”", example=f"{spaced(when.op)}: …"))
        while self._take("if", "while") or (ability[IF] and self._take("and")):
            ability[IF].append(self._term(IF, when))
            self._take(",")
        while not ability[DO] or self._take(",", "and", "then"):
            self._take("and", "then")
            ability[DO].append(self._term(DO, when))
        if self._peek():
            self._need(";", "\n")
        if max(len(ability[IF]), len(ability[DO])) > MOST_CLAUSES:
            raise Expected(tr("up to {most} conditions and as many actions in one ability", most=MOST_CLAUSES))
        return {role: part for role, part in ability.items() if part}

    def _term(self, role: str, when: When) -> Any:
        offered = self._vocabulary.offered(role, when)
        if role != AMOUNT:
            return self._filled(offered[self._choose(offered)], when)
        (times,) = NUMBER.params
        count = self._value(times, when)
        per = self._choose([op for op in offered if op != NUMBER.op]) if self._peek() == "per" else NUMBER.op
        return shortened({"op": per, times.name: count})

    def _filled(self, term: Term, when: When) -> Any:
        return shortened({"op": term.op} | {blank.name: self._value(blank, when) for blank in term.params})

    def _value(self, blank: Param, when: When) -> Any:
        if isinstance(blank, Pick):
            return self._choose(blank.choices)
        if isinstance(blank, Slot):
            self._take("to")
            return self._term(blank.role, when)
        if isinstance(blank, Number):
            word = self._peek()
            if not re.fullmatch(r"[+-]?[0-9]{1,6}", word) or not blank.low <= int(word) <= blank.high:
                raise self._instead(tr("a whole number from {low} to {high}", low=blank.low, high=blank.high))
            self._place += 1
            return int(word)
        start = self._place
        while self._peek() not in (*_ENDS, "and"):
            self._place += 1
        return self._find(unquoted(" ".join(self._tokens[start : self._place])), blank.kinds)

    def _choose(self, ops: Collection[str]) -> str:
        """The longest that comes next, so that `discard hand` is not `discard`."""
        words = self._folded[self._place : self._place + _MOST_WORDS]
        while words:
            if (op := "_".join(words)) in ops:
                self._place += len(words)
                return op
            words.pop()
        likely = ops if len(ops) <= _MOST_OFFERED else get_close_matches(self._peek(), ops, _MOST_OFFERED, 0)
        known = ", ".join([*map(spaced, likely), *(["…"] if len(likely) < len(ops) else [])])
        raise self._instead(tr("one of: {known}", known=known) if ops else tr("nothing"))

    def _peek(self) -> str:
        return self._folded[self._place] if self._place < len(self._folded) else ""

    def _take(self, *words: str) -> bool:
        taken = self._peek() in words
        self._place += taken
        return taken

    def _need(self, *marks: str) -> None:
        if not self._take(*marks):
            raise self._instead(f"“{marks[0]}”")

    def _instead(self, wanted: str) -> Expected:
        if not self._peek():
            return Expected(tr("at its end, {expected}", expected=wanted))
        return Expected(tr("in place of “{word}”, {expected}", word=shown(self._tokens[self._place]), expected=wanted))


def unquoted(words: str) -> str:
    return words[1:-1].replace('""', '"') if re.fullmatch(r'".*"', words, re.DOTALL) else words
