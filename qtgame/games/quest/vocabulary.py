"""The moments, conditions and standing rules that only this game has, and the vocabulary of each kind of card."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from qtgame.effects.common import HOW_MUCH, counting, trigger
from qtgame.effects.terms import ACTION, IF, WHEN, Condition, Node, Pick, Source, Term, Vocabulary, When
from qtgame.engine.words import Phrase
from qtgame.games.adventurer import vocabulary as shared
from qtgame.games.adventurer.designs import DICE, DOOR, END, FIGHT, START
from qtgame.games.adventurer.verbs import A_MONSTER, A_RIVAL
from qtgame.games.adventurer.vocabulary import WHO, moment, power, rule
from qtgame.games.quest.designs import SIZES
from qtgame.games.quest.map_verbs import A_ROOM, A_STANDEE, MAP_VERBS
from qtgame.games.quest.rooms import keyword_items
from qtgame.games.quest.state import Quest
from qtgame.games.quest.verbs import A_DIE, AT_LARGE, GOLD, LETHAL, VERBS

D10: Final = 10

# Q14: each as it stands on an item, and as a rule speaks of such items.
KEYWORDS: Final = {
    "flaming": (Phrase("Flaming"), Phrase("flaming items")),
    "icy": (Phrase("Icy"), Phrase("icy items")),
    "holy": (Phrase("Holy"), Phrase("holy items")),
    "shiny": (Phrase("Shiny"), Phrase("shiny items")),
    "smelly": (Phrase("Smelly"), Phrase("smelly items")),
    "loud": (Phrase("Loud"), Phrase("loud items")),
}
_KEYWORD: Final = Pick("keyword", {name: words[1] for name, words in KEYWORDS.items()})
_BY_SIZE: Final = {
    "tiny": Phrase("tiny monsters"),
    "small": Phrase("small monsters"),
    "medium": Phrase("medium monsters"),
    "large": Phrase("large monsters"),
}
_SIZE: Final = Pick("size", _BY_SIZE)
_SORT: Final = Pick("sort", {"all": Phrase("monsters"), "undead": Phrase("undead monsters"), **_BY_SIZE})
_LARGEST: Final = Pick(
    "size",
    {
        "tiny": Phrase("only tiny monsters fit"),
        "small": Phrase("only tiny and small monsters fit"),
        "medium": Phrase("large monsters don't fit"),
    },
)


def _rolls_under_level(play: Quest, source: Source, node: Node) -> bool:
    """Q26."""
    roll = play.state.dice.roll(D10)
    success = roll <= play.state.players[source.seat].level
    play.tell("lucky" if success else "unlucky", card=source.card, piece=source.piece, roll=roll)
    return success


def _wields(play: Quest, source: Source, node: Node) -> bool:
    return keyword_items(play, source.seat, node.picks["keyword"]) > 0


def _faces(play: Quest, source: Source, node: Node) -> bool:
    foes = play.state.combat().foes if play.state.is_fighting(source.seat) else ()
    return any(play.rules.sizes.get(foe.card) == SIZES.index(node.picks["size"]) for foe in foes)


def _health(play: Quest, source: Source) -> int:
    return play.state.heroes[source.seat].health


_CONDITIONS: Final[list[Term]] = [
    *shared.CONDITIONS,
    Condition("d10", IF, Phrase("a d10 is at most your Level"), (), (ACTION,), _rolls_under_level),
    Condition("wields", IF, Phrase("you use {keyword}"), (_KEYWORD,), (), _wields),
    Condition("faces", IF, Phrase("you fight {size}"), (_SIZE,), (), _faces),
    *counting("health", _health, Phrase("you have {n} health or more"), Phrase("you have {n} health or less")),
]

_OWN_WINDOWS: Final = (START, DOOR)
_MAP_WINDOWS: Final = (FIGHT, START, DOOR, END)  # not once the dice are down
_PLAYS: Final[list[Term]] = [
    *shared.PLAYS,
    moment("own_turn", Phrase("On your turn: {effect}."), _OWN_WINDOWS, AT_LARGE, own_turn=True),
    moment("on_standee", Phrase("On a monster on the map: {effect}."), _MAP_WINDOWS, A_STANDEE, aim="standee"),
    moment("on_room", Phrase("On a room: {effect}."), (START, DOOR, FIGHT, END), A_ROOM, aim="room"),
    moment("on_die", Phrase("On a die of a fight: {effect}."), (DICE,), A_DIE, aim="die"),
]
_POWERS: Final[list[Term]] = [
    *shared.POWERS,
    moment(
        "turn_power",
        Phrase("Once on your turn, discard a card: {effect}."),
        _OWN_WINDOWS,
        AT_LARGE,
        cost="card",
        own_turn=True,
    ),
    moment(
        "rival_power",
        Phrase("Once on your turn, discard a card to pick a rival nearby: {effect}."),
        _OWN_WINDOWS,
        A_RIVAL,
        aim="rival",
        cost="card",
        own_turn=True,
    ),
    power(
        "monster_power",
        Phrase(
            "Discard {n} card a fight to pick a monster: {effect}.",
            "Discard up to {n} cards a fight, each to pick a monster: {effect}.",
        ),
        FIGHT,
        A_MONSTER,
        A_STANDEE,
        aim="monster",
    ),
    power(
        "die_power",
        Phrase(
            "Discard {n} card a fight to pick a die: {effect}.",
            "Discard up to {n} cards a fight, each to pick a die: {effect}.",
        ),
        DICE,
        A_DIE,
        aim="die",
    ),
]

_MORE_DICE: Final = rule("more_dice", Phrase("+{n} die in a fight", "+{n} dice in a fight"), HOW_MUCH, figure="dice")
_SEARCH_RULES: Final[list[Term]] = [
    rule("keen", Phrase("search +{n}"), HOW_MUCH, figure="search"),
    rule("careless", Phrase("search −{n}"), HOW_MUCH, figure="search", sign=-1),
]
_RULES: Final[list[Term]] = [
    *[
        replace(t, phrase=Phrase("Big items cost you no steps")) if t.op == "any_big" else t
        for t in shared.PLAYER_RULES
    ],
    *_SEARCH_RULES,
    _MORE_DICE,
    rule("quicker", Phrase("+{n} step", "+{n} steps"), HOW_MUCH, figure="steps"),
    rule("slower", Phrase("−{n} step", "−{n} steps"), HOW_MUCH, figure="steps", sign=-1),
    rule("picks_locks", Phrase("locked doors cost you 1 step")),
    rule("finds_doors", Phrase("hidden doors cost you 1 step")),
    rule("through_walls", Phrase("you may pass a wall between rooms for 3 steps")),
    rule("roomy", Phrase("your backpack holds {n} more"), HOW_MUCH, figure="backpack"),
    rule("at_home", Phrase("rooms put no penalties or bans on you")),
]
_MONSTER_RULES: Final[list[Term]] = [
    rule("more_dice", Phrase("it rolls {n} more die", "it rolls {n} more dice"), HOW_MUCH, figure="dice"),
    rule("immune", Phrase("{keyword} don't count against it"), _KEYWORD, figure="ignores"),
]
_ROOM_RULES: Final[list[Term]] = [
    *[each for each in shared.PLAYER_RULES if each.op in ("stronger", "weaker", "fleet", "slow", "no_help")],
    *_SEARCH_RULES,
    _MORE_DICE,
    rule("favours", Phrase("{who} +{n}"), HOW_MUCH, WHO, figure="strength"),
    rule("hampers", Phrase("{who} −{n}"), HOW_MUCH, WHO, figure="strength", sign=-1),
    rule("inspires", Phrase("{who} +{n} die", "{who} +{n} dice"), HOW_MUCH, WHO, figure="dice"),
    rule("boosts", Phrase("{keyword} +{n} each"), HOW_MUCH, _KEYWORD, figure="strength"),
    rule("dulls", Phrase("{keyword} −{n} each"), HOW_MUCH, _KEYWORD, figure="strength", sign=-1),
    rule("charges", Phrase("{keyword} +{n} die each", "{keyword} +{n} dice each"), HOW_MUCH, _KEYWORD, figure="dice"),
    rule("bans", Phrase("{keyword} don't count"), _KEYWORD),
    rule("emboldens", Phrase("{sort} +{n}"), HOW_MUCH, _SORT, figure="foe_strength"),
    rule("cows", Phrase("{sort} −{n}"), HOW_MUCH, _SORT, figure="foe_strength", sign=-1),
    rule("enrages", Phrase("{sort} +{n} die", "{sort} +{n} dice"), HOW_MUCH, _SORT, figure="foe_dice"),
    rule("size_limit", Phrase("{size}"), _LARGEST),
    rule("no_search", Phrase("no searching")),
]
_ROOM_MOMENTS: Final[list[Term]] = [
    trigger("entered", Phrase("On entering: {effect}."), AT_LARGE, LETHAL),
    When("deal", WHEN, Phrase("Deal, {gold} gold: {effect}."), (GOLD,), (), "played", (ACTION, AT_LARGE, LETHAL)),
    When("free_deal", WHEN, Phrase("Deal: {effect}."), (), (), "played", (ACTION, AT_LARGE, LETHAL)),
]

_ACTIONS: Final = VERBS + MAP_VERBS
_SHARED: Final = shared.by_kind(_ACTIONS, _RULES, _CONDITIONS, _PLAYS, _POWERS, _MONSTER_RULES)
_NOT_IN_A_FIGHT: Final = ("send_home", "scatter")  # which is where all of a monster's moments are
BY_KIND: Final = _SHARED | {
    "monster": Vocabulary(*[each for each in _SHARED["monster"].terms if each.op not in _NOT_IN_A_FIGHT])
}
ROOM: Final = Vocabulary(shared.ALWAYS, *_ROOM_MOMENTS, *_ROOM_RULES, *_CONDITIONS, *_ACTIONS)
FIND: Final = Vocabulary(trigger("found", Phrase("{effect}."), AT_LARGE, LETHAL), *_CONDITIONS, *_ACTIONS)
NO_WORDS: Final = Vocabulary()
