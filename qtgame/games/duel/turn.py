"""A turn from start to end: draw, income, buying, movement, strikes, hand limit."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.effects.running import triggered
from qtgame.engine.core import Ask, Frame
from qtgame.engine.frames import Phase
from qtgame.engine.messages import Decision, Message, Option, total
from qtgame.engine.records import register
from qtgame.games.duel.buying import Buy
from qtgame.games.duel.harm import lose_health, put_under
from qtgame.games.duel.moving import Move
from qtgame.games.duel.state import HAND_LIMIT, RARITIES, Duel
from qtgame.games.duel.strikes import strike_steps
from qtgame.games.duel.sums import auras, fatigue, income_parts


@dataclass(slots=True)
class Turn(Frame):
    seat: int

    def run(self, play: Duel) -> None:
        state, seat = play.state, self.seat
        state.active = seat
        state.phase = "draw"
        if seat == state.first:
            play.tell("round", round=state.round)
        play.tell("turn", seat=seat)
        frames = play.cues(seat)
        for unit in state.units:
            if unit.seat == seat:
                unit.sick = False  # D10
                frames += triggered(play.rules, unit.source(), "turn_start")
        if state.round > 1 or (play.rules.second_draws and seat != state.first):  # D6
            frames.append(Draw(seat))
        play.push(*frames, Income(seat), *turn_from(seat, "buy"))
        loss = fatigue(play.rules, state.round)
        if loss:
            lose_health(play, seat, loss, "fatigue")


def turn_from(seat: int, phase: str) -> list[Frame]:
    """D12: the rest of a turn, from buying, moving or striking."""
    frames: list[Frame] = [Phase("buy"), Buy(seat), Phase("move"), Move(seat), Phase("strike")]
    return [*frames[frames.index(Phase(phase)) :], *strike_steps(seat), HandLimit(seat), EndTurn(seat)]


@dataclass(slots=True)
class Draw(Ask):
    """D6, D7: one card from an open library that isn't empty, if there is one."""

    seat: int

    def ask(self, play: Duel) -> Decision | None:
        player = play.state.players[self.seat]
        options = tuple(Option("draw", (RARITIES[i],)) for i in range(player.opened) if player.libraries[i])
        return Decision(self.seat, Message("ask.draw", {}), options, secret=True) if options else None

    def answer(self, play: Duel, option: Option) -> None:
        player = play.state.players[self.seat]
        rarity = str(option.args[0])
        card = player.libraries[RARITIES.index(rarity)].pop()
        if play.noting:
            play.note_draw(self.seat, card, player.libraries[RARITIES.index(rarity)], f"{self.seat} {rarity}")
        player.hand.append(card)
        play.revealed = True
        play.confide((self.seat,), "draw", {"card": card}, seat=self.seat, rarity=rarity)


@dataclass(slots=True)
class Income(Frame):
    """D8."""

    seat: int

    def run(self, play: Duel) -> None:
        play.state.phase = "income"
        amount = total(income_parts(play, self.seat, auras(play)))
        play.state.players[self.seat].babos += amount
        play.tell("income", seat=self.seat, n=amount)


@dataclass(slots=True)
class HandLimit(Ask):
    """D19: the owner cuts the hand to the limit; each card goes under the library of its rarity."""

    seat: int

    def ask(self, play: Duel) -> Decision | None:
        hand = play.state.players[self.seat].hand
        if len(hand) <= HAND_LIMIT:
            return None
        options = tuple(Option("discard", (card,)) for card in dict.fromkeys(hand))
        prompt = Message("ask.discard", {"n": len(hand) - HAND_LIMIT, "limit": HAND_LIMIT})
        return Decision(self.seat, prompt, options, secret=True)

    def answer(self, play: Duel, option: Option) -> None:
        card = str(option.args[0])
        play.state.players[self.seat].hand.remove(card)
        put_under(play, self.seat, card)
        rarity = RARITIES[play.rules.designs[card].rarity]
        play.confide((self.seat,), "discard", {"card": card}, seat=self.seat, rarity=rarity)
        play.push(self)


@dataclass(slots=True)
class EndTurn(Frame):
    seat: int

    def run(self, play: Duel) -> None:
        state = play.state
        for unit in state.units:
            unit.moved = unit.struck = False
            unit.stunned = max(unit.stunned - 1, 0)
        state.played_this_turn = 0
        play.mark_point()
        if self.seat != state.first:
            state.round += 1
        play.push(Turn(1 - self.seat))


register(
    {
        "duel.turn": Turn,
        "duel.draw": Draw,
        "duel.income": Income,
        "duel.hand_limit": HandLimit,
        "duel.end_turn": EndTurn,
    }
)
