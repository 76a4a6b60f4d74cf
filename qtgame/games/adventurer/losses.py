"""M40: what a curse or a monster takes. The victim chooses among all that it could be."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from qtgame.engine.core import Ask
from qtgame.engine.messages import Decision, Message, Option
from qtgame.engine.records import register
from qtgame.engine.words import Phrase
from qtgame.games.adventurer.belongings import give_up
from qtgame.games.adventurer.character import items, of_kind
from qtgame.games.adventurer.designs import HANDS
from qtgame.games.adventurer.state import Adventure, Handle, Thing

# The words for one such item and, where that makes sense, for all of them.
WHICH: Final[dict[str, tuple[Phrase, ...]]] = {
    "any": (Phrase("an item"), Phrase("all your items")),
    "big": (Phrase("a Big item"), Phrase("all your Big items")),
    "small": (Phrase("a small item"), Phrase("all your small items")),
    "oneshot": (Phrase("a one-shot in play"), Phrase("all your one-shots in play")),
    "spare": (Phrase("an unequipped item"), Phrase("all your unequipped items")),
    "hands": (Phrase("an item that you hold"), Phrase("all that you hold")),
    "head": (Phrase("the headgear that you wear"),),
    "armour": (Phrase("the armour that you wear"),),
    "feet": (Phrase("the footgear that you wear"),),
    "strongest": (Phrase("your strongest equipped item"),),
    "dearest": (Phrase("your most valuable item"),),
}


def matching(play: Adventure, seat: int, which: str) -> list[Thing]:
    """`which` is one of WHICH, or a kind of card."""
    if which not in WHICH or which == "oneshot":
        return of_kind(play, seat, which)
    designs, carried = play.rules.designs, items(play, seat)
    if which in ("big", "small"):
        return [item for item in carried if designs[item.card].big == (which == "big")]
    if which == "spare":
        return [item for item in carried if not item.equipped]
    if which == "dearest":
        most = max([designs[item.card].gold for item in carried], default=0)
        return [item for item in carried if designs[item.card].gold == most]
    worn = [item for item in carried if item.equipped]
    if which == "strongest":
        most = max([designs[item.card].bonus for item in worn], default=0)
        return [item for item in worn if designs[item.card].bonus == most]
    slots = tuple(HANDS) if which == "hands" else (which,)
    return carried if which == "any" else [item for item in worn if designs[item.card].slot in slots]


@dataclass(slots=True)
class Forfeit(Ask):
    """`which` is as for `matching`, or "hand". With nothing to take, nothing happens."""

    seat: int
    card: str
    which: str
    left: int

    def ask(self, play: Adventure) -> Decision | None:
        in_hand = self.which == "hand"
        handles: list[Handle] = list(dict.fromkeys(play.state.players[self.seat].hand)) if in_hand else []
        if not in_hand:
            handles += [thing.id for thing in matching(play, self.seat, self.which)]
        if not handles:
            return None
        key = "ask.lift" if self.which == "curse" else "ask.forfeit"
        options = tuple([Option("discard", (handle,)) for handle in handles])
        return Decision(self.seat, Message(key, {"card": self.card, "n": self.left}), options, secret=in_hand)

    def answer(self, play: Adventure, option: Option) -> None:
        if self.left > 1:
            play.push(Forfeit(self.seat, self.card, self.which, self.left - 1))
        key = "lifted" if self.which == "curse" else "discard" if self.which == "hand" else "lose"
        give_up(play, self.seat, option.args[0], key)


register({"adventurer.forfeit": Forfeit})
