"""M41: the windows in which a seat may do whatever the rules allow at that time."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from qtgame.engine.core import Ask
from qtgame.engine.frames import still_to_ask
from qtgame.engine.messages import DONE, Chance, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.bargain import BARTER, Barter, open_deal, plea_options, refuse_barter
from qtgame.games.adventurer.belongings import drop_options, lay, lay_options, lose
from qtgame.games.adventurer.combat import any_foe_has, shortfall, would_win_game
from qtgame.games.adventurer.designs import DOOR, END, FIGHT, LAY_OUT, RUN, START
from qtgame.games.adventurer.equipment import ARRANGE, Arrange, refuse_arranging
from qtgame.games.adventurer.fighting import Changed, bring, monsters_in_hand
from qtgame.games.adventurer.playing import moment_of, play_options, use
from qtgame.games.adventurer.state import Adventure, Played
from qtgame.games.munchkin.selling import SELL, Sale, may_double, refuse_sale

WINDOW_SECONDS: Final = 2.6  # M28
_CHANGES: Final = ("play", "lay", "drop", "join")


def join_options(play: Adventure, seat: int) -> list[Option]:
    """M31: an undead may join another, and so may a monster played with a card that makes it undead."""
    designs, monsters = play.rules.designs, monsters_in_hand(play, seat)
    if not monsters or not any_foe_has(play, "undead"):
        return []
    undead = [card for card in dict.fromkeys(play.state.players[seat].hand) if "undead" in designs[card].passives]
    makers = [card for card in undead if designs[card].kind == "enhancer"]
    options = [Option("join", (card,)) for card in monsters if card in undead]
    return options + [Option("join", (card, maker)) for card in monsters if card not in undead for maker in makers]


def free_options(play: Adventure, seat: int, window: str) -> list[Option]:
    options = [DONE, *lay_options(play, seat, play.state.players[seat].hand, window)]
    if not refuse_arranging(play, seat):
        options.append(ARRANGE)
    if window == LAY_OUT:
        return options
    options += play_options(play, seat, window)
    options += drop_options(play, seat)
    if not refuse_sale(play, seat):
        options.append(SELL)
    if not refuse_barter(play, seat):
        options.append(BARTER)
    if window == FIGHT:
        options += join_options(play, seat) + plea_options(play, seat)
    return options


def act(play: Adventure, seat: int, option: Option) -> None:
    """Carry out one of `free_options`."""
    player = play.state.players[seat]
    if option == ARRANGE:
        play.push(Arrange(seat))
    elif option == SELL:
        play.push(Sale(seat, may_double(play, seat)))
    elif option == BARTER:
        play.push(Barter(seat))
    elif option.verb == "play":
        use(play, seat, option)
    elif option.verb == "lay":
        lay(play, seat, str(option.args[0]))
    elif option.verb == "drop":
        lose(play, seat, player.own(option.args[0]), "discard")
    elif option.verb == "ask_help":
        open_deal(play, seat, int(option.args[0]), True)
    else:
        foe = bring(play, seat, str(option.args[0]))
        for maker in option.args[1:]:
            player.hand.remove(str(maker))
            play.state.combat().played += (Played(str(maker), seat, foe.family),)
            play.tell("play_at", seat=seat, card=maker, other=foe.card)


def _bears(play: Adventure, seat: int, window: str, options: list[Option]) -> bool:
    """Whether any option is made for this window or is a curse on a fight. For a losing helper, anything may tell."""
    player = play.state.players[seat]
    if window == FIGHT and play.state.is_fighting(seat) and shortfall(play) > 0:
        return any(option.verb in _CHANGES for option in options)
    for option in options:
        if option.verb == "join":
            return True
        if option.verb == "play":
            curse = play.rules.designs[player.card(option.args[0])].kind == "curse"
            if moment_of(play, seat, option).windows == (window,) or (curse and window == FIGHT):
                return True
    return False


@dataclass(slots=True)
class Window(Ask):
    """One seat, until it passes. Everyone is asked, since skipping a seat would tell what it holds."""

    seat: int
    window: str

    def ask(self, play: Adventure) -> Decision | None:
        state, seat, window = play.state, self.seat, self.window
        if state.players[seat].dead:
            return None
        options = free_options(play, seat, window)
        if window == LAY_OUT or (seat == state.active and window in (START, END)):
            return Decision(seat, Message(f"ask.{window}", {}), tuple(options), secret=True, closes=True)
        flight = None if state.fight is None else state.fight.flight
        if window == RUN and flight is not None:
            chance = Chance(still_to_ask(state, seat), True, _bears(play, seat, RUN, options), seat == flight.seat)
            return Decision(seat, Message("ask.run", {"rival": flight.seat}), tuple(options), True, chance=chance)
        key = "ask.before_kick" if window == START else "ask.after_kick" if window == DOOR else "ask.before_charity"
        prompt = Message(key, {"rival": state.active})
        chance = Chance(still_to_ask(state, seat), False, False, False)
        return Decision(seat, prompt, tuple(options), secret=True, chance=chance)

    def answer(self, play: Adventure, option: Option) -> None:
        if option != DONE:
            play.push(self)
            act(play, self.seat, option)


@dataclass(slots=True)
class Interfere(Ask):
    """M28: round the table until everyone has passed since the last change. M35: or until no monster is left."""

    def ask(self, play: Adventure) -> Decision | None:
        fight = play.state.combat()
        if not fight.foes or not fight.waiting:
            return None
        seat = fight.waiting[0]
        options = free_options(play, seat, FIGHT)
        if seat == fight.fighter:
            return Decision(seat, Message("ask.fight", {}), tuple(options), secret=True, closes=True, notice=True)
        decisive = any(would_win_game(play, each) for each in fight.fighters()) and shortfall(play) <= 0
        bears = _bears(play, seat, FIGHT, options)
        seats = tuple([each for each in fight.waiting if each != fight.fighter])
        chance = Chance(seats, True, bears, decisive or seat == fight.helper, WINDOW_SECONDS * play.rules.timed)
        return Decision(seat, Message("ask.interfere", {"rival": fight.fighter}), tuple(options), True, chance=chance)

    def answer(self, play: Adventure, option: Option) -> None:
        fight = play.state.combat()
        seat = fight.waiting[0]
        play.push(self)
        if option == DONE:
            fight.waiting = fight.waiting[1:]
            return
        if option.verb in _CHANGES:
            play.push(Changed(seat))
        act(play, seat, option)


register({"munchkin.window": Window, "munchkin.interfere": Interfere})
