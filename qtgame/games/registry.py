"""The games that the app offers, in the order of the home screen.

A game's rules take a tenth of a second to import, so they wait until they are asked for: the window opens on covers.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Final

from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.cover import Cover
from qtgame.games.duel import cover as duel
from qtgame.games.munchkin import cover as munchkin
from qtgame.games.quest import cover as quest
from qtgame.games.wuxia import cover as wuxia

if TYPE_CHECKING:
    from qtgame.games.declaration import Game


def _duel() -> Game:
    from qtgame.games.duel.game import DUEL

    return DUEL


def _munchkin() -> Game:
    from qtgame.games.munchkin.game import MUNCHKIN

    return MUNCHKIN


def _quest() -> Game:
    from qtgame.games.quest.game import QUEST

    return QUEST


def _wuxia() -> Game:
    from qtgame.games.wuxia.game import WUXIA

    return WUXIA


_SHELF: Final[list[tuple[Cover, Callable[[], Game]]]] = [
    (duel.COVER, _duel),
    (munchkin.COVER, _munchkin),
    (quest.COVER, _quest),
    (wuxia.COVER, _wuxia),
]
COVERS: Final = {cover.id: cover for cover, _ in _SHELF}
_LOADERS: Final = {cover.id: load for cover, load in _SHELF}


class _Games(Mapping[str, "Game"]):
    def __getitem__(self, name: str) -> Game:
        return _LOADERS[name]()

    def __iter__(self) -> Iterator[str]:
        return iter(_LOADERS)

    def __len__(self) -> int:
        return len(_LOADERS)


GAMES: Final[Mapping[str, Game]] = _Games()


def find_game(name: object) -> Game:
    if not isinstance(name, str) or name not in COVERS:
        raise BadSetup(Phrase("Unknown game “{name}”. The games are: {known}."), name=name, known=", ".join(COVERS))
    return GAMES[name]
