"""M11, M24, M25, M28, M30, M39: when a card may be played or a power used, and on what."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from qtgame.effects.terms import ACTION, NOBODY, Ability, Condition, Node, Source, Verb
from qtgame.engine.messages import DONE, Option
from qtgame.games.adventurer.character import counts, is_pledged, items
from qtgame.games.adventurer.designs import ANSWER, Moment
from qtgame.games.adventurer.state import MONSTERS, PLAYERS, SIDES, Adventure, Handle

PLAYS_A_TURN: Final = 40  # for each seat; only cards that bring each other back can reach it
_TARGET_VERBS: Final = {"rival": "player", "fighter": "player", "loot": "item", "standee": "monster"}


@dataclass(frozen=True)
class Deed(Verb):
    """A verb that is pointless unless `able`: a card that starts with it can't be played for nothing."""

    able: Callable[[Any, Source, Node], bool]


def _aims(play: Adventure, seat: int, aim: str) -> list[int]:
    state = play.state
    if aim == "player":
        return list(range(len(state.players)))
    if aim in ("rival", "fighter"):
        return [each for each in state.others(seat) if aim == "rival" or state.is_fighting(each)]
    if aim == "side":
        return [PLAYERS, MONSTERS]
    if aim == "monster":
        return [foe.id for foe in state.combat().foes]
    if aim == "loot":  # M14
        rivals = [rival for rival in state.others(seat) if not state.is_fighting(rival)]
        return [item.id for rival in rivals for item in items(play, rival) if not play.rules.designs[item.card].big]
    return play.rules.aims(play, seat, aim)


def _option_for(aim: str, target: int) -> Option:
    if aim == "side":
        return Option("side", (next(name for name, side in SIDES.items() if side == target),))
    return Option(_TARGET_VERBS.get(aim, aim), (target,)) if aim else DONE


def source_of(play: Adventure, seat: int, card: str, index: int, piece: int, target: int) -> Source:
    """A card played on a player speaks to that player."""
    aim = play.rules.designs[card].moments[index].aim
    return Source(card, target if aim == "player" else seat, piece, NOBODY, target)


def use_key(play: Adventure, source: Source, index: int) -> str:
    """Powers are counted for each fight, and apart for each fighter aimed at or monster run from."""
    flight = play.state.combat().flight
    victim = source.other if play.rules.designs[source.card].moments[index].aim == "fighter" else NOBODY
    return f"{source.seat} {source.card} {index} {victim if flight is None else flight.foe}"


def uses_left(play: Adventure, source: Source, index: int) -> int:
    moment = play.rules.designs[source.card].moments[index]
    if moment.own_turn:
        return int(f"{source.card} {index}" not in play.state.players[source.seat].done)
    most = play.rules.abilities[source.card][index].moment.numbers.get("n")
    if most is None or moment.cost == "hand":
        return 1
    return most - play.state.combat().used.count(use_key(play, source, index))


def _has_point(play: Adventure, source: Source, index: int) -> bool:
    design = play.rules.designs[source.card]
    if design.kind in ("curse", "enhancer"):
        return True  # M40: a curse may well find nothing to act on
    ability, cost = play.rules.abilities[source.card][index], design.moments[index].cost
    if cost and uses_left(play, source, index) < (ability.moment.numbers["n"] if cost == "burst" else 1):
        return False
    return is_able(play, source, ability)


def is_able(play: Adventure, source: Source, ability: Ability) -> bool:
    """Whether its conditions hold, dice aside, and its first action has something to act on."""
    for node in ability.conditions:
        term = node.term
        if isinstance(term, Condition) and ACTION not in term.needs and not term.test(play, source, node):
            return False
    first = ability.actions[0]
    deed = first.term
    return not isinstance(deed, Deed) or deed.able(play, source, first)


def targets(play: Adventure, seat: int, card: str, index: int) -> dict[Option, int]:
    """What it can be aimed at, as options. If it takes no target, the one option is DONE."""
    aim = play.rules.designs[card].moments[index].aim
    return {
        _option_for(aim, target): target
        for target in _aims(play, seat, aim)
        if _has_point(play, source_of(play, seat, card, index, NOBODY, target), index)
        and play.rules.reaches(play, seat, card, index, target)
    }


def _refuse_targets(play: Adventure, seat: int, card: str, index: int) -> str:
    """It stops at the first of `targets`, since this is asked of every card in every window."""
    refusal = "no.point"
    for target in _aims(play, seat, play.rules.designs[card].moments[index].aim):
        if _has_point(play, source_of(play, seat, card, index, NOBODY, target), index):
            if play.rules.reaches(play, seat, card, index, target):
                return ""
            refusal = "no.reach"
    return refusal


def payments(play: Adventure, seat: int, power: int) -> list[Handle]:
    """M11: from the hand or from play, but not a curse, nor the card that gives the power."""
    player, designs = play.state.players[seat], play.rules.designs
    handles: list[Handle] = list(dict.fromkeys(player.hand))
    for thing in player.things:
        if thing.id != power and designs[thing.card].kind != "curse" and not is_pledged(play, thing):
            handles.append(thing.id)
    return handles


def _refuse_time(play: Adventure, seat: int, card: str, index: int, window: str) -> str:
    moment = play.rules.designs[card].moments[index]
    if window not in moment.windows:
        return f"no.window.{moment.windows[0]}" if len(moment.windows) == 1 else "no.now"
    if moment.fighting is not None and moment.fighting != play.state.is_fighting(seat):
        return "no.not_fighting" if moment.fighting else "no.fighting"
    if moment.own_turn and seat != play.state.active:
        return "no.your_turn"
    if window == ANSWER:
        answered = play.rules.designs[play.state.playing[-1]].kind
        if answered != play.rules.abilities[card][index].moment.picks["to"]:
            return "no.window.answer"
    return ""


def refuse_use(play: Adventure, seat: int, handle: Handle, index: int, window: str) -> str:
    """The key of the reason why this ability can't be used now, or nothing if it can."""
    player = play.state.players[seat]
    card = player.card(handle)
    cost = play.rules.designs[card].moments[index].cost
    refusal = _refuse_time(play, seat, card, index, window)
    if refusal:
        return refusal
    if player.done.count("play") >= PLAYS_A_TURN:
        return "no.more_plays"
    if isinstance(handle, str):
        if cost:
            return "no.not_in_play"
    elif not cost:
        if play.rules.designs[card].kind != "oneshot":
            return "no.now"
        if is_pledged(play, player.own(handle)):
            return "no.pledged"
    elif not counts(play, seat, player.own(handle)):
        return "no.not_in_play"
    elif cost == "hand":
        if len(player.hand) < play.rules.abilities[card][index].moment.numbers["n"]:
            return "no.payment"
    elif not payments(play, seat, handle):
        return "no.payment"
    return _refuse_targets(play, seat, card, index)


def play_options(play: Adventure, seat: int, window: str) -> list[Option]:
    player, designs = play.state.players[seat], play.rules.designs
    held: list[Handle] = []
    for card in player.hand:
        if window in designs[card].windows and card not in held:
            held.append(card)
    held += [thing.id for thing in player.things if window in designs[thing.card].windows]
    return [
        Option("play", (handle, index))
        for handle in held
        for index, moment in designs[player.card(handle)].moments.items()
        if window in moment.windows and not refuse_use(play, seat, handle, index, window)
    ]


def moment_of(play: Adventure, seat: int, option: Option) -> Moment:
    return play.rules.designs[play.state.players[seat].card(option.args[0])].moments[int(option.args[1])]
