"""What a term is called in a list: its own wording with the blanks left open, unless the game names it."""

from __future__ import annotations

from qtgame.effects.common import NUMBER
from qtgame.effects.terms import IF, Number, Term
from qtgame.engine.words import Language, Noun, Phrase, Unsaid
from qtgame.games.declaration import Game
from qtgame.games.scenarios.terms import Quantity

_OPEN = Noun(("…",))


class _Many(int):
    """Takes the plural, and is written as a letter."""

    def __format__(self, spec: str) -> str:
        return "N"


def leading_blank(term: Term) -> str:
    """The blank that is the subject of a condition, or the number of a quantity. Its field stands before the term's."""
    first = term.params[0].name if term.params and (term.role == IF or isinstance(term, Quantity)) else ""
    return first if term.phrase.text.startswith(f"{{{first}}}") else ""


def term_label(game: Game, term: Term, language: Language, scripted: bool = False) -> str:
    """The game's names are for the terms of its cards, not for those of a script."""
    if term is NUMBER:
        return language.say(Phrase("once", context="amount"))
    if term.op in game.term_names and not scripted:
        return language.say(game.term_names[term.op])
    blanks: dict[str, object] = {"n": _Many(5), "effect": "", "action": ""}
    blanks |= {blank.name: _Many(5) if isinstance(blank, Number) else _OPEN for blank in term.params}
    blanks[leading_blank(term)] = Unsaid(5)
    return f"{language.noun(term.phrase, **blanks)}".strip(" .:,")
