"""M9, M10, M17, M19, M21: cards coming into play in front of a player, and leaving it."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.effects.terms import NOBODY
from qtgame.engine.core import Ask
from qtgame.engine.messages import DONE, Chance, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.character import dual_card, free_hireling, guest, is_a, of_kind, room_for_big
from qtgame.games.adventurer.designs import ITEMS, LAY_OUT, ROLES
from qtgame.games.adventurer.equipment import equip_if_better, has_free_slot
from qtgame.games.adventurer.piles import discard, discard_from_hand
from qtgame.games.adventurer.state import Adventure, Handle, Thing


def add_thing(play: Adventure, seat: int, card: str, host: int = NOBODY) -> Thing:
    thing = Thing(play.state.number(), card, False, host)
    play.state.players[seat].things.append(thing)
    return thing


def take_off(play: Adventure, seat: int, thing: Thing) -> None:
    """Out of play, and with it whatever can't stay without it."""
    player, kind = play.state.players[seat], play.rules.designs[thing.card].kind
    attached = guest(play, seat, thing)
    player.things = [other for other in player.things if other.id != thing.id]
    play.push(play.rules.tidy(seat))
    if kind in ROLES and not of_kind(play, seat, kind):
        attached = dual_card(play, seat, kind)
    if attached is not None and kind == "hireling":
        player.put(attached.placed(False))
    elif attached is not None:
        lose(play, seat, attached)
    cheated = player.thing(thing.host) if kind == "attachment" else None
    if cheated is not None:
        player.put(cheated.placed(False))
        player.put(cheated.placed(has_free_slot(play, seat, cheated)))


def lose(play: Adventure, seat: int, thing: Thing, key: str = "lose") -> None:
    play.tell(key, seat=seat, card=thing.card, piece=thing.id)
    discard(play, thing.card)
    take_off(play, seat, thing)


def give_up(play: Adventure, seat: int, handle: Handle, key: str = "discard") -> None:
    if isinstance(handle, str):
        discard_from_hand(play, seat, handle, key)
    else:
        lose(play, seat, play.state.players[seat].own(handle), key)


def hand_over(play: Adventure, giver: int, taker: int, item: Thing) -> None:
    """M22: it stays in play."""
    take_off(play, giver, item)
    arrive(play, taker, item)


def arrive(play: Adventure, seat: int, thing: Thing) -> None:
    """M19, M20: a Big item for which there is no room goes to a hireling."""
    crowded = play.rules.designs[thing.card].big and not room_for_big(play, seat) and not play.state.is_fighting(seat)
    porter = free_hireling(play, seat) if crowded else None
    play.state.players[seat].things.append(thing.placed(False) if porter is None else thing.placed(True, porter.id))
    play.push(play.rules.tidy(seat))
    if porter is None:
        equip_if_better(play, seat, thing.placed(False))


def give_item(play: Adventure, giver: int, taker: int, item: Thing) -> None:
    play.tell("give_item", seat=giver, rival=taker, card=item.card, piece=item.id)
    hand_over(play, giver, taker, item)


def cheat_targets(play: Adventure, seat: int) -> list[Handle]:
    """An item in play, or on the player's own turn (M17) one laid out from the hand along with the cheat card."""
    targets: list[Handle] = [item.id for item in of_kind(play, seat, "item") if guest(play, seat, item) is None]
    hand = play.state.players[seat].hand if seat == play.state.active else []
    return targets + [card for card in dict.fromkeys(hand) if play.rules.designs[card].kind == "item"]


def refuse_laying(play: Adventure, seat: int, card: str, window: str) -> str:
    """The key of the reason why the card can't be put into play now, or nothing if it can."""
    design = play.rules.designs[card]
    kind, second = design.kind, design.doubles
    if kind == "hireling":
        return ""
    if not design.lies_in_play:
        return "no.laying"
    if window != LAY_OUT and seat != play.state.active:
        return "no.own_turn"
    if kind in ROLES:
        if is_a(play, seat, card):
            return "no.same_role"
        return "no.third_role" if len(of_kind(play, seat, kind)) > 1 else ""
    if second:
        if dual_card(play, seat, second) is not None:
            return "no.second_dual"
        return "" if of_kind(play, seat, second) else "no.role_for_dual"
    if play.state.is_fighting(seat):
        return "no.laying_in_fight"
    if kind not in ITEMS:
        return "" if cheat_targets(play, seat) else "no.items"
    return "no.big" if design.big and not room_for_big(play, seat) and free_hireling(play, seat) is None else ""


def lay_options(play: Adventure, seat: int, cards: list[str], window: str) -> list[Option]:
    laid: list[str] = []
    for card in cards:
        if not refuse_laying(play, seat, card, window) and card not in laid:
            laid.append(card)
    return [Option("lay", (card,)) for card in laid]


def lay(play: Adventure, seat: int, card: str) -> None:
    design, hand = play.rules.designs[card], play.state.players[seat].hand
    del hand[len(hand) - 1 - hand[::-1].index(card)]  # the newest copy, which `Received` counts on
    if design.cheat:
        play.state.playing.append(card)
        play.push(Cheat(seat, card))
        return
    if design.kind in ROLES and dual_card(play, seat, design.kind) is None:
        for old in of_kind(play, seat, design.kind):
            lose(play, seat, old, "discard")
    thing = Thing(play.state.number(), card)
    arrive(play, seat, thing)
    play.tell("lay", seat=seat, card=card, piece=thing.id)


def drop_options(play: Adventure, seat: int) -> list[Option]:
    """M9: a race or class may be discarded at any time. M21: an item never."""
    designs, things = play.rules.designs, play.state.players[seat].things
    return [Option("drop", (thing.id,)) for thing in things if designs[thing.card].kind in ROLES]


def one_role_too_many(play: Adventure, seat: int) -> Decision | None:
    """M10: the question for a player who has two races, or classes, and has lost the dual card."""
    for kind in ROLES:
        roles = of_kind(play, seat, kind)
        if len(roles) > 1 and dual_card(play, seat, kind) is None:
            return Decision(seat, Message("ask.one_role", {}), tuple([Option("discard", (r.id,)) for r in roles]))
    return None


def kept_in_death(play: Adventure, seat: int) -> list[Thing]:
    """M37: races, classes, their dual cards and lasting curses."""
    designs, things = play.rules.designs, play.state.players[seat].things
    return [t for t in things if designs[t.card].kind in ("race", "class", "curse") or designs[t.card].doubles]


@dataclass(slots=True)
class Cheat(Ask):
    seat: int
    card: str

    def ask(self, play: Adventure) -> Decision | None:
        options = tuple([Option("item", (handle,)) for handle in cheat_targets(play, self.seat)]) or (DONE,)
        return Decision(self.seat, Message("ask.cheat", {"card": self.card}), options, secret=True, follows=True)

    def answer(self, play: Adventure, option: Option) -> None:
        seat, player = self.seat, play.state.players[self.seat]
        play.state.playing.pop()
        if option == DONE:
            discard(play, self.card)
            return
        handle = option.args[0]
        if isinstance(handle, str):
            player.hand.remove(handle)
            item = add_thing(play, seat, handle)
        else:
            item = player.own(handle)
        player.put(item.placed(True))
        add_thing(play, seat, self.card, host=item.id)
        play.tell("attach", seat=seat, card=self.card, other=item.card)


@dataclass(slots=True)
class Received(Ask):
    """M9, M17: the newest cards of a hand may be laid out at once. On one's own turn there is no need to ask.

    For a `routine` draw it is only a chance to step in: a cover at each would wear several people out.
    """

    seat: int
    count: int
    routine: bool = False

    def ask(self, play: Adventure) -> Decision | None:
        seat, hand = self.seat, play.state.players[self.seat].hand
        if self.count <= 0 or not hand or seat == play.state.active:
            return None
        options = (DONE, *lay_options(play, seat, hand[-self.count :], LAY_OUT))
        chance = Chance((seat,), False, len(options) > 1, False, once=True) if self.routine else None
        return Decision(seat, Message("ask.received", {"n": self.count}), options, secret=True, chance=chance)

    def answer(self, play: Adventure, option: Option) -> None:
        if option != DONE:
            play.push(Received(self.seat, self.count - 1, self.routine))
            lay(play, self.seat, str(option.args[0]))


register({"adventurer.cheat": Cheat, "adventurer.received": Received})
