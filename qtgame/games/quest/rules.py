"""Q1, Q31: set-up, and the game's side of the engine's contract and of `adventurer`'s."""

from __future__ import annotations

from typing import Final

from qtgame.engine.core import Frame, Play
from qtgame.engine.dice import Dice
from qtgame.engine.messages import Option, Part
from qtgame.games.adventurer.chances import opening_window
from qtgame.games.adventurer.character import strength
from qtgame.games.adventurer.state import Player
from qtgame.games.adventurer.view import deal_unseen
from qtgame.games.options import first_player
from qtgame.games.quest.baggage import Tidy, leave, leave_options
from qtgame.games.quest.building import new_dungeon
from qtgame.games.quest.buying import BUY, Purchase, refuse_purchase
from qtgame.games.quest.designs import DEALT, QuestLore
from qtgame.games.quest.fights import is_boss_fight
from qtgame.games.quest.health import deal_hand
from qtgame.games.quest.reach import map_aims, reaches
from qtgame.games.quest.rooms import room_parts
from qtgame.games.quest.state import Hero, Quest, QuestState
from qtgame.games.quest.sums import tally
from qtgame.games.quest.turn import Turn
from qtgame.games.quest.view import QuestView, build_view, known_state
from qtgame.games.quest.walking import enter

START_GOLD: Final = 300
SHORT_LEVEL: Final = 3


class QuestRules(QuestLore):
    def set_up(self, dice: Dice) -> QuestState:
        first, seats = first_player(self.options, self.players, dice), range(self.players)
        decks = self.shuffled(dice)
        state = QuestState(
            dice=dice,
            first=first,
            active=first,
            phase="draw",
            stack=[Turn(first), opening_window(first, self.players)],
            players=[Player([], [], SHORT_LEVEL if self.options["short"] else 1, gold=START_GOLD) for _ in seats],
            decks=decks,
            discards=[[] for _ in decks],
            dungeon=new_dungeon(self, dice),
            heroes=[Hero() for _ in seats],
        )
        for seat in seats:
            deal_hand(Play(self, state), seat, DEALT)
        return state

    def tidy(self, seat: int) -> Frame:
        return Tidy(seat)

    def own_options(self, play: Quest, seat: int, window: str) -> list[Option]:
        if seat != play.state.active or play.state.fight is not None:
            return []
        return leave_options(play, seat) + ([] if refuse_purchase(play, seat) else [BUY])

    def act(self, play: Quest, seat: int, option: Option) -> None:
        if option == BUY:
            play.push(Purchase(seat))
        else:
            leave(play, seat, play.state.players[seat].own(option.args[0]))

    def may_lose(self, play: Quest) -> bool:
        return tally(play).chance() < 1

    def is_decisive(self, play: Quest) -> bool:
        return is_boss_fight(play) and tally(play).chance() > 0

    def are_near(self, play: Quest, seat: int, other: int) -> bool:
        return play.state.dungeon.are_near(play.state.heroes[seat].cell, play.state.heroes[other].cell)

    def reaches(self, play: Quest, seat: int, card: str, index: int, target: int) -> bool:
        return reaches(play, seat, card, index, target)

    def aims(self, play: Quest, seat: int, aim: str) -> list[int]:
        return map_aims(play, aim)

    def surroundings(self, play: Quest, seat: int, figure: str) -> list[Part]:
        return room_parts(play, seat, play.state.arena().cell, figure)

    def come_to_help(self, play: Quest, seat: int) -> None:
        if play.state.heroes[seat].cell != play.state.arena().cell:
            enter(play, seat, play.state.arena().cell, "rush")

    def view(self, state: QuestState, seat: int) -> QuestView:
        return build_view(Play(self, state), seat)

    def sample(self, view: QuestView, dice: Dice) -> QuestState:
        return deal_unseen(self, known_state(view), view, dice)

    def measure(self, state: QuestState) -> dict[str, list[int]]:
        play: Quest = Play(self, state)
        return {
            "health": [hero.health for hero in state.heroes],
            "level": [player.level for player in state.players],
            "gold": [player.gold for player in state.players],
            "strength": [strength(play, seat) for seat in range(self.players)],
        }
