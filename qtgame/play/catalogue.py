"""What the home screen offers. Plain values, so that the window needs no database library to hold them."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from qtgame.games.packs import Content, Texts

if TYPE_CHECKING:
    from qtgame.saves.autosave import Unfinished


class ListedPack(NamedTuple):
    id: str
    game: str
    name: Texts
    expands: str
    factions: dict[str, Texts | None]  # None for what it removes


class Offer(NamedTuple):
    """A game's packs as they were after New game was pressed."""

    game: str
    packs: tuple[ListedPack, ...]


class ListedScenario(NamedTuple):
    game: str
    pack: str
    id: str
    name: Texts
    icon: str
    introduction: Texts
    grade: int
    teaches: bool
    solved: bool


class Catalogue(NamedTuple):
    content: dict[str, Content]  # each game's base pack
    unfinished: tuple[Unfinished, ...]  # newest first
    packs: tuple[ListedPack, ...]  # base packs first
    scenarios: tuple[ListedScenario, ...]
    played: frozenset[str] = frozenset()  # the games of which a match has been finished
    in_memory: bool = False  # the database can't be used, so no game outlasts the window
    damaged: bool = False

    def tutorial(self, game: str) -> ListedScenario | None:
        """The one that comes with the game."""
        own = (each for each in self.scenarios if each.game == game and each.teaches and each.pack.endswith("-base"))
        return next(own, None)

    def challenges(self, game: str) -> list[ListedScenario]:
        """The easiest first."""
        return sorted(
            (each for each in self.scenarios if each.game == game and each.grade), key=lambda each: each.grade
        )
