"""W18–W23: the battle's rounds and turns."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.effects.terms import NOBODY
from qtgame.engine.core import Ask, Frame
from qtgame.engine.messages import DONE, Chance, Decision, Message, Option, total
from qtgame.engine.records import register
from qtgame.games.wuxia.actions import BLOW, ENTER, STEP, Action, actions_a_turn, card_actions, landing, legal_actions
from qtgame.games.wuxia.designs import LEAP, THROW
from qtgame.games.wuxia.field import bring_on, knock_out, last_side, mover, raise_flags, shift
from qtgame.games.wuxia.grid import Grid
from qtgame.games.wuxia.state import Scene, Wuxia, scene_of
from qtgame.games.wuxia.strikes import BLOW_COST, attack_parts, defence_parts, saving_guards


def muster(play: Wuxia, scene: Scene) -> None:
    """W17: opposite edges for two, else clockwise."""
    for place, seat in enumerate(scene.seats):
        army = scene.armies[seat]
        army.edge = place * 2 if len(scene.seats) == 2 else place
        army.reserve = play.state.players[seat].fighters - len(army.cells)


def option_for(grid: Grid, action: Action) -> Option:
    """A card's option leaves its fighter out. That is asked next, if several could play it."""
    target = grid.names[action.target]
    if action.card:
        return Option("play", (action.card, target))
    return Option(action.kind, (target,) if action.kind == ENTER else (grid.names[action.start], target))


@dataclass(slots=True)
class BattleRound(Frame):
    def run(self, play: Wuxia) -> None:
        scene = scene_of(play)
        scene.round += 1
        scene.turn, scene.acted = 0, False
        for army in scene.armies:
            army.used = []
        play.tell("battle_round", number=scene.round, rounds=scene.rounds)
        before = scene.flags
        raise_flags(play.rules.grid, scene)  # early fighters may stand as a pair
        _tell_flags(play, scene, before)
        _start_turn(play, scene)


@dataclass(slots=True)
class JoinBattle(Frame):
    """A scenario's battle, which may start in any round and with any side's turn."""

    round: int
    seat: int

    def run(self, play: Wuxia) -> None:
        scene = scene_of(play)
        scene.round = self.round
        scene.turn = (scene.seats.index(self.seat) - self.round + 1) % len(scene.seats)
        scene.acted = scene.turn > 0
        play.tell("battle_round", number=scene.round, rounds=scene.rounds)
        raise_flags(play.rules.grid, scene)
        _start_turn(play, scene)


def _start_turn(play: Wuxia, scene: Scene) -> None:
    seat = play.state.active = mover(scene)
    scene.actions = actions_a_turn(play.state.players[seat].dan)
    play.push(TakeAction(seat), EndTurn())


@dataclass(slots=True)
class EndTurn(Frame):
    def run(self, play: Wuxia) -> None:
        scene = scene_of(play)
        scene.actions = 0
        if last_side(scene) != NOBODY:
            play.tell("rout", seat=last_side(scene))
            scene.over = True
        elif scene.turn + 1 < len(scene.seats):
            scene.turn += 1
            _start_turn(play, scene)
        elif not scene.acted or scene.round == scene.rounds:
            if scene.round < scene.rounds:
                play.tell("standstill")
            scene.over = True
        else:
            play.mark_point()  # the last round's point waits for what the battle brings
            play.push(BattleRound())


@dataclass(slots=True)
class TakeAction(Ask):
    seat: int

    def ask(self, play: Wuxia) -> Decision | None:
        scene, player = scene_of(play), play.state.players[self.seat]
        army = scene.armies[self.seat]
        if not scene.actions or not (army.cells or army.reserve) or last_side(scene) != NOBODY:
            return None
        actions = legal_actions(play.rules, player, scene, self.seat)
        options = dict.fromkeys([option_for(play.rules.grid, action) for action in actions])
        prompt = Message("ask.act", {"n": scene.actions, "chi": player.chi})
        return Decision(self.seat, prompt, (DONE, *options), secret=True)

    def answer(self, play: Wuxia, option: Option) -> None:
        if option == DONE:
            play.tell("stop", seat=self.seat)
            return
        play.push(self)
        cells = play.rules.grid.cells
        target = cells[str(option.args[-1])]
        if option.verb != "play":
            _act(play, self.seat, Action(option.verb, "", cells[str(option.args[0])], target))
            return
        choice = PickFighter(self.seat, str(option.args[0]), target)
        _spend_card(play, self.seat, choice.card)
        actions = choice.actions(play)
        if len(actions) == 1:
            _act(play, self.seat, actions[0])
        else:
            play.push(choice)


@dataclass(slots=True)
class PickFighter(Ask):
    """The card is on the table by now, so this frame holds no secret."""

    seat: int
    card: str
    target: int

    def actions(self, play: Wuxia) -> list[Action]:
        actions = card_actions(play.rules, scene_of(play), self.seat, self.card)
        return [action for action in actions if action.target == self.target]

    def ask(self, play: Wuxia) -> Decision:
        names = play.rules.grid.names
        options = tuple([Option("by", (names[action.start],)) for action in self.actions(play)])
        prompt = Message("ask.by", {"card": self.card, "cell": names[self.target]})
        return Decision(self.seat, prompt, options, follows=True)

    def answer(self, play: Wuxia, option: Option) -> None:
        start = play.rules.grid.cells[str(option.args[0])]
        _act(play, self.seat, Action(play.rules.quans[self.card].kind, self.card, start, self.target))


def _spend_card(play: Wuxia, seat: int, card: str) -> None:
    player, used = play.state.players[seat], scene_of(play).armies[seat].used
    player.chi -= play.rules.quans[card].cost
    used.append(card)
    play.note_use(card)
    if player.shown.count(card) < used.count(card):
        player.shown.append(card)


def _act(play: Wuxia, seat: int, action: Action) -> None:
    scene, grid = scene_of(play), play.rules.grid
    kind, card, start, target = action
    cell, flags = grid.names[target], scene.flags
    scene.actions -= 1
    scene.acted = True
    if kind == ENTER:
        play.tell("enter", seat=seat, cell=cell)
        bring_on(grid, scene, seat, target)
    elif kind in (STEP, LEAP):
        play.tell(kind, seat=seat, card=card, start=grid.names[start], cell=cell)
        shift(grid, scene, start, target)
    elif kind == THROW:
        goal, rival = landing(play.rules, scene, card, start, target), scene.board[target]
        play.tell("throw", seat=seat, rival=rival, card=card, start=grid.names[start], cell=cell, goal=grid.names[goal])
        shift(grid, scene, target, goal)
    else:
        _strike(play, seat, action)
    _tell_flags(play, scene, flags)


def _strike(play: Wuxia, seat: int, action: Action) -> None:
    rules, players, scene = play.rules, play.state.players, scene_of(play)
    kind, card, start, target = action
    if kind == BLOW:
        players[seat].chi -= BLOW_COST
    attack = total(attack_parts(rules, players, scene, card, start, target))
    defence = total(defence_parts(rules, players, scene, target))
    rival, cell = scene.board[target], rules.grid.names[target]
    origin = rules.grid.names[start]
    play.tell(kind, seat=seat, rival=rival, card=card, start=origin, cell=cell, attack=attack, defence=defence)
    if attack < defence:
        play.tell("withstand", seat=rival, cell=cell)
    else:
        play.push(Guard(rival, start, target, attack, defence))


@dataclass(slots=True)
class Guard(Ask):
    """Asked whether or not the seat has a guard, so that being asked tells nothing."""

    seat: int
    start: int
    target: int
    attack: int
    defence: int

    def ask(self, play: Wuxia) -> Decision:
        scene, player = scene_of(play), play.state.players[self.seat]
        guards = saving_guards(play.rules, player, scene, self.start, self.target, self.attack - self.defence)
        args: dict[str, object] = {"rival": scene.board[self.start], "cell": play.rules.grid.names[self.target]}
        prompt = Message("ask.guard", args | {"attack": self.attack, "defence": self.defence})
        options = (DONE, *[Option("guard", (card,)) for card in guards])
        chance = Chance((self.seat,), True, bool(guards), True, once=True)
        return Decision(self.seat, prompt, options, secret=True, chance=chance)

    def answer(self, play: Wuxia, option: Option) -> None:
        scene, grid = scene_of(play), play.rules.grid
        cell, flags = grid.names[self.target], scene.flags
        if option == DONE:
            play.tell("knockout", seat=self.seat, cell=cell)
            knock_out(grid, scene, self.target)
            _tell_flags(play, scene, flags)
        else:
            card = str(option.args[0])
            _spend_card(play, self.seat, card)
            defence = self.defence + play.rules.quans[card].power
            play.tell("guard", seat=self.seat, card=card, cell=cell, attack=self.attack, defence=defence)


def _tell_flags(play: Wuxia, scene: Scene, before: list[int]) -> None:
    if play.listening:
        for cell, seat in enumerate(scene.flags):
            if seat != before[cell]:
                name = play.rules.grid.names[cell]
                play.tell("flag" if seat != NOBODY else "flag_down", seat=seat, cell=name)


register(
    {
        "wuxia.battle_round": BattleRound,
        "wuxia.join_battle": JoinBattle,
        "wuxia.end_turn": EndTurn,
        "wuxia.take_action": TakeAction,
        "wuxia.pick_fighter": PickFighter,
        "wuxia.guard": Guard,
    }
)
