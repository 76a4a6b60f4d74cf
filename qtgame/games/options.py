"""A game's options: declared once, then read from the New Game form, the command line or the API."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, NamedTuple

from qtgame.effects.parsing import one_of, whole_number
from qtgame.engine.dice import Dice
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.packs import Content

Options = dict[str, int | str]
RANDOM: Final = "random"
_FLAGS: Final = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}


class GameOption(NamedTuple):
    """`kind` is flag, number, seat or faction. A faction is chosen per seat, as `KEY0`, `KEY1` and so on."""

    key: str
    kind: str
    label: Phrase
    default: int | str
    low: int = 0
    high: int = 0

    def keys(self, players: int) -> list[str]:
        return [f"{self.key}{seat}" for seat in range(players)] if self.kind == "faction" else [self.key]


FIRST: Final = GameOption("first", "seat", Phrase("First player"), RANDOM)


def first_player(options: Options, players: int, dice: Dice) -> int:
    lot = dice.below(players)  # drawn even if unused, so that naming the first player doesn't change the deal
    first = options[FIRST.key]
    return first if isinstance(first, int) else lot


def settle_options(
    declared: tuple[GameOption, ...], given: Mapping[str, object], content: Content, players: int
) -> Options:
    """Every option's value, checked. Values may come as text."""
    known = {key: option for option in declared for key in option.keys(players)}
    for key in given:
        if key not in known:
            raise BadSetup(
                Phrase("Unknown option “{name}”. The options are: {known}."), name=key, known=", ".join(known)
            )
    return {key: _value(key, option, given.get(key, option.default), content, players) for key, option in known.items()}


def _value(key: str, option: GameOption, value: object, content: Content, players: int) -> int | str:
    text = str(value).strip()
    if option.kind == "flag":
        return _FLAGS[one_of(key, text.lower(), _FLAGS)]
    if option.kind == "faction":
        return one_of(key, text, [RANDOM, *content.factions])
    if option.kind == "seat":
        seat = one_of(key, text, [RANDOM, *map(str, range(players))])
        return seat if seat == RANDOM else int(seat)
    return whole_number(key, int(text) if text.isdecimal() and len(text) < 10 else value, option.low, option.high)
