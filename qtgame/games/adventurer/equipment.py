"""M18, M19: equipping items."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations
from typing import Final

from qtgame.effects.terms import NOBODY, Source
from qtgame.engine.core import Ask
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.character import (
    free_hireling,
    gives,
    guest,
    is_unlimited,
    may_use,
    of_kind,
    room_for_big,
    thing_strength,
)
from qtgame.games.adventurer.designs import HANDS
from qtgame.games.adventurer.state import Adventure, Thing

ARRANGE: Final = Option("arrange", ())
BEST: Final = Option("best", ())
# Changes are free and can be reversed, so they are capped: in a player's own turn, and in a rival's.
_CHANGES: Final = (30, 4)
_USES: Final = {"dice": 350, "steps": 90, "run": 10}  # where a point of strength is 100
_PORTERS_PLANNED: Final = 2  # every load is tried for them, which would be slow for more; the rest keep theirs
_LOADS_TRIED: Final = 12


def use_of(play: Adventure, seat: int, item: Thing) -> int:
    """What equipping it is worth: its strength and dice first, then its steps and its help in running."""
    if not may_use(play, seat, item):
        return 0
    source, use = Source(item.card, seat, item.id), 100 * thing_strength(play, seat, item) + 1
    for figure in play.rules.designs[item.card].passives:
        if figure in _USES:
            use += _USES[figure] * gives(play, source, figure)
    return use


def in_the_way(play: Adventure, seat: int, item: Thing, worn: list[Thing]) -> list[Thing]:
    """M18: the least useful of `worn` that must come off for the item to go on."""
    designs = play.rules.designs
    slot = designs[item.card].slot
    if slot not in HANDS:
        return [other for other in worn if designs[other.card].slot == slot != "none"]
    held = sorted([(use_of(play, seat, other), i) for i, other in enumerate(worn) if designs[other.card].slot in HANDS])
    over = sum([HANDS[designs[worn[i].card].slot] for _, i in held]) + HANDS[slot] - 2
    return [worn[i] for _, i in held[: max(over, 0)]]


def _in_slots(play: Adventure, seat: int) -> list[Thing]:
    return [item for item in of_kind(play, seat, "item") if item.equipped and not is_unlimited(play, seat, item)]


def has_free_slot(play: Adventure, seat: int, item: Thing) -> bool:
    return not in_the_way(play, seat, item, _in_slots(play, seat))


def equip(play: Adventure, seat: int, item: Thing) -> None:
    player = play.state.players[seat]
    for other in in_the_way(play, seat, item, _in_slots(play, seat)):
        player.put(other.placed(False))
    player.put(item.placed(True))


def gain_from(play: Adventure, seat: int, item: Thing) -> int:
    """What equipping it in place of whatever is in its way would be worth."""
    displaced = in_the_way(play, seat, item, _in_slots(play, seat))
    return use_of(play, seat, item) - sum([use_of(play, seat, other) for other in displaced])


def equip_if_better(play: Adventure, seat: int, item: Thing) -> None:
    """For an item that has just arrived, to save its owner the click."""
    if (
        play.rules.designs[item.card].kind == "item"
        and not play.state.is_fighting(seat)
        and gain_from(play, seat, item) > 0
    ):
        equip(play, seat, item)


def _best_to_wear(play: Adventure, seat: int, loose: list[Thing]) -> list[Thing]:
    """Going by use is right for every slot but the hands, where two small items may beat one large."""
    designs = play.rules.designs
    ranked = sorted([(-use_of(play, seat, item), not item.equipped, i) for i, item in enumerate(loose)])
    outfits = []
    for barred in ("", "two_hands"):
        worn: list[Thing] = []
        for loss, _, index in ranked:
            item = loose[index]
            if loss < 0 and designs[item.card].slot != barred and not in_the_way(play, seat, item, worn):
                worn.append(item)
        outfits.append(worn)
    pair = [item for item in outfits[1] if designs[item.card].slot != "one_hand"]
    pair += [loose[index] for _, _, index in ranked if designs[loose[index].card].slot == "two_hands"][:1]
    return max([*outfits, pair], key=lambda outfit: _use_of_all(play, seat, outfit))


def _use_of_all(play: Adventure, seat: int, things: list[Thing]) -> int:
    return sum([use_of(play, seat, thing) for thing in things])


def _likely_loads(play: Adventure, seat: int, loose: list[Thing]) -> list[Thing]:
    """Of a hoard, only what is stowed already and the most useful of the items that compete for a slot."""
    if len(loose) <= _LOADS_TRIED:
        return loose
    designs = play.rules.designs
    ranked = sorted(
        loose, key=lambda item: (item.host == NOBODY, designs[item.card].slot == "none", -use_of(play, seat, item))
    )
    return ranked[:_LOADS_TRIED]


def best_outfit(play: Adventure, seat: int) -> list[Thing]:
    """The items that would change for the player to be strongest, as they would then be."""
    designs = play.rules.designs
    porters = [each.id for each in of_kind(play, seat, "hireling") if "carries" in designs[each.card].passives]
    porters = porters[:_PORTERS_PLANNED]
    loose = [item for item in of_kind(play, seat, "item") if item.host in porters or not is_unlimited(play, seat, item)]
    bigs = sum([designs[item.card].big for item in loose if item.host == NOBODY])
    best = _use_of_all(play, seat, [item for item in loose if item.equipped])
    outfit, candidates = loose, _likely_loads(play, seat, loose)
    for count in range(len(porters) + 1):
        for loads in combinations(candidates, count):
            rest = [item for item in loose if item not in loads]
            more = sum([designs[item.card].big for item in rest]) - bigs
            if more > 0 and not room_for_big(play, seat, more):
                continue
            worn = _best_to_wear(play, seat, rest)
            tried = [item.placed(item in worn) for item in rest]
            tried += [loads[i].placed(True, porters[i]) for i in range(count)]
            use = _use_of_all(play, seat, [item for item in tried if item.equipped])
            if use > best:
                best, outfit = use, tried
    return [item for item in outfit if item not in loose]


def refuse_arranging(play: Adventure, seat: int) -> str:
    if play.state.is_fighting(seat):
        return "no.arranging"
    if play.state.players[seat].done.count(ARRANGE.verb) >= _CHANGES[seat != play.state.active]:
        return "no.more_arranging"
    return "" if of_kind(play, seat, "item") else "no.items"


def arrangements(play: Adventure, seat: int) -> list[Option]:
    options = [BEST] if best_outfit(play, seat) else []
    porter = free_hireling(play, seat)
    for item in of_kind(play, seat, "item"):
        if guest(play, seat, item) is not None:
            continue  # with a cheat card it is always equipped
        if item.host == NOBODY or not play.rules.designs[item.card].big or room_for_big(play, seat):
            options.append(Option("unequip" if item.equipped else "equip", (item.id,)))
        if porter is not None and item.host == NOBODY:
            options.append(Option("stow", (item.id,)))
    return options


def rearrange(play: Adventure, seat: int, option: Option) -> None:
    """Equip, unequip or stow one item."""
    player = play.state.players[seat]
    item = player.own(option.args[0])
    if option.verb == "equip":
        equip(play, seat, item)
    else:
        porter = free_hireling(play, seat) if option.verb == "stow" else None
        player.put(item.placed(False) if porter is None else item.placed(True, porter.id))
    play.tell(option.verb, seat=seat, card=item.card)


@dataclass(slots=True)
class Arrange(Ask):
    """One change of equipment."""

    seat: int

    def ask(self, play: Adventure) -> Decision | None:
        options = tuple(arrangements(play, self.seat)) or (DONE,)
        return Decision(self.seat, Message("ask.arrange", {}), options, follows=True)

    def answer(self, play: Adventure, option: Option) -> None:
        seat, player = self.seat, play.state.players[self.seat]
        player.done += (ARRANGE.verb,)
        play.push(play.rules.tidy(seat))
        if option == BEST:
            for item in best_outfit(play, seat):
                player.put(item)
            play.tell("equip_best", seat=seat)
        elif option != DONE:
            rearrange(play, seat, option)


register({"adventurer.arrange": Arrange})
