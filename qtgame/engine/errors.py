"""Errors that name their cause in words fit for a user. Left uncompiled, so that they pickle and subclass freely."""

from __future__ import annotations

from typing import Any, NamedTuple

from qtgame.engine.words import ENGLISH, Language, Phrase


class Named(NamedTuple):
    """A blank that is worded as an id, for commands. A window may put the name in its place."""

    id: str
    name: dict[str, str]


class QtgameError(Exception):
    """Bad input of any kind. `str()` gives the message in English."""

    def __init__(self, phrase: Phrase, /, **blanks: object) -> None:
        super().__init__(phrase)
        self.phrase = phrase
        self.blanks = blanks

    def worded(self, language: Language) -> str:
        """A blank may hold a phrase or another error, which is worded too."""
        return language.say(self.phrase, **{name: _word(value, language) for name, value in self.blanks.items()})

    def __str__(self) -> str:
        return self.worded(ENGLISH)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.phrase,), self.__dict__


def _word(value: object, language: Language) -> object:
    if isinstance(value, Named):
        return value.id
    if isinstance(value, QtgameError):
        return value.worded(language)
    return language.say(value) if isinstance(value, Phrase) else value


class IllegalChoice(QtgameError, ValueError):
    """The value is not among the options of the pending decision. Nothing was changed."""


class BadSetup(QtgameError, ValueError):
    """An unknown game, pack, scenario, seat or option, or content that can't be played."""


class BadFile(QtgameError):
    """A file is missing, damaged, too new or can't be written. It was left as it was."""


class StorageError(QtgameError):
    """The data folder or the database in it can't be used."""
