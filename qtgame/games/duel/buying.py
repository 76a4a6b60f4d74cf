"""D9, D11, D20–D22: the buying phase. Each `refuse_` function gives the reason why not, or None if it is allowed."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.effects.running import triggered
from qtgame.engine.core import Ask
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.duel.board import CELL, COLUMNS, NAME, START_ZONE
from qtgame.games.duel.state import LIBRARY_COST, PLAYS_A_TURN, RARITIES, Duel, DuelState
from qtgame.games.duel.sums import collector_cost


def free_start_cells(state: DuelState, seat: int) -> list[str]:
    return [NAME[cell] for cell in START_ZONE[seat] if state.board[cell] is None]


def _refuse_price(duel: Duel, seat: int, cost: int) -> Message | None:
    babos = duel.state.players[seat].babos
    return Message("no.money", {"cost": cost, "babos": babos}) if cost > babos else None


def refuse_card(duel: Duel, seat: int, card: str) -> Message | None:
    """D9: as many cards as money and room allow."""
    if duel.state.played_this_turn >= PLAYS_A_TURN:
        return Message("no.more_plays", {"limit": PLAYS_A_TURN})
    refusal = _refuse_price(duel, seat, duel.rules.designs[card].cost)
    if refusal is None and all(duel.state.board[cell] is not None for cell in START_ZONE[seat]):
        return Message("no.room", {})
    return refusal


def refuse_library(duel: Duel, seat: int, rarity: int) -> Message | None:
    """D11: libraries open in order only."""
    opened = duel.state.players[seat].opened
    if rarity != opened:
        return Message("no.order", {})
    return _refuse_price(duel, seat, LIBRARY_COST[rarity])


def refuse_collector(duel: Duel, seat: int) -> Message | None:
    """D21: one collector for each library that the player has paid to open."""
    player = duel.state.players[seat]
    collectors = player.standing_collectors()
    if collectors >= player.opened - 1:
        return Message("no.collector" if player.opened < len(RARITIES) else "no.fifth_collector", {})
    return _refuse_price(duel, seat, collector_cost(duel.rules, collectors))


@dataclass(slots=True)
class Buy(Ask):
    seat: int

    def ask(self, play: Duel) -> Decision | None:
        seat = self.seat
        player = play.state.players[seat]
        options = [DONE]
        options += [Option("play", (c,)) for c in dict.fromkeys(player.hand) if refuse_card(play, seat, c) is None]
        if player.opened < len(RARITIES) and refuse_library(play, seat, player.opened) is None:
            options.append(Option("open", (RARITIES[player.opened],)))
        if refuse_collector(play, seat) is None:
            options += [Option("collector", (COLUMNS[i],)) for i, health in enumerate(player.collectors) if not health]
        return Decision(seat, Message("ask.buy", {"babos": player.babos}), tuple(options), secret=True)

    def answer(self, play: Duel, option: Option) -> None:
        if option == DONE:
            return
        play.push(self)
        player = play.state.players[self.seat]
        what = str(option.args[0])
        if option.verb == "play":
            player.hand.remove(what)
            play.push(Place(self.seat, what))
        elif option.verb == "open":
            cost = LIBRARY_COST[player.opened]
            player.babos -= cost
            player.opened += 1
            play.tell("open", seat=self.seat, rarity=what, cost=cost)
        else:
            cost = collector_cost(play.rules, player.standing_collectors())
            player.babos -= cost
            player.collectors[COLUMNS.index(what)] = play.rules.collector_health
            play.tell("collector", seat=self.seat, column=what, cost=cost)


@dataclass(slots=True)
class Place(Ask):
    """The second half of playing a card, which has left the hand and is now public."""

    seat: int
    card: str

    def ask(self, play: Duel) -> Decision | None:
        options = tuple(Option("place", (cell,)) for cell in free_start_cells(play.state, self.seat))
        return Decision(self.seat, Message("ask.place", {"card": self.card}), options, secret=True, follows=True)

    def answer(self, play: Duel, option: Option) -> None:
        cell = str(option.args[0])
        play.state.players[self.seat].babos -= play.rules.designs[self.card].cost
        play.state.played_this_turn += 1
        unit = play.state.add(self.card, self.seat, CELL[cell])
        play.note_use(self.card)
        play.tell("play", seat=self.seat, card=self.card, piece=unit.id, cell=cell)
        play.push(*triggered(play.rules, unit.source(), "played"))


register({"duel.buy": Buy, "duel.place": Place})
