"""What abilities can do here to a player's health, gold and steps, and to a fight's monsters and dice."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final

from qtgame.effects.common import HOW_MUCH
from qtgame.effects.terms import Node, Number, Pick, Source, Term
from qtgame.engine.core import Ask
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.engine.words import Phrase
from qtgame.games.adventurer import verbs as shared
from qtgame.games.adventurer.belongings import give_up
from qtgame.games.adventurer.character import is_pledged, sale_price, wares
from qtgame.games.adventurer.combat import DIE
from qtgame.games.adventurer.piles import pay
from qtgame.games.adventurer.state import PLAYERS, Boost, Foe
from qtgame.games.adventurer.verbs import A_MONSTER, A_RIVAL, A_SIDE, DRAW_TREASURES, OWN_FIGHT, Do, drawing_from, verb
from qtgame.games.adventurer.vocabulary import CAUGHT
from qtgame.games.quest.designs import INTERVENTIONS
from qtgame.games.quest.health import heal, hurt
from qtgame.games.quest.state import FULL_HEALTH, Die, Quest
from qtgame.games.quest.steps import steps_left

# What a moment can give, and a verb can need.
LETHAL: Final = CAUGHT  # no fight is under way that a death would leave without its fighter
AT_LARGE: Final = "at_large"  # it is the player's turn, and they are in no fight
A_DIE: Final = "die"

GOLD: Final = Number("gold", 10, 9900)
RATES: Final = {"half": 50, "full": 100, "double": 200}  # per cent
_RATE: Final = Pick(
    "rate", {"half": Phrase("half its price"), "full": Phrase("its price"), "double": Phrase("twice its price")}
)


def _heal(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    heal(play, source.seat, amount)


def _is_hurt(play: Quest, source: Source, node: Node) -> bool:
    return 0 < play.state.heroes[source.seat].health < FULL_HEALTH


def _hurt(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    hurt(play, source.seat, amount)


def _bruise(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    hurt(play, source.seat, min(amount, play.state.heroes[source.seat].health - 1))


def _die(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    hurt(play, source.seat, FULL_HEALTH)


def change_gold(play: Quest, seat: int, by: int) -> None:
    player = play.state.players[seat]
    change = 0 if player.dead else max(by, -player.gold)
    if change:
        player.gold += change
        play.tell("gain_gold" if change > 0 else "lose_gold", seat=seat, gold=abs(change))


def _gain_gold(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    change_gold(play, source.seat, node.numbers["gold"])


def _lose_gold(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    change_gold(play, source.seat, -node.numbers["gold"])


def _rob(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    pay(play, source.other, source.seat, node.numbers["gold"])


def _has_gold(play: Quest, source: Source, node: Node) -> bool:
    return play.state.players[source.other].gold > 0


def _pawnable(play: Quest, seat: int) -> list[Option]:
    player = play.state.players[seat]
    free = [each for each in wares(play, seat) if isinstance(each, str) or not is_pledged(play, player.own(each))]
    return [Option("item", (each,)) for each in dict.fromkeys(free) if sale_price(play, seat, each)]


def _sell(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    play.push(Pawn(source.seat, source.card, RATES[node.picks["rate"]]))


def _has_wares(play: Quest, source: Source, node: Node) -> bool:
    """A card that is played on a player must not tell what that player holds."""
    player = play.state.players[source.seat]
    return (source.other == source.seat and bool(player.hand)) or bool(_pawnable(play, source.seat))


@dataclass(slots=True)
class Pawn(Ask):
    seat: int
    card: str
    rate: int

    def ask(self, play: Quest) -> Decision | None:
        prompt = Message("ask.pawn", {"card": self.card, "rate": self.rate})
        return Decision(self.seat, prompt, tuple(_pawnable(play, self.seat)) or (DONE,), secret=True)

    def answer(self, play: Quest, option: Option) -> None:
        if option != DONE:
            price = sale_price(play, self.seat, option.args[0])
            give_up(play, self.seat, option.args[0], "sell")
            change_gold(play, self.seat, price * self.rate // 100)


def _gain_steps(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    play.state.heroes[source.seat].extra += amount
    play.tell("gain_steps", seat=source.seat, n=amount)


def _lose_steps(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    lost = min(amount, steps_left(play, source.seat))
    if lost:
        play.state.heroes[source.seat].spent += lost
        play.tell("lose_steps", seat=source.seat, n=lost)


def _adding_dice(own: bool) -> Do:
    def add(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
        clash = play.state.arena()
        boost = Boost(source.card, source.seat, PLAYERS if own else source.other, amount)
        play.state.clash = replace(clash, extra_dice=(*clash.extra_dice, boost))

    return add


def _changing_die(change: Callable[[Quest, int, int], int]) -> Do:
    def set_face(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
        clash = play.state.arena()
        dice, old = list(clash.dice), clash.dice[source.other]
        dice[source.other] = Die(old.side, min(max(change(play, old.face, amount), 1), DIE))
        play.state.clash = replace(clash, dice=tuple(dice))
        play.tell("die_changed", old=old.face, new=dice[source.other].face, index=source.other)

    return set_face


def _victim(play: Quest, source: Source) -> Foe | None:
    """Q27: never the Boss. Twins are alike, so the last of a family goes first, and its card stays to the end."""
    fight = play.state.combat()
    foe = fight.foe(source.other)
    return None if foe is None or foe.boss else [each for each in fight.foes if each.family == foe.family][-1]


def _is_no_boss(play: Quest, source: Source, node: Node) -> bool:
    return _victim(play, source) is not None


def _sparing_boss(op: str) -> Term:
    """The shared verb, with the map kept in step."""
    original = shared.named(op)

    def apply(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
        foe = _victim(play, source)
        if foe is not None:
            original.apply(play, replace(source, other=foe.id), node, amount, target)
            if play.state.combat().foe(foe.id) is None:
                play.state.take_off_map(foe.id)

    return verb(op, original.phrase, apply, needs=A_MONSTER, able=_is_no_boss)


_OWN: Final = ("gain_levels", "crown", "wander", "banish", "charm", "twin")  # Q27; and no monster is ever in a hand

VERBS: Final[list[Term]] = [
    *[each for each in shared.PLAYER_VERBS + shared.FIGHT_VERBS if each.op not in _OWN],
    replace(shared.named("gain_levels"), phrase=Phrase("go up {n} level (not to 10)", "go up {n} levels (not to 10)")),
    *[_sparing_boss(op) for op in ("banish", "charm", "twin")],
    DRAW_TREASURES,
    drawing_from("draw_interventions", INTERVENTIONS, Phrase("draw {n} Intervention", "draw {n} Interventions")),
    verb("heal", Phrase("heal {n}"), _heal, HOW_MUCH, able=_is_hurt),
    verb("hurt", Phrase("lose {n} health"), _hurt, HOW_MUCH, needs=LETHAL),
    verb("bruise", Phrase("lose {n} health (never your last)"), _bruise, HOW_MUCH),
    verb("die", Phrase("you die"), _die, needs=LETHAL),
    verb("gain_gold", Phrase("gain {gold} gold"), _gain_gold, GOLD, able=shared.is_alive),
    verb("lose_gold", Phrase("lose {gold} gold"), _lose_gold, GOLD),
    verb("rob", Phrase("take {gold} of their gold"), _rob, GOLD, needs=A_RIVAL, able=_has_gold),
    verb("sell_item", Phrase("sell an item for {rate}"), _sell, _RATE, able=_has_wares),
    verb("gain_steps", Phrase("gain {n} step", "gain {n} steps"), _gain_steps, HOW_MUCH, needs=AT_LARGE),
    verb("lose_steps", Phrase("lose {n} step", "lose {n} steps"), _lose_steps, HOW_MUCH, needs=AT_LARGE),
    verb(
        "add_dice",
        Phrase("+{n} die to either side", "+{n} dice to either side"),
        _adding_dice(False),
        HOW_MUCH,
        needs=A_SIDE,
    ),
    verb("own_dice", Phrase("+{n} die to you", "+{n} dice to you"), _adding_dice(True), HOW_MUCH, needs=OWN_FIGHT),
    verb("reroll_die", Phrase("roll it again"), _changing_die(lambda play, face, n: play.state.dice.d6()), needs=A_DIE),
    verb("flip_die", Phrase("turn it upside down"), _changing_die(lambda play, face, n: DIE + 1 - face), needs=A_DIE),
    verb(
        "raise_die", Phrase("+{n} to it, up to 6"), _changing_die(lambda play, face, n: face + n), HOW_MUCH, needs=A_DIE
    ),
    verb(
        "lower_die",
        Phrase("−{n} to it, down to 1"),
        _changing_die(lambda play, face, n: face - n),
        HOW_MUCH,
        needs=A_DIE,
    ),
]

register({"quest.pawn": Pawn})
