"""Translatable phrases, and the language that words them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Final, NamedTuple, Protocol

CASES: Final = ("nom", "gen", "dat", "acc")
_ESCAPED_BYTES: Final = re.compile(r"[\udc80-\udcff]+")


class Phrase(NamedTuple):
    """English text with `{blanks}`. Write it with literals: `translations/update.py` reads them from the source.

    A phrase with a blank called `n` agrees with that number. `context` tells apart texts that translate differently.
    """

    text: str
    plural: str = ""
    context: str = ""


@dataclass(frozen=True)
class Noun:
    """Worded text that declines. Its translation lists `nom|gen|dat|acc`, and a template asks for `{target:dat}`."""

    forms: tuple[str, ...]

    def __format__(self, case: str) -> str:
        index = CASES.index(case) if case else 0
        return self.forms[index if index < len(self.forms) else 0]


class HasName(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> dict[str, str]: ...


class Unsaid(int):
    """A number that a phrase agrees with, but doesn't show."""

    def __format__(self, spec: str) -> str:
        return ""


def plural_form(code: str, n: int) -> int:
    """Which of the language's numerus forms goes with `n`, in Qt's order."""
    n = abs(n)
    if code != "ru":
        return 0 if n == 1 else 1
    if n % 10 == 1 and n % 100 != 11:
        return 0
    return 1 if 2 <= n % 10 <= 4 and not 12 <= n % 100 <= 14 else 2


def _legible(text: str) -> str:
    """In an ASCII locale Python spells the other letters of a path or an argument as escaped bytes, which Qt drops."""
    return _ESCAPED_BYTES.sub(_as_utf8, text)


def _as_utf8(escaped: re.Match[str]) -> str:
    return escaped[0].encode("utf-8", "surrogateescape").decode("utf-8", "surrogateescape")


class Language:
    """A catalogue of translations, keyed by text and context. What it lacks is said in English."""

    def __init__(self, code: str, catalogue: dict[tuple[str, str], tuple[str, ...]]) -> None:
        self.code = code
        self._catalogue = catalogue

    def say(self, phrase: Phrase, /, **blanks: object) -> str:
        return _legible(self._template(phrase, blanks.get("n")).format(**blanks))

    def noun(self, phrase: Phrase, /, **blanks: object) -> Noun:
        # Split before filling in, so that a bar in a user's text stays text.
        return Noun(tuple(form.format(**blanks) for form in self._template(phrase, blanks.get("n")).split("|")))

    def pick(self, texts: dict[str, str]) -> str:
        """A designer's text in this language, or else in whichever they wrote."""
        return texts.get(self.code) or texts.get("en") or next((text for text in texts.values() if text), "")

    def name_of(self, thing: HasName) -> str:
        """Its id, if it has no name."""
        return self.pick(thing.name).strip() or thing.id

    def _template(self, phrase: Phrase, n: object) -> str:
        count = n if isinstance(n, int) else 1
        forms = self._catalogue.get((phrase.text, phrase.context))
        if forms:
            return forms[min(plural_form(self.code, count), len(forms) - 1)]
        return phrase.plural if phrase.plural and plural_form("en", count) else phrase.text


ENGLISH: Final = Language("en", {})
