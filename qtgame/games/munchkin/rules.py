"""M2: set-up, and the game's side of the engine's contract."""

from __future__ import annotations

from qtgame.effects.terms import Ability
from qtgame.engine.core import Frame, Play
from qtgame.engine.dice import Dice
from qtgame.engine.errors import BadSetup
from qtgame.engine.frames import EachSeat, clockwise
from qtgame.engine.words import Phrase
from qtgame.games.adventurer.character import strength
from qtgame.games.adventurer.designs import LAY_OUT, Lore
from qtgame.games.adventurer.state import Adventure, AdventureState, Player
from qtgame.games.munchkin.chances import Window
from qtgame.games.munchkin.decks import DEALT, DECKS, deal_hand
from qtgame.games.munchkin.shedding import Shed
from qtgame.games.munchkin.turn import Turn
from qtgame.games.munchkin.view import MunchkinView, all_cards, build_view, sample_state
from qtgame.games.options import Options, first_player
from qtgame.games.packs import Content


class MunchkinRules(Lore):
    def __init__(self, content: Content, abilities: dict[str, tuple[Ability, ...]], players: int, options: Options):
        super().__init__(content, abilities, players, options, DECKS)
        count = min([len(deck) for deck in self.decks])
        if count < DEALT * players:
            raise BadSetup(
                Phrase("A deck has too few cards to deal every hand: {count} of {needed}."),
                count=count,
                needed=DEALT * players,
            )

    def set_up(self, dice: Dice) -> AdventureState:
        first = first_player(self.options, self.players, dice)
        decks = [deck.copy() for deck in self.decks]
        for deck in decks:
            dice.shuffle(deck)
        state = AdventureState(
            dice=dice,
            first=first,
            active=first,
            phase="arrange",
            stack=[Turn(first), EachSeat(clockwise(first + 1, self.players), Window(0, LAY_OUT))],
            players=[Player([], []) for _ in range(self.players)],
            decks=decks,
            discards=[[] for _ in decks],
        )
        for seat in range(self.players):
            deal_hand(Play(self, state), seat)
        return state

    def tidy(self, seat: int) -> Frame:
        return Shed(seat)

    def view(self, state: AdventureState, seat: int) -> MunchkinView:
        return build_view(Play(self, state), seat)

    def sample(self, view: MunchkinView, dice: Dice) -> AdventureState:
        return sample_state(self, view, dice)

    def measure(self, state: AdventureState) -> dict[str, list[int]]:
        play: Adventure = Play(self, state)
        return {
            "level": [player.level for player in state.players],
            "strength": [strength(play, seat) for seat in range(self.players)],
        }

    def census(self, state: AdventureState) -> list[str]:
        return all_cards(state)
