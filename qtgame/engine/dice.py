"""A random generator small enough to live in the state, and the same on every Python."""

from __future__ import annotations

from dataclasses import dataclass
from hashlib import blake2b
from typing import Final, TypeVar

from qtgame.engine.records import register

T = TypeVar("T")
_MASK: Final = 0xFFFFFFFF


@dataclass(slots=True)
class Dice:
    """The sfc32 generator, whose arithmetic stays within machine integers. Tests put the next rolls in `script`."""

    a: int
    b: int
    c: int
    counter: int
    script: tuple[int, ...] = ()

    @staticmethod
    def seeded(*seed: int | str) -> Dice:
        """Seeds that differ in any part give unrelated streams."""
        bits = int.from_bytes(blake2b(repr(seed).encode(), digest_size=12).digest(), "little")
        return Dice(bits & _MASK, (bits >> 32) & _MASK, bits >> 64, 1)

    def copy(self) -> Dice:
        return Dice(self.a, self.b, self.c, self.counter, self.script)

    def fork(self) -> Dice:
        """Dice with a stream of their own, for one draw from these."""
        return Dice.seeded(self.below(1 << 30))

    def below(self, n: int) -> int:
        """A whole number from 0 to n − 1."""
        bits = (self.a + self.b + self.counter) & _MASK
        self.counter = (self.counter + 1) & _MASK
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & _MASK
        self.c = (((self.c << 21) | (self.c >> 11)) + bits) & _MASK
        return (bits * n) >> 32

    def d6(self) -> int:
        return self.roll(6)

    def roll(self, sides: int) -> int:
        roll = self.below(sides) + 1
        if self.script:
            roll, self.script = self.script[0], self.script[1:]
        return roll

    def pick(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


register({"dice": Dice})
