"""The user's language. Qt's `.ts` files are read directly, so commands that need no Qt speak Russian too."""

from __future__ import annotations

import os
from functools import cache
from xml.etree import ElementTree

from qtgame.engine.words import ENGLISH, Language, Phrase
from qtgame.system.paths import TRANSLATIONS

LANGUAGES = {"en": "English", "ru": "Русский"}  # each in its own words, so that its speakers can find it

_current = ENGLISH


@cache
def load_language(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    catalogue = {}
    for message in ElementTree.parse(TRANSLATIONS / f"qtgame_{code}.ts").iter("message"):
        elements = message.findall("translation/numerusform") or message.findall("translation")
        forms = tuple(element.text or "" for element in elements)
        if all(forms):
            catalogue[message.findtext("source", ""), message.findtext("comment", "")] = forms
    return Language(code, catalogue)


def first_known(tags: list[str]) -> str:
    """The first of these locale names (`ru_RU.UTF-8`, `ru-RU`) that the app speaks, or else English."""
    codes = (tag.replace("-", "_").partition(".")[0].partition("_")[0].lower() for tag in tags)
    return next((code for code in codes if code in LANGUAGES), ENGLISH.code)


def terminal_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return first_known(next(filter(None, names), "").split(":"))


def use_language(code: str) -> None:
    global _current
    _current = load_language(code)


def language() -> Language:
    return _current


def folded(text: str) -> str:
    """As a search compares it."""
    return text.casefold().replace("ё", "е")


def say(phrase: Phrase, /, **blanks: object) -> str:
    return _current.say(phrase, **blanks)


def tr(text: str, plural: str = "", /, context: str = "", **blanks: object) -> str:
    """Word a literal in the current language. `translations/update.py` reads these calls from the source."""
    return _current.say(Phrase(text, plural, context), **blanks)
