"""A bot in a fight, or watching one: what to spend to win it, or to spoil it."""

from __future__ import annotations

from typing import Final, NamedTuple

from qtgame.effects.terms import NOBODY
from qtgame.engine.messages import Option
from qtgame.games.adventurer.bot.worth import GAME, LEVEL, TREASURE, spite
from qtgame.games.adventurer.playable import payments, source_of, targets, uses_left
from qtgame.games.adventurer.state import Adventure
from qtgame.games.munchkin.bot import foresight
from qtgame.games.munchkin.bot.foresight import GONE, Outlook, loses_game, outlook, prize, risk, wants_to_win
from qtgame.games.munchkin.bot.worth import DoorWorth

_SAFE_LEAD: Final = 4  # with this much to spare, a bot makes its own monster richer
_SAVED_FOR_THE_END: Final = 4.0  # sabotage costs more than its card, which won't be there to stop a win


class Tool(NamedTuple):
    """An option, with what it costs and where it would leave the fight."""

    option: Option
    cost: float
    after: Outlook


def _cost(plan: list[Tool]) -> float:
    return sum([tool.cost for tool in plan], 0.0)


def _power_cost(play: Adventure, seat: int, number: int, cards: int) -> float:
    return sum(sorted([max(DoorWorth(play).of(seat, each), 0.2) for each in payments(play, seat, number)])[:cards])


def _play_tools(play: Adventure, seat: int, option: Option, need: int) -> list[Tool]:
    player, handle, index = play.state.players[seat], option.args[0], int(option.args[1])
    card = player.card(handle)
    moment = play.rules.designs[card].moments[index]
    tools = []
    for target in targets(play, seat, card, index).values():
        if moment.aim == "loot" or (moment.aim == "player" and not play.state.is_fighting(target)):
            continue
        after = foresight.after_play(play, seat, card, index, target)
        if moment.cost == "hand":
            cost = sum([DoorWorth(play).card(seat, each) for each in player.hand])
        elif moment.cost:
            most = uses_left(play, source_of(play, seat, card, index, NOBODY, target), index)
            times = 1
            while times < min(most, len(payments(play, seat, int(handle)))) and 0 < after.shortfall < need:
                times += 1
                after = foresight.after_play(play, seat, card, index, target, times)
            cost = _power_cost(play, seat, int(handle), times)
        elif play.rules.designs[card].kind == "level" and target == seat:
            cost = 0.0
        else:
            cost = DoorWorth(play).of(seat, handle)
        tools.append(Tool(option, cost, after))
    return tools


def tools_of(play: Adventure, seat: int, options: tuple[Option, ...], need: int) -> list[Tool]:
    tools = []
    for option in options:
        if option.verb == "play":
            tools += _play_tools(play, seat, option, need)
        elif option.verb == "join":
            cards = [str(card) for card in option.args]
            after = foresight.with_monster(play, seat, cards[0], cards[1] if len(cards) > 1 else "")
            tools.append(Tool(option, sum([DoorWorth(play).card(seat, card) for card in cards]), after))
        elif option.verb == "drop" and play.state.is_fighting(seat):
            number = int(option.args[0])
            tools.append(Tool(option, DoorWorth(play).of(seat, number), foresight.without(play, seat, number)))
    return tools


def _cover(tools: list[Tool], start: int, need: int, sign: int) -> tuple[list[Tool], int]:
    """A cheap set of tools that moves the shortfall by `need` in one direction, and how much is still missing."""
    best: dict[Option, Tool] = {}
    for tool in tools:
        old = best.get(tool.option)
        if sign * tool.after.shortfall > sign * (start if old is None else old.after.shortfall):
            best[tool.option] = tool
    useful = list(best.values())
    moves = [sign * (tool.after.shortfall - start) for tool in useful]
    left = list(range(len(useful)))
    chosen = []
    while need > 0 and left:
        index = min([(useful[i].cost / min(moves[i], need), i) for i in left])[1]
        left.remove(index)
        chosen.append(useful[index])
        need -= moves[index]
    return chosen, need


def own_way(play: Adventure, seat: int, options: tuple[Option, ...], now: Outlook) -> tuple[Option | None, float]:
    """For a fighter who is losing: the first step of the best way out without help, and its gain over running."""
    fight = play.state.combat()
    tools = [tool for tool in tools_of(play, seat, options, now.shortfall) if not loses_game(seat, tool.after)]
    danger = risk(play, seat)

    def stake(seen: Outlook) -> float:
        if seat in seen.winners:
            return GAME
        if seat == fight.fighter:
            return danger + prize(play, seat, seen) - TREASURE * min(fight.terms.treasures, seen.treasures)
        return danger + TREASURE * min(fight.terms.treasures, seen.treasures)

    best: Option | None = None
    gain = 0.0
    for tool in tools:
        if tool.after.shortfall <= 0 and stake(tool.after) - tool.cost > gain:
            best, gain = tool.option, stake(tool.after) - tool.cost
    same_levels = [tool for tool in tools if tool.after.levels == now.levels]
    plan, missing = _cover(same_levels, now.shortfall, now.shortfall, -1)
    if missing <= 0 and stake(now) - _cost(plan) > gain:
        best, gain = plan[0].option, stake(now) - _cost(plan)
    return best, gain


def greed(play: Adventure, seat: int, options: tuple[Option, ...], now: Outlook) -> Option | None:
    """For a fighter who is winning easily: something that raises the reward."""
    if now.winners or now.shortfall > -_SAFE_LEAD:
        return None
    best: Option | None = None
    gain = 0.0
    for tool in tools_of(play, seat, options, 0):
        more = min(prize(play, seat, tool.after), 3 * LEVEL + prize(play, seat, now)) - prize(play, seat, now)
        if GONE < tool.after.shortfall <= -_SAFE_LEAD and more - tool.cost > gain and not loses_game(seat, tool.after):
            best, gain = tool.option, more - tool.cost
    return best


def sabotage(play: Adventure, seat: int, options: tuple[Option, ...], now: Outlook, beginner: bool) -> Option | None:
    """For whoever is against them, while the players are winning. A beginner spoils whichever fight they can."""
    fighter = play.state.combat().fighter
    ill_will = 1.0 if beginner else spite(play, seat, fighter)
    if not now.winners and ill_will < 0.5:
        return None
    tools = tools_of(play, seat, options, 0)
    plan, missing = _cover(tools, now.shortfall, 1 - now.shortfall, 1)
    if now.winners:
        undoing = [tool for tool in tools if not tool.after.winners]
        if undoing and (missing > 0 or min([tool.cost for tool in undoing]) < _cost(plan)):
            return undoing[min([(tool.cost, i) for i, tool in enumerate(undoing)])[1]].option
        return plan[0].option if plan else None  # even too little: another rival may add the rest
    stake = ill_will * min(prize(play, fighter, now) + risk(play, fighter), GAME)
    cost = _cost(plan) * (1.0 if beginner else _SAVED_FOR_THE_END)
    return plan[0].option if missing <= 0 and stake > cost and len(plan) <= 2 else None


def aim_in_fight(play: Adventure, seat: int, card: str, index: int, target: int) -> float:
    now, after = outlook(play), foresight.after_play(play, seat, card, index, target)
    fighter = play.state.combat().fighter
    if wants_to_win(play, seat):
        wins = after.shortfall <= 0 and not loses_game(seat, after)
        return wins * (100 + prize(play, fighter, after)) - 0.1 * max(after.shortfall, -20)
    return 100.0 * (bool(now.winners) and not after.winners) + max(after.shortfall, now.shortfall - 1) - now.shortfall
