"""M2: set-up, and the game's side of the engine's contract."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import Ability
from qtgame.engine.core import Frame, Play
from qtgame.engine.dice import Dice
from qtgame.engine.messages import Option
from qtgame.games.adventurer.chances import opening_window
from qtgame.games.adventurer.character import strength
from qtgame.games.adventurer.combat import shortfall, would_win_game
from qtgame.games.adventurer.designs import DOOR, END, FIGHT, START, TREASURES, Lore
from qtgame.games.adventurer.state import Adventure, AdventureState, Player
from qtgame.games.adventurer.view import AdventureView, build_view, deal_unseen, known_state
from qtgame.games.munchkin.decks import DEALT, DECKS, DOORS, deal_hand
from qtgame.games.munchkin.joining import join, join_options
from qtgame.games.munchkin.selling import SELL, Sale, may_double, refuse_sale
from qtgame.games.munchkin.shedding import Shed
from qtgame.games.munchkin.turn import Turn
from qtgame.games.options import Options, first_player
from qtgame.games.packs import Content

_RIVAL_PROMPTS: Final = {START: "ask.before_kick", DOOR: "ask.after_kick", END: "ask.before_charity"}


class MunchkinRules(Lore):
    def __init__(self, content: Content, abilities: dict[str, tuple[Ability, ...]], players: int, options: Options):
        super().__init__(content, abilities, players, options, DECKS, _RIVAL_PROMPTS)
        self.check_deal((DOORS, TREASURES), DEALT)

    def set_up(self, dice: Dice) -> AdventureState:
        first = first_player(self.options, self.players, dice)
        decks = self.shuffled(dice)
        state = AdventureState(
            dice=dice,
            first=first,
            active=first,
            phase="arrange",
            stack=[Turn(first), opening_window(first, self.players)],
            players=[Player([], []) for _ in range(self.players)],
            decks=decks,
            discards=[[] for _ in decks],
        )
        for seat in range(self.players):
            deal_hand(Play(self, state), seat)
        return state

    def tidy(self, seat: int) -> Frame:
        return Shed(seat)

    def own_options(self, play: Adventure, seat: int, window: str) -> list[Option]:
        options = [] if refuse_sale(play, seat) else [SELL]
        return options + join_options(play, seat) if window == FIGHT else options

    def act(self, play: Adventure, seat: int, option: Option) -> None:
        if option == SELL:
            play.push(Sale(seat, may_double(play, seat)))
        else:
            join(play, seat, option)

    def may_lose(self, play: Adventure) -> bool:
        return shortfall(play) > 0

    def is_decisive(self, play: Adventure) -> bool:
        return any(would_win_game(play, seat) for seat in play.state.combat().fighters()) and shortfall(play) <= 0

    def view(self, state: AdventureState, seat: int) -> AdventureView:
        return build_view(Play(self, state), seat)

    def sample(self, view: AdventureView, dice: Dice) -> AdventureState:
        return deal_unseen(self, known_state(view), view, dice)

    def measure(self, state: AdventureState) -> dict[str, list[int]]:
        play: Adventure = Play(self, state)
        return {
            "level": [player.level for player in state.players],
            "strength": [strength(play, seat) for seat in range(self.players)],
        }
