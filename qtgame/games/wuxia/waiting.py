"""W6, W7, W11, W12, W16: a round, which is one Waiting phase and the Mission that may come of it."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.effects.terms import NOBODY
from qtgame.engine.core import Ask, Frame
from qtgame.engine.frames import Phase, clockwise
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.wuxia.armies import Activate
from qtgame.games.wuxia.ending import CheckEnd, stop_and_score
from qtgame.games.wuxia.gauges import CHI, change
from qtgame.games.wuxia.monastery import MonasteryAction
from qtgame.games.wuxia.state import Wuxia
from qtgame.games.wuxia.steps import MarkPoint, Turn


@dataclass(slots=True)
class Round(Frame):
    def run(self, play: Wuxia) -> None:
        play.tell("round", round=play.state.round)
        play.push(*play.cue_round(), *round_from(play, "mission", play.state.leader))


def round_from(play: Wuxia, phase: str, start: int) -> list[Frame]:
    """The rest of a round, from this seat's part in the Mission step, the monastery step or the bidding."""
    order = clockwise(play.state.leader, play.rules.players)
    rest = order[order.index(start) :]
    frames: list[Frame] = []
    if phase == "mission" and any(play.state.decks):
        frames += [
            Phase("mission"),
            *[frame for seat in rest for frame in (Turn(seat), DrawMission(seat))],
            MarkPoint(),
        ]
    if phase != "bidding":
        frames.append(Phase("monastery"))
        for seat in order if phase == "mission" else rest:
            frames += [Turn(seat), *play.cue_turn(seat), MonasteryAction(seat)]
        frames.append(MarkPoint())
    return [*frames, Phase("bidding"), NextBidder(start if phase == "bidding" else order[0]), NextRound()]


@dataclass(slots=True)
class NextRound(Frame):
    def run(self, play: Wuxia) -> None:
        state = play.state
        state.round += 1
        state.leader = (state.leader + 1) % play.rules.players
        state.bid, state.bidder, state.scene = 0, NOBODY, None
        for player in state.players:
            player.paid, player.passed = 0, False
        play.push(Round())


@dataclass(slots=True)
class DrawMission(Ask):
    seat: int

    def ask(self, play: Wuxia) -> Decision | None:
        options = tuple([Option("draw", (index,)) for index, deck in enumerate(play.state.decks) if deck])
        return Decision(self.seat, Message("ask.draw", {}), options) if options else None

    def answer(self, play: Wuxia, option: Option) -> None:
        seat, deck = self.seat, int(option.args[0])
        card = play.state.decks[deck].pop()
        if play.noting:
            play.note_draw(seat, card, _with_same_back(play, card))
        play.state.players[seat].missions.append(card)
        play.revealed = True
        chi = play.rules.missions[card].chi
        key = "draw_capture" if play.rules.is_capture(card) else "draw"  # all know what lies at the bottom
        play.confide((seat,), key, {"card": card}, seat=seat, deck=deck, chi=chi)
        change(play, seat, CHI, chi)
        play.push(CheckEnd(False))


def _with_same_back(play: Wuxia, card: str) -> list[str]:
    """A seat picks its deck by the backs, so only what they hide is chance."""
    rules, chi, capture = play.rules, play.rules.missions[card].chi, play.rules.is_capture(card)
    unseen = play.state.box + [each for deck in play.state.decks for each in deck]
    return [each for each in unseen if rules.missions[each].chi == chi and rules.is_capture(each) == capture]


@dataclass(slots=True)
class NextBidder(Frame):
    """Bidding has come round to this seat."""

    seat: int

    def run(self, play: Wuxia) -> None:
        state, seat = play.state, self.seat
        player = state.players[seat]
        waiting = [each for index, each in enumerate(state.players) if not each.passed and index != state.bidder]
        has_spoken = player.passed or player.paid > 0
        if not waiting or (has_spoken and not play.rules.open_bidding):
            _close_bidding(play)
            return
        play.push(NextBidder((seat + 1) % play.rules.players))
        if player.passed:
            return
        if player.missions and player.chi > state.bid:
            play.push(Turn(seat), Bid(seat))
        else:
            player.passed = True
            play.tell("must_pass" if player.missions else "nothing_to_bid_for", seat=seat)


def _close_bidding(play: Wuxia) -> None:
    state = play.state
    if state.bidder != NOBODY:
        play.push(MarkPoint(), Phase("armies"), Turn(state.bidder), Activate(state.bidder))
        return
    play.tell("all_pass")
    if any(state.decks):
        play.mark_point()
    else:
        stop_and_score(play, "passed")


@dataclass(slots=True)
class Bid(Ask):
    seat: int

    def ask(self, play: Wuxia) -> Decision:
        state = play.state
        bids = [Option("bid", (chi,)) for chi in range(state.bid + 1, state.players[self.seat].chi + 1)]
        prompt = (
            Message("ask.raise", {"rival": state.bidder, "bid": state.bid}) if state.bid else Message("ask.bid", {})
        )
        return Decision(self.seat, prompt, (DONE, *bids), secret=True)

    def answer(self, play: Wuxia, option: Option) -> None:
        state = play.state
        player = state.players[self.seat]
        if option == DONE:
            player.passed = True
            play.tell("pass", seat=self.seat)
            return
        state.bid, state.bidder = int(option.args[0]), self.seat
        player.chi -= state.bid
        player.paid += state.bid
        play.tell("bid", seat=self.seat, chi=state.bid)


register(
    {
        "wuxia.round": Round,
        "wuxia.next_round": NextRound,
        "wuxia.draw_mission": DrawMission,
        "wuxia.next_bidder": NextBidder,
        "wuxia.bid": Bid,
    }
)
