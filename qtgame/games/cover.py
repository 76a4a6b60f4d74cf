"""What the home screen shows of a game. It is all that the window's first paint imports of the games."""

from typing import NamedTuple

from qtgame.engine.words import Phrase


class Cover(NamedTuple):
    """The first fields of `Game`."""

    id: str
    title: Phrase
    blurb: Phrase
    icon: str
    players: tuple[int, ...]
