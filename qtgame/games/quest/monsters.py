"""Q17, Q18, Q23, Q32: monsters coming onto the map, moving about it, and in and out of a fight."""

from __future__ import annotations

from dataclasses import dataclass, replace

from qtgame.effects.terms import NOBODY
from qtgame.engine.core import Ask, Frame
from qtgame.engine.frames import clockwise
from qtgame.engine.messages import Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.belongings import Received
from qtgame.games.adventurer.fighting import appear
from qtgame.games.adventurer.piles import draw, top_card
from qtgame.games.adventurer.state import Foe, Played
from qtgame.games.quest.designs import COLOURS, INTERVENTIONS, MONSTER_DECK
from qtgame.games.quest.dungeon import ENTRANCE
from qtgame.games.quest.rooms import fits
from qtgame.games.quest.routes import Route, route_on
from qtgame.games.quest.state import Monster, Quest


def draw_for_colour(play: Quest, seat: int) -> None:
    if seat < play.rules.players:
        play.push(Received(seat, draw(play, seat, INTERVENTIONS, 1), routine=True))


def enlist(play: Quest, monster: Monster) -> None:
    """Into the fight, with its enhancers and twins."""
    fight = play.state.combat()
    fight.foes += (Foe(monster.id, monster.card, monster.id),)
    for card in monster.cards:
        fight.played += (Played(card, NOBODY, monster.id),)
        if play.rules.designs[card].kind != "enhancer":
            fight.foes += (Foe(play.state.number(), monster.card, monster.id),)


def withdraw(play: Quest, monster: Monster) -> Monster:
    """Q23: out of the fight unbeaten, with all its enhancers, and a card for each twin that is left."""
    fight, rules = play.state.combat(), play.rules
    own = [each for each in fight.played if each.target == monster.id]
    twins = sum([foe.family == monster.id for foe in fight.foes]) - 1
    kept = [each for each in own if rules.designs[each.card].kind == "enhancer"]
    kept += [each for each in own if rules.does(each.card, "twin")][:twins]
    played = list(fight.played)
    for each in kept:
        played.remove(each)
    fight.played = tuple(played)
    fight.foes = tuple([foe for foe in fight.foes if foe.family != monster.id])
    unbeaten = replace(monster, cards=tuple([each.card for each in kept]))
    play.state.put(unbeaten)
    return unbeaten


def _arrive(play: Quest, monster: Monster) -> None:
    """Q23: monsters in one room fight as one gang, unless the dice are already down."""
    clash = play.state.clash
    if clash is not None and clash.cell == monster.cell and not clash.closed:
        count = len(play.state.combat().foes)
        enlist(play, monster)
        play.tell("joins", card=monster.card)
        appear(play, play.state.combat().foes[count:])


def may_move(play: Quest, monster: Monster) -> bool:
    return not play.state.in_fight(monster) or not play.state.arena().closed


def move(play: Quest, monster: Monster, route: Route, key: str = "led") -> None:
    state, cell = play.state, route[-1]
    moved = replace(withdraw(play, monster) if state.in_fight(monster) else monster, cell=cell)
    state.put(moved)
    play.tell(key, card=moved.card, other=state.dungeon.room(cell).card, piece=moved.id, way=[monster.cell, *route])
    for seat in state.seats_in(cell):
        play.tell("ambush", card=moved.card, rival=seat)
    _arrive(play, moved)


def place(play: Quest, roller: int, card: str, cell: int) -> None:
    """Q17: a new monster gets a colour. Until the roller has given it a player's, it wears the one rolled."""
    state = play.state
    monster = Monster(state.number(), card, cell, state.dice.d6() - 1)
    state.monsters += (monster,)
    room, colour = state.dungeon.room(cell).card, COLOURS[monster.colour]
    play.tell("spawn", card=card, other=room, colour=colour, piece=monster.id, cell=cell)
    _arrive(play, monster)
    draw_for_colour(play, monster.colour)
    play.push(GiveColour(roller, monster.id))


def spawn(play: Quest, roller: int, cell: int) -> None:
    """From the deck. Q10: those too large for the room are discarded, while a smaller one may still be found."""
    state = play.state
    if cell == ENTRANCE:  # Q22
        return
    unseen = state.decks[MONSTER_DECK] + state.discards[MONSTER_DECK]
    choosy = any(fits(play, card, cell) for card in unseen)
    card = top_card(play, roller, MONSTER_DECK)
    too_large = []
    while choosy and not fits(play, card, cell):
        too_large.append(card)
        card = top_card(play, roller, MONSTER_DECK)
    for each in too_large:
        state.discards[MONSTER_DECK].append(each)
        play.tell("too_large", card=each)
    if card:
        place(play, roller, card, cell)


@dataclass(slots=True)
class GiveColour(Ask):
    seat: int
    monster: int

    def ask(self, play: Quest) -> Decision | None:
        monster = play.state.monster(self.monster)
        if monster is None or monster.colour < play.rules.players:
            return None
        seats = clockwise(self.seat, play.rules.players)
        prompt = Message("ask.colour", {"card": monster.card, "colour": COLOURS[monster.colour], "piece": monster.id})
        return Decision(self.seat, prompt, tuple([Option("player", (seat,)) for seat in seats]))

    def answer(self, play: Quest, option: Option) -> None:
        monster, colour = play.state.monster(self.monster), int(option.args[0])
        assert monster is not None
        play.state.put(replace(monster, colour=colour))
        play.tell("colour", seat=self.seat, card=monster.card, colour=COLOURS[colour])


@dataclass(slots=True)
class MonstersMove(Frame):
    """Q18. No monster's route depends on another's, so their order doesn't matter."""

    def run(self, play: Quest) -> None:
        colour = play.state.dice.d6() - 1
        routes = [(monster, route_on(play, monster, colour)) for monster in play.state.monsters]
        movers = [(monster, route) for monster, route in routes if route]
        ways = [[monster.id, monster.cell, *route] for monster, route in movers]
        play.tell("follow", colour=COLOURS[colour], count=len(movers), ways=ways)
        for monster, route in movers:
            move(play, monster, route, "roam")
        for cell in dict.fromkeys([route[-1] for _, route in movers]):
            if len(play.state.gang(cell)) > 1:
                play.tell("gang", card=play.state.dungeon.room(cell).card, n=len(play.state.gang(cell)))
        play.push(Restock())
        draw_for_colour(play, colour)


@dataclass(slots=True)
class Restock(Frame):
    """Q32."""

    def run(self, play: Quest) -> None:
        state = play.state
        if state.dungeon.tiles or len(state.monsters) >= play.rules.players:
            return
        cells = [room.cell for room in state.dungeon.rooms if room.cell != ENTRANCE]
        empty = [cell for cell in cells if not state.gang(cell) and not state.seats_in(cell)]
        if empty:
            spawn(play, state.active, state.dice.pick(empty))


register({"quest.give_colour": GiveColour, "quest.monsters_move": MonstersMove, "quest.restock": Restock})
