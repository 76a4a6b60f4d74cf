"""Q11–Q13: what a step spent in a quiet room would bring."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import NOBODY, Source
from qtgame.engine.messages import Option, total
from qtgame.games.adventurer.combat import DIE
from qtgame.games.quest.baggage import PICK_UP
from qtgame.games.quest.bot.housekeeping import lifting_worth
from qtgame.games.quest.bot.worth import QuestWorth
from qtgame.games.quest.rooms import room_source
from qtgame.games.quest.rummaging import (
    CHORE,
    SEARCH,
    deals_in,
    find_for,
    price_of,
    refuse_deal,
    refuse_search,
    search_parts,
)

_WEARINESS: Final = 0.8  # for each chore of the turn, lest a deal that is always good keep a bot in one room for ever


class Chores:
    def __init__(self, worth: QuestWorth, seat: int) -> None:
        self.worth = worth
        self.seat = seat
        self._searches: dict[int, float] = {}  # by what is added to the die
        self._finds: dict[str, float] = {}

    def _find(self, card: str, cell: int) -> float:
        if card not in self._finds:
            source = Source(card, self.seat, NOBODY, cell)
            abilities = self.worth.play.rules.abilities[card]
            self._finds[card] = sum([self.worth.ability(source, each) for each in abilities], 0.0)
        return self._finds[card]

    def search(self, cell: int) -> float:
        play = self.worth.quest
        if refuse_search(play, self.seat, cell):
            return 0.0
        bonus = total(search_parts(play, self.seat, cell))
        if bonus not in self._searches:
            finds = [self._find(find_for(play, roll + 1 + bonus), cell) for roll in range(DIE)]
            self._searches[bonus] = sum(finds, 0.0) / DIE
        return self._searches[bonus]

    def deal(self, cell: int, index: int) -> float:
        play, seat = self.worth.quest, self.seat
        if refuse_deal(play, seat, cell, index):
            return 0.0
        source = room_source(play, seat, cell)
        ability = play.rules.abilities[source.card][index]
        gain = self.worth.ability(source, ability)
        if ability.actions[0].term.op != "heal":
            gain *= _WEARINESS ** play.state.players[seat].done.count(CHORE)
        return gain - self.worth.coin(seat) * price_of(play, cell, index)

    def pile(self, cell: int) -> float:
        room = self.worth.quest.state.dungeon.room(cell)
        lying = sum([lifting_worth(self.worth, self.seat, card) for card in room.items], 0.0)
        return lying + self.worth.coin(self.seat) * room.gold

    def in_room(self, cell: int) -> dict[Option, float]:
        chores = {SEARCH: self.search(cell), PICK_UP: self.pile(cell)}
        return chores | {Option("deal", (index,)): self.deal(cell, index) for index in deals_in(self.worth.quest, cell)}

    def toll(self, cell: int) -> float:
        """Q10: what entering costs. A room's gifts are left out, or a bot would go in and out for them."""
        play = self.worth.quest
        card = play.state.dungeon.room(cell).card
        return max(-self.worth.moment(self.seat, card, "entered"), 0.0)
