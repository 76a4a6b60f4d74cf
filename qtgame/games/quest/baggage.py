"""Q13: the backpack, and items left in rooms and picked up."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from qtgame.engine.core import Ask
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.belongings import arrive, lose, one_role_too_many, take_off
from qtgame.games.adventurer.character import first_to_go, free_hireling, items, of_kind, trait
from qtgame.games.adventurer.equipment import has_free_slot, rearrange
from qtgame.games.adventurer.state import Thing
from qtgame.games.adventurer.victory import TAKE_ALL
from qtgame.games.quest.rummaging import refuse_chore, spend_step
from qtgame.games.quest.state import Quest

BACKPACK: Final = 2
PICK_UP: Final = Option("pick_up", ())


def backpack(play: Quest, seat: int) -> list[Thing]:
    """Unequipped items of the worn or held kinds."""
    designs = play.rules.designs
    return [item for item in of_kind(play, seat, "item") if not item.equipped and designs[item.card].slot != "none"]


def backpack_size(play: Quest, seat: int) -> int:
    return BACKPACK + trait(play, seat, "backpack")


def leave_options(play: Quest, seat: int) -> list[Option]:
    return [Option("leave", (item.id,)) for item in items(play, seat)]


def leave(play: Quest, seat: int, item: Thing) -> None:
    state, room = play.state, play.state.room_of(seat)
    play.tell("leave", seat=seat, card=item.card, other=room.card, piece=item.id, cell=room.cell)
    state.dungeon = state.dungeon.with_room(replace(room, items=(*room.items, item.card)))
    take_off(play, seat, item)


def refuse_pick_up(play: Quest, seat: int) -> str:
    room = play.state.room_of(seat)
    return refuse_chore(play, seat) if room.gold or room.items else "no.pile"


def pick_up(play: Quest, seat: int) -> None:
    """One step takes the gold, and as many of the items as the player likes."""
    state, room = play.state, play.state.room_of(seat)
    spend_step(play, seat)
    if room.gold:
        state.players[seat].gold += room.gold
        state.dungeon = state.dungeon.with_room(replace(room, gold=0))
        play.tell("pick_up_gold", seat=seat, gold=room.gold)
    play.push(PickUp(seat, room.items))


@dataclass(slots=True)
class PickUp(Ask):
    """Only of what lay there at first, so that an item dropped to make room isn't offered again."""

    seat: int
    cards: tuple[str, ...]

    def ask(self, play: Quest) -> Decision | None:
        if not self.cards:
            return None
        options = [Option("take", (card,)) for card in dict.fromkeys(self.cards)]
        return Decision(self.seat, Message("ask.pick_up", {}), (DONE, *options, TAKE_ALL))

    def answer(self, play: Quest, option: Option) -> None:
        if option == DONE:
            return
        state, room, left = play.state, play.state.room_of(self.seat), list(self.cards)
        lying = list(room.items)
        taken = self.cards if option == TAKE_ALL else (str(option.args[0]),)
        for card in taken:
            left.remove(card)
            lying.remove(card)
        state.dungeon = state.dungeon.with_room(replace(room, items=tuple(lying)))
        play.push(PickUp(self.seat, tuple(left)))
        for card in taken:
            play.tell("pick_up", seat=self.seat, card=card, cell=room.cell)
            arrive(play, self.seat, Thing(state.number(), card))


@dataclass(slots=True)
class Tidy(Ask):
    """What doesn't fit in the backpack is equipped, given to a hireling, or left in the room."""

    seat: int

    def ask(self, play: Quest) -> Decision | None:
        seat, packed = self.seat, backpack(play, self.seat)
        question = one_role_too_many(play, seat)
        if question is not None or len(packed) <= BACKPACK or len(packed) <= backpack_size(play, seat):
            return question
        options = [Option("leave", (item.id,)) for item in first_to_go(play, packed)]
        if not play.state.is_fighting(seat):
            options += [Option("equip", (item.id,)) for item in packed if has_free_slot(play, seat, item)]
            options += [Option("stow", (item.id,)) for item in packed if free_hireling(play, seat) is not None]
        return Decision(seat, Message("ask.overflow", {"n": backpack_size(play, seat)}), tuple(options), notice=True)

    def answer(self, play: Quest, option: Option) -> None:
        seat, item = self.seat, play.state.players[self.seat].own(option.args[0])
        play.push(self)
        if option.verb == "leave":
            leave(play, seat, item)
        elif option.verb == "discard":
            lose(play, seat, item, "discard")
        else:
            rearrange(play, seat, option)


register({"quest.pick_up": PickUp, "quest.tidy": Tidy})
