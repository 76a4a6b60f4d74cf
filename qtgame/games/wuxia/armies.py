"""W13–W15, W28: a Mission is activated, and the rivals decide whether to oppose it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from qtgame.engine.core import Ask, Frame
from qtgame.engine.frames import Phase, clockwise
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.wuxia.battle import BattleRound, muster
from qtgame.games.wuxia.building import LayElement, lay
from qtgame.games.wuxia.ending import CheckEnd
from qtgame.games.wuxia.grid import EDGES
from qtgame.games.wuxia.monastery import MonasteryAction
from qtgame.games.wuxia.outcome import Outcome, succeed
from qtgame.games.wuxia.state import FREE, Scene, Wuxia, empty_scene, scene_of
from qtgame.games.wuxia.steps import MarkPoint, Turn

SEND: Final = Option("send", ())
ARMY_PRICE: Final = 1  # Supplies


@dataclass(slots=True)
class Activate(Ask):
    seat: int

    def ask(self, play: Wuxia) -> Decision:
        options = tuple([Option("activate", (card,)) for card in dict.fromkeys(play.state.players[self.seat].missions)])
        return Decision(self.seat, Message("ask.activate", {}), options, secret=True)

    def answer(self, play: Wuxia, option: Option) -> None:
        state, seat, card = play.state, self.seat, str(option.args[0])
        state.players[seat].missions.remove(card)
        # W17: a Scene with no centre cell can't be fair to every edge, so a lot turns the layout.
        set_scene(play, seat, card, state.dice.below(EDGES) if play.rules.grid.size % 2 == 0 else 0)
        play.note_use(card)
        play.tell("activate", seat=seat, card=card)
        play.push(*call_to_arms(play, seat, card), CheckEnd(True), MarkPoint())


def set_scene(play: Wuxia, seat: int, card: str, quarters: int) -> Scene:
    """With the Elements that the Mission places, turned clockwise."""
    rules, design = play.rules, play.rules.missions[card]
    scene = play.state.scene = empty_scene(rules, card, (seat,), design.rounds)
    for element, cell in design.marked + design.fixed:
        lay(rules, scene, element, rules.grid.turned(cell, quarters))
    scene.marked = tuple([rules.grid.turned(cell, quarters) for _, cell in design.marked])
    scene.armies[seat].edge, scene.armies[seat].reserve = 0, play.state.players[seat].fighters
    return scene


def call_to_arms(play: Wuxia, seat: int, card: str) -> list[Frame]:
    frames: list[Frame] = [Vanguard(seat), Confer(False), Confer(True), March()]
    return [NameDefender(seat), *frames] if play.rules.is_capture(card) else frames


@dataclass(slots=True)
class NameDefender(Ask):
    """W28. The defender pays nothing, and has a fighter on the Gate from the start."""

    seat: int

    def ask(self, play: Wuxia) -> Decision:
        options = tuple([Option("storm", (rival,)) for rival in clockwise(self.seat, play.rules.players)[1:]])
        return Decision(self.seat, Message("ask.storm", {}), options)

    def answer(self, play: Wuxia, option: Option) -> None:
        scene = scene_of(play)
        scene.defender = int(option.args[0])
        join(play, scene, scene.defender)
        play.tell("storm", seat=self.seat, rival=scene.defender)
        if scene.board[scene.marked[0]] == FREE:  # a scenario may have put an attacker there
            _station(play, scene, scene.defender, scene.marked[0])


def join(play: Wuxia, scene: Scene, seat: int) -> None:
    scene.armies[seat].reserve = play.state.players[seat].fighters
    order = clockwise(scene.seats[0], play.rules.players)
    scene.seats = tuple([each for each in order if each == seat or each in scene.seats])
    scene.declined = tuple([each for each in scene.declined if each != seat])


def vanguard_cells(play: Wuxia, scene: Scene) -> list[int]:
    grid = play.rules.grid
    return [
        cell
        for cell in grid.inner
        if scene.board[cell] == FREE and all(grid.apart[cell][marked] > 1 for marked in scene.marked)
    ]


@dataclass(slots=True)
class Vanguard(Ask):
    """The fighters that are fielded before the Scene is built."""

    seat: int

    def ask(self, play: Wuxia) -> Decision | None:
        scene, player = scene_of(play), play.state.players[self.seat]
        most = min(scene.armies[self.seat].reserve, len(vanguard_cells(play, scene)))
        prices = play.rules.missions[scene.mission].prices
        counts = [count for count in (1, 2) if count <= most and prices[count - 1] <= player.supplies]
        if not counts:
            return None
        options = (DONE, *[Option("field", (count,)) for count in counts])
        return Decision(self.seat, Message("ask.vanguard", {"card": scene.mission}), options)

    def answer(self, play: Wuxia, option: Option) -> None:
        if option != DONE:
            count = int(option.args[0])
            price = play.rules.missions[scene_of(play).mission].prices[count - 1]
            play.state.players[self.seat].supplies -= price
            play.tell("vanguard", seat=self.seat, n=price, count=count)
            play.push(*[Station(self.seat)] * count)


@dataclass(slots=True)
class Station(Ask):
    seat: int

    def ask(self, play: Wuxia) -> Decision:
        names = play.rules.grid.names
        options = tuple([Option("station", (names[cell],)) for cell in vanguard_cells(play, scene_of(play))])
        return Decision(self.seat, Message("ask.station", {}), options)

    def answer(self, play: Wuxia, option: Option) -> None:
        _station(play, scene_of(play), self.seat, play.rules.grid.cells[str(option.args[0])])


def _station(play: Wuxia, scene: Scene, seat: int, cell: int) -> None:
    army = scene.armies[seat]
    army.reserve -= 1
    army.cells.append(cell)
    scene.board[cell] = seat
    play.tell("station", seat=seat, cell=play.rules.grid.names[cell])


@dataclass(slots=True)
class Confer(Frame):
    again: bool

    def run(self, play: Wuxia) -> None:
        scene = scene_of(play)
        # One who defends a monastery has no choice, and so no part in the talk.
        volunteers = [seat for seat in scene.seats[1:] if seat != scene.defender]
        if self.again and not volunteers:
            return
        for seat in reversed(clockwise(scene.seats[0], play.rules.players)):
            if seat in scene.seats:
                continue
            if play.state.players[seat].supplies >= ARMY_PRICE:
                play.push(Turn(seat), Declare(seat, self.again))
            elif not self.again:
                play.push(StayHome(seat, True))


@dataclass(slots=True)
class Declare(Ask):
    seat: int
    again: bool

    def ask(self, play: Wuxia) -> Decision:
        scene = scene_of(play)
        args = {"rival": scene.seats[0], "card": scene.mission}
        prompt = Message("ask.oppose_again" if self.again else "ask.oppose", args)
        return Decision(self.seat, prompt, (DONE, SEND), secret=True)

    def answer(self, play: Wuxia, option: Option) -> None:
        if option == SEND:
            play.state.players[self.seat].supplies -= ARMY_PRICE
            join(play, scene_of(play), self.seat)
            play.tell("send", seat=self.seat)
        elif not self.again:
            play.push(StayHome(self.seat, False))


@dataclass(slots=True)
class StayHome(Frame):
    seat: int
    hungry: bool

    def run(self, play: Wuxia) -> None:
        scene = scene_of(play)
        scene.declined = (*scene.declined, self.seat)
        play.tell("cannot_send" if self.hungry else "stay", seat=self.seat)


@dataclass(slots=True)
class March(Frame):
    """The talk is over: a battle, or the Reward at once."""

    def run(self, play: Wuxia) -> None:
        scene = scene_of(play)
        owner, seats = scene.seats[0], scene.seats
        if len(seats) == 1:
            play.tell("unopposed", seat=owner, card=scene.mission)
            rivals = clockwise(owner, play.rules.players)[1:]
            actions = [frame for seat in rivals for frame in (Turn(seat), MonasteryAction(seat, True))]
            play.push(ClearScene(), CheckEnd(False), Phase("monastery"), *actions)
            succeed(play, scene)
            return
        muster(play, scene)
        play.mark_point()
        play.tell("battle", seat=owner, card=scene.mission)
        play.push(Phase("battle"), *lay_elements(play, scene), BattleRound(), Outcome())


def lay_elements(play: Wuxia, scene: Scene) -> list[Frame]:
    """W17: the sides take turns."""
    laid = play.rules.missions[scene.mission].laid
    layers = [scene.seats[index % len(scene.seats)] for index in range(len(laid))]
    return [frame for seat, card in zip(layers, laid, strict=True) for frame in (Turn(seat), LayElement(seat, card))]


@dataclass(slots=True)
class ClearScene(Frame):
    def run(self, play: Wuxia) -> None:
        play.state.scene = None


register(
    {
        "wuxia.activate": Activate,
        "wuxia.name_defender": NameDefender,
        "wuxia.vanguard": Vanguard,
        "wuxia.station": Station,
        "wuxia.confer": Confer,
        "wuxia.declare": Declare,
        "wuxia.stay_home": StayHome,
        "wuxia.march": March,
        "wuxia.clear_scene": ClearScene,
    }
)
