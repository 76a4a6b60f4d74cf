"""Telling what a heading or a value means, however it is written."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache, lru_cache

from qtgame.engine.words import Phrase
from qtgame.system.language import LANGUAGES, load_language
from qtgame.system.paths import RESOURCES

_ENDING = re.compile(r"(?<=\w{3})(?:[аяыоеи][яйех]|[аяыоеиь]|ies|e?s|[ey])\b")
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_CLOSE = 0.8


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Its words, without case or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold().replace("ё", "е")))


def _stem(words: str) -> str:
    """So that “Monsters” is a monster, and “Быстрая” is “Быстро”."""
    return _ENDING.sub("", words)


def language_of(text: str) -> str:
    return "ru" if _CYRILLIC.search(text) else "en"


def in_every_language(phrase: Phrase) -> list[str]:
    return [load_language(code).noun(phrase).forms[0] for code in LANGUAGES]


@cache
def synonyms(table: str) -> dict[str, list[str]]:
    tables = tomllib.loads((RESOURCES / "sheets" / "synonyms.toml").read_text("utf-8"))
    return {key: [plain(word) for word in words.split(",")] for key, words in tables[table].items()}


def names_cards(heading: str) -> bool:
    return plain(heading) in _naming()


@cache
def _naming() -> set[str]:
    return {word for table in ("headings", "loose") for key in ("id", "name") for word in synonyms(table)[key]}


class Lexicon:
    """Each table gives the words for each meaning, and an earlier one has the last word."""

    def __init__(self, *tables: Mapping[str, Iterable[str]]) -> None:
        self._meanings: dict[str, set[str]] = {}
        for table in reversed(tables):
            own: dict[str, set[str]] = {}
            for meaning, words in table.items():
                for word in filter(None, map(plain, words)):
                    own.setdefault(word, set()).add(meaning)
            self._meanings |= own
        self._stems: dict[str, set[str]] = {}
        for word, meanings in self._meanings.items():
            self._stems.setdefault(_stem(word), set()).update(meanings)

    def known(self, text: str) -> str | None:
        """Here and below, words with two meanings have none."""
        words = plain(text)
        return _only(self._meanings.get(words) or self._stems.get(_stem(words), set()))

    def shortened(self, text: str) -> str | None:
        start = plain(text)
        return self._meaning_of(word for word in self._meanings if start and word.startswith(start))

    def misspelt(self, text: str) -> str | None:
        return self._meaning_of(get_close_matches(plain(text)[:40], self._meanings, 3, _CLOSE))

    def _meaning_of(self, words: Iterable[str]) -> str | None:
        return _only({meaning for word in words for meaning in self._meanings[word]})


def _only(meanings: set[str]) -> str | None:
    return next(iter(meanings)) if len(meanings) == 1 else None
