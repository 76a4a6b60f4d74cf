"""How a battle stands for one side, in points."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import NOBODY
from qtgame.games.wuxia.actions import actions_a_turn
from qtgame.games.wuxia.bot.prospects import Prospect
from qtgame.games.wuxia.bot.worth import GAME, Worth
from qtgame.games.wuxia.designs import DENY, GUARD, MOST
from qtgame.games.wuxia.field import holder, last_side, mover, obstacle_cells, open_elements
from qtgame.games.wuxia.gauges import FIGHTERS, SUPPLIES
from qtgame.games.wuxia.grid import OFF
from qtgame.games.wuxia.outcome import upkeep
from qtgame.games.wuxia.state import Scene, scene_of

_FAR: Final = 30
_PULL: Final = [0.0] + [1.3 / steps**0.75 for steps in range(1, 2 * _FAR)]  # of a fighter that many steps away


class Standing:
    """Works out once what can't change within a turn, so that many positions can be weighed."""

    def __init__(self, worth: Worth, seat: int, wary: bool) -> None:
        play = worth.play
        scene, players = scene_of(play), play.state.players
        self.seat, self.wary, self.grid = seat, wary, play.rules.grid
        self.seats, self.mover = scene.seats, mover(scene)
        self.rivals = [each for each in scene.seats if each != seat]
        self.chi_price = worth.chi_price * 0.9 if scene.mission else 0.0
        self.half_dan = [player.dan // 2 for player in players]
        self.pace = [actions_a_turn(player.dan) for player in players]
        place = (scene.round - 1) * len(self.seats) + scene.turn
        coming = [
            self.seats[(turn // len(self.seats) + turn) % len(self.seats)]
            for turn in range(place + 1, scene.rounds * len(self.seats))
        ]
        self.turns = [coming.count(each) for each in range(len(players))]
        self.last = coming[-1] if coming else self.mover
        quans = [play.rules.quans[card] for card in players[seat].quan]
        self.guard = min(
            [quan.cost for quan in quans if quan.kind == GUARD and quan.dan <= players[seat].dan], default=_FAR
        )
        self.elements = open_elements(scene)
        blocked = obstacle_cells(scene)
        self.steps = [
            [_FAR if each == OFF else each for each in self.grid.steps_from([cell], blocked)] for cell in self.elements
        ]
        edges = [self.grid.edges[army.edge] for army in scene.armies]
        self.entry = [[1 + min([steps[cell] for cell in edge]) for edge in edges] for steps in self.steps]
        self.marked = [self.elements.index(cell) for cell in scene.marked]
        shares = [1.0 if each == seat else -worth.threat(seat, each) for each in range(len(players))]
        self.bonuses = [
            [share * worth.ability(each, scene.elements[cell], "held") for each, share in enumerate(shares)]
            for cell in self.elements
        ]
        self.feeding = [
            worth.change(seat, SUPPLIES, -due) + worth.change(seat, FIGHTERS, min(players[seat].supplies - due, 0))
            for due in [upkeep(brought) for brought in range(players[seat].fighters + 1)]
        ]
        self.prospect = Prospect(worth, self.seats[0], scene.mission, scene.defender) if scene.mission else None
        self.stake = GAME if self.prospect is None else self.prospect.stake(seat)

    def weigh(self, scene: Scene, chi: list[int], final: bool = False) -> float:
        """`scene.actions` is what the mover has left. `final` says that the battle ends here."""
        final = final or last_side(scene) != NOBODY
        budget = [0 if final else turns * pace for turns, pace in zip(self.turns, self.pace, strict=True)]
        budget[self.mover] += 0 if final else scene.actions
        lives = [1 - self._risk(scene, chi, budget, cell) for cell in scene.armies[self.seat].cells]
        prospect = self.prospect
        if prospect is None:
            return self._deciding(scene, lives, budget)
        claims = [self._claims(scene, chi, budget, lives, index) for index in range(len(self.elements))]
        value = self.stake * self._success(claims, prospect)
        for index, claim in enumerate(claims):
            bonuses = self.bonuses[index]
            for seat in self.seats:
                value += claim[seat] * bonuses[seat]
        return value + self.feeding[scene.armies[self.seat].brought] + self.chi_price * chi[self.seat]

    def _risk(self, scene: Scene, chi: list[int], budget: list[int], cell: int) -> float:
        """That the seat's fighter on this cell is knocked out in a rival's next turn."""
        if not self.wary:
            return 0.0
        apart, worst = self.grid.apart[cell], 0.0
        defence = 1 + self.half_dan[self.seat]
        for other in self.grid.beside[cell]:
            if scene.board[other] == self.seat:
                defence += 1
                break
        for rival in self.rivals:
            actions = min(budget[rival], self.pace[rival])
            if not actions or not chi[rival]:
                continue
            near = beside = 0
            for other in scene.armies[rival].cells:
                near += apart[other] <= actions
                beside += apart[other] == 1
            if near:
                margin = 1 + self.half_dan[rival] + min(beside, near - 1) - defence
                worst = max(worst, 0.65 if margin >= 0 else 0.3 if margin == -1 else 0.1)
        return worst * 0.6 if chi[self.seat] >= self.guard else worst

    def _claims(self, scene: Scene, chi: list[int], budget: list[int], lives: list[float], index: int) -> list[float]:
        """Each seat's chance to hold an Element at the end."""
        cell, steps = self.elements[index], self.steps[index]
        held = holder(scene, cell)
        claims, whole = [0.0] * len(budget), 0.12
        for seat in self.seats:
            army, pull = scene.armies[seat], 0.0
            contested = held not in (NOBODY, seat)
            left = budget[seat] - contested
            needed = 0
            for place, other in enumerate(army.cells):
                life, away = lives[place] if seat == self.seat else 1.0, steps[other]
                if away == 0:
                    pull += 2.4 * life
                elif away <= left or (away == 1 and held == seat):
                    pull += _PULL[away] * life
                    needed += away - 1
            away = self.entry[index][seat]
            for place in range(min(army.reserve, 2)):
                if needed + away * (place + 1) <= left:
                    pull += _PULL[away + place] * 0.8
            if held == seat:
                if sum(budget) == budget[seat]:
                    return [float(each == seat) for each in range(len(budget))]
                pull += 1.2 * (scene.board[cell] != seat)
            elif contested:
                pull *= 0.4 + 0.2 * min(chi[seat], 3)
            pull *= 1.2 if seat == self.last and budget[seat] else 1.0
            claims[seat] = pull * pull
            whole += pull * pull
        return [claim / whole for claim in claims]

    def _success(self, claims: list[list[float]], prospect: Prospect) -> float:
        owner, design = self.seats[0], prospect.design
        if design.objective == DENY:
            clear = 1.0
            for index in self.marked:
                clear *= 1.0 - sum(claims[index], 0.0) + claims[index][owner]
            return clear
        rival = NOBODY
        if design.objective == MOST:
            totals = [sum([claims[index][seat] for index in self.marked]) for seat in self.seats[1:]]
            rival = self.seats[1 + totals.index(max(totals))]
        return self._leads(claims, 0, rival, 1 if design.objective == MOST else design.need)

    def _leads(self, claims: list[list[float]], start: int, rival: int, by: int) -> float:
        """The chance that, of the marked Elements from `start` on, the owner holds `by` more than the rival."""
        left = len(self.marked) - start
        if by > left or by <= (0 if rival == NOBODY else -left):
            return float(by <= left)
        claim = claims[self.marked[start]]
        won, lost = claim[self.seats[0]], 0.0 if rival == NOBODY else claim[rival]
        chance = won * self._leads(claims, start + 1, rival, by - 1)
        chance += (1 - won - lost) * self._leads(claims, start + 1, rival, by)
        return chance + (lost * self._leads(claims, start + 1, rival, by + 1) if lost else 0.0)

    def _deciding(self, scene: Scene, lives: list[float], budget: list[int]) -> float:
        """W32: pieces count, and whoever isn't ahead has to close in."""
        army = scene.armies[self.seat]
        own = sum(lives) + 0.3 * min(army.reserve, budget[self.seat])
        lead = own - max([len(scene.armies[rival].cells) + scene.armies[rival].reserve for rival in self.rivals])
        enemies = [cell for rival in self.rivals for cell in scene.armies[rival].cells]
        gap = sum([min([self.grid.apart[cell][enemy] for enemy in enemies], default=0) for cell in army.cells])
        return lead - (0.02 * gap if lead <= 0 else 0.0)
