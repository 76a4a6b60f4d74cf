"""The sounds. Each is a file in `resources/sounds/`, written by `packaging/make_sounds.py`."""

from collections.abc import Mapping
from enum import StrEnum


class Sound(StrEnum):
    CARD = "card"
    DIE = "die"
    HIT = "hit"
    COIN = "coin"
    TURN = "turn"
    WIN = "win"
    LOSS = "loss"


Sounds = Mapping[str, Sound]  # by the key of an event


def sounding(sound: Sound, *events: str) -> dict[str, Sound]:
    return dict.fromkeys(events, sound)
