"""When abilities happen, what they can ask, and the standing rules that cards can have."""

from __future__ import annotations

from typing import Final

from qtgame.effects.common import HOW_MUCH, NUMBER, ROLL, counting, trigger
from qtgame.effects.terms import (
    ACTION,
    DO,
    IF,
    NOBODY,
    STANDING,
    WHEN,
    Condition,
    Modifier,
    Node,
    Number,
    Param,
    Pick,
    Ref,
    Source,
    Term,
    Vocabulary,
    When,
)
from qtgame.engine.words import Phrase
from qtgame.games.adventurer import verbs
from qtgame.games.adventurer.character import is_a, items, of_kind
from qtgame.games.adventurer.combat import any_foe_has
from qtgame.games.adventurer.designs import ANSWER, ANY_TIME, FIGHT, ROLES, ROLLED, RUN, Moment
from qtgame.games.adventurer.state import Adventure

CAUGHT: Final = "caught"  # Bad Stuff, the only moment at which a player can die

WHO: Final = Ref("who", ROLES)
_CARDS: Final = Number("n", 1, 9)
_ANSWERED: Final = Pick(
    "to", {"curse": Phrase("a curse"), "oneshot": Phrase("a one-shot"), "enhancer": Phrase("an enhancer")}
)
_SLOTS: Final = Pick(
    "slot",
    {"head": Phrase("headgear"), "armour": Phrase("armour"), "feet": Phrase("footgear"), "hands": Phrase("held gear")},
)


def moment(
    op: str,
    phrase: Phrase,
    windows: tuple[str, ...],
    *gives: str,
    aim: str = "",
    cost: str = "",
    fighting: bool | None = None,
    params: tuple[Param, ...] = (),
    own_turn: bool = False,
) -> Moment:
    timing = "reaction" if ANSWER in windows else "played"
    return Moment(op, WHEN, phrase, params, (), timing, (ACTION, *gives), windows, fighting, aim, cost, own_turn)


def power(op: str, phrase: Phrase, window: str, *gives: str, aim: str = "", cost: str = "card") -> Moment:
    fighting = None if aim == "fighter" else True
    return moment(op, phrase, (window,), *gives, aim=aim, cost=cost, fighting=fighting, params=(_CARDS,))


def rule(op: str, phrase: Phrase, *params: Param, figure: str = "", sign: int = 1) -> Modifier:
    return Modifier(op, DO, phrase, params, (STANDING,), sign, figure or op)


ALWAYS: Final = When("always", WHEN, Phrase("{effect}."), (), (), "passive", (STANDING,))
CURSED: Final = When("played", WHEN, Phrase("{effect}."), (), (), "played", (ACTION,))

# Ways to play a card. One that is played on a player speaks to that player.
PLAYS: Final[list[Term]] = [
    moment("on_player", Phrase("On any player: {effect}."), ANY_TIME, aim="player"),
    moment("on_rival", Phrase("Pick a rival: {effect}."), ANY_TIME, verbs.A_RIVAL, aim="rival"),
    moment("any_time", Phrase("At any time: {effect}."), ANY_TIME),
    moment("on_side", Phrase("{effect}."), (FIGHT,), verbs.A_SIDE, aim="side"),
    moment("on_monster", Phrase("On a monster: {effect}."), (FIGHT,), verbs.A_MONSTER, verbs.IN_FIGHT, aim="monster"),
    moment("in_fight", Phrase("In any fight: {effect}."), (FIGHT,), verbs.IN_FIGHT),
    moment("before_run", Phrase("Before a Run Away roll: {effect}."), (RUN,), verbs.RUNNING),
    moment("answer", Phrase("Right after {to}: {effect}."), (ANSWER,), verbs.A_CARD, params=(_ANSWERED,)),
]
# M11: powers of a card in play, paid for with discards.
POWERS: Final[list[Term]] = [
    power(
        "burst",
        Phrase(
            "Once a fight, you may discard {n} card: {effect}.",
            "Once a fight, you may discard up to {n} cards, each: {effect}.",
        ),
        FIGHT,
        verbs.OWN_FIGHT,
        cost="burst",
    ),
    power(
        "fight_power",
        Phrase("Discard {n} card a fight: {effect}.", "Discard up to {n} cards a fight, each: {effect}."),
        FIGHT,
        verbs.OWN_FIGHT,
    ),
    power(
        "hand_power",
        Phrase("In your fight, discard a whole hand of {n} or more to pick a monster: {effect}."),
        FIGHT,
        verbs.A_MONSTER,
        aim="monster",
        cost="hand",
    ),
    power(
        "fighter_power",
        Phrase(
            "Discard {n} card a fight per other fighter: {effect}.",
            "Discard up to {n} cards a fight per other fighter, each: {effect}.",
        ),
        FIGHT,
        verbs.A_FIGHTER,
        aim="fighter",
    ),
    power(
        "run_power",
        Phrase(
            "If your Run Away roll fails, you may discard {n} card: {effect}.",
            "If your Run Away roll fails, you may discard up to {n} cards, each: {effect}.",
        ),
        ROLLED,
        verbs.RUNNING,
        verbs.A_ROLL,
    ),
]
MONSTER_MOMENTS: Final[list[Term]] = [
    trigger("appears", Phrase("When it appears: {effect}.")),
    trigger("killed", Phrase("If you kill it: {effect}.")),
    trigger("escaped", Phrase("Even if you escape: {effect}.")),
    trigger("bad_stuff", Phrase("Bad Stuff: {effect}."), CAUGHT),
]


def _is_helped(play: Adventure, source: Source, node: Node) -> bool:
    return play.state.is_fighting(source.seat) and play.state.combat().helper != NOBODY


def _is_alone(play: Adventure, source: Source, node: Node) -> bool:
    return play.state.is_fighting(source.seat) and play.state.combat().helper == NOBODY


def _faces_undead(play: Adventure, source: Source, node: Node) -> bool:
    return play.state.is_fighting(source.seat) and any_foe_has(play, "undead")


def _has_role(play: Adventure, source: Source, node: Node) -> bool:
    return is_a(play, source.seat, node.picks["who"])


def _is_human(play: Adventure, source: Source, node: Node) -> bool:
    return not of_kind(play, source.seat, "race")


def _has_no_class(play: Adventure, source: Source, node: Node) -> bool:
    return not of_kind(play, source.seat, "class")


def _level(play: Adventure, source: Source) -> int:
    return play.state.players[source.seat].level


def _hand_size(play: Adventure, source: Source) -> int:
    return len(play.state.players[source.seat].hand)


def _big_items(play: Adventure, source: Source) -> int:
    return sum([play.rules.designs[item.card].big for item in items(play, source.seat)])


CONDITIONS: Final[list[Term]] = [
    ROLL,
    NUMBER,
    Condition("alone", IF, Phrase("you fight alone"), (), (), _is_alone),
    Condition("helped", IF, Phrase("there is a helper"), (), (), _is_helped),
    Condition("is", IF, Phrase("you play as {who}"), (WHO,), (), _has_role),
    Condition("human", IF, Phrase("you are human"), (), (), _is_human),
    Condition("no_class", IF, Phrase("you have no class"), (), (), _has_no_class),
    *counting("level", _level, Phrase("you are Level {n} or more"), Phrase("you are Level {n} or less")),
    *counting(
        "cards",
        _hand_size,
        Phrase("you hold at least {n} card", "you hold at least {n} cards"),
        Phrase("you hold at most {n} card", "you hold at most {n} cards"),
        Phrase("{action} for each card in your hand"),
    ),
    *counting(
        "big_items",
        _big_items,
        Phrase("you have at least {n} Big item", "you have at least {n} Big items"),
        Phrase("you have at most {n} Big item", "you have at most {n} Big items"),
        Phrase("{action} for each of your Big items"),
    ),
]
# Not for monsters, whose own rules it reads.
UNDEAD: Final = Condition("undead", IF, Phrase("you fight undead"), (), (), _faces_undead)

_RUN_RULES: Final[list[Term]] = [
    rule("fleet", Phrase("+{n} to Run Away"), HOW_MUCH, figure="run"),
    rule("slow", Phrase("−{n} to Run Away"), HOW_MUCH, figure="run", sign=-1),
]
PLAYER_RULES: Final[list[Term]] = [
    rule("stronger", Phrase("+{n} strength"), HOW_MUCH, figure="strength"),
    rule("weaker", Phrase("−{n} strength"), HOW_MUCH, figure="strength", sign=-1),
    *_RUN_RULES,
    rule("wins_ties", Phrase("you win ties")),
    rule("any_big", Phrase("you may carry any number of Big items")),
    rule("bigger_hand", Phrase("+{n} to your hand limit"), HOW_MUCH, figure="hand_limit"),
    rule("smaller_hand", Phrase("−{n} to your hand limit"), HOW_MUCH, figure="hand_limit", sign=-1),
    rule("helper_levels", Phrase("you gain a level for each monster that you help to kill")),
    rule("no_help", Phrase("nobody may help you")),
    rule("no_gear", Phrase("your items give no strength")),
]
RESTRICTIONS: Final[list[Term]] = [
    rule("only", Phrase("{who} only"), WHO),
    rule("barred", Phrase("no {who} may use it"), WHO),
]
ATTACHMENT_RULES: Final[list[Term]] = [
    rule("second_race", Phrase("have two races, or one without its drawbacks")),
    rule("second_class", Phrase("have two classes, or one without its drawbacks")),
    rule("cheat", Phrase("attach it to an item, which you may then use whatever its limits")),
]
CARRIES: Final = rule("carries", Phrase("carries one more item for you, equipped beyond your limits"))
MONSTER_RULES: Final[list[Term]] = [
    rule("undead", Phrase("undead")),
    rule("tougher", Phrase("it has +{n}"), HOW_MUCH, figure="strength"),
    rule("frailer", Phrase("it has −{n}"), HOW_MUCH, figure="strength", sign=-1),
    rule("hates", Phrase("+{n} against any {who}"), HOW_MUCH, WHO, figure="strength"),
    rule("fears", Phrase("−{n} against any {who}"), HOW_MUCH, WHO, figure="strength", sign=-1),
    rule("level_only", Phrase("only Level counts against it")),
    rule("gear_only", Phrase("Level doesn't count against it")),
    rule("ignores", Phrase("{slot} doesn't count against it"), _SLOTS),
    rule("no_aid", Phrase("one-shots add nothing against it")),
    rule("no_help", Phrase("nobody may help you")),
    rule("wont_chase", Phrase("won't chase Level {level} or less"), Number("level", 1, 9)),
    rule("spares", Phrase("won't chase any {who}"), WHO),
    rule("no_escape", Phrase("no roll escapes it")),
    *_RUN_RULES,
]
ENHANCER_RULES: Final[list[Term]] = [
    rule("raise_level", Phrase("+{n} to a monster's level"), HOW_MUCH, figure="level"),
    rule("lower_level", Phrase("−{n} to a monster's level"), HOW_MUCH, figure="level", sign=-1),
    rule("richer", Phrase("{n} more treasure", "{n} more treasures"), HOW_MUCH, figure="treasures"),
    rule("poorer", Phrase("{n} treasure fewer", "{n} treasures fewer"), HOW_MUCH, figure="treasures", sign=-1),
]


def by_kind(
    actions: list[Term],
    rules: list[Term],
    conditions: list[Term],
    plays: list[Term],
    powers: list[Term],
    monster_rules: list[Term],
) -> dict[str, Vocabulary]:
    """The vocabulary of each kind of card, from a game's lists. Its `monster_rules` come beside the shared ones."""
    common = [*conditions, UNDEAD, *actions]
    powered = [ALWAYS, *powers, *rules, *common]
    role, played = Vocabulary(*powered), Vocabulary(*plays, *common)
    return {
        "monster": Vocabulary(ALWAYS, *MONSTER_MOMENTS, *MONSTER_RULES, *monster_rules, *conditions, *actions),
        "enhancer": Vocabulary(ALWAYS, NUMBER, *ENHANCER_RULES, *MONSTER_RULES, *monster_rules),
        "curse": Vocabulary(CURSED, ALWAYS, *rules, *common),
        "race": role,
        "class": role,
        "item": Vocabulary(*RESTRICTIONS, *powered),
        "hireling": Vocabulary(ALWAYS, NUMBER, CARRIES, *rules),
        "attachment": Vocabulary(ALWAYS, *ATTACHMENT_RULES),
        "trick": played,
        "oneshot": played,
        "level": played,
    }
