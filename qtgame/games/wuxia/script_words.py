"""What the goals and events of Wuxia's scenarios can ask and do."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import Node, Ref
from qtgame.engine.words import Phrase
from qtgame.games.scenarios.terms import FETCHED, Quantity, about_seats, about_table, fetching, quantity, scenario_words
from qtgame.games.wuxia.designs import TECHNIQUES
from qtgame.games.wuxia.gauges import CHI, DAN, DISCIPLES, FIGHTERS, GLORY, LIMITS, SUPPLIES, reading
from qtgame.games.wuxia.score import score
from qtgame.games.wuxia.state import MOST_MONKS, Wuxia
from qtgame.games.wuxia.vocabulary import CHANGES, DAO_WORDS

_MISSION: Final = Ref("card", ("mission",))


def _gauge(gauge: str, phrase: Phrase) -> Quantity:
    def count(play: Wuxia, seat: int) -> int:
        return reading(play.state.players[seat], gauge)

    return quantity(gauge, phrase, LIMITS.get(gauge, MOST_MONKS), count)


def _holds(play: Wuxia, seat: int, node: Node) -> bool:
    return (node.picks["card"], seat) in zip(play.rules.villages, play.state.villages, strict=True)


def _teach(play: Wuxia, seat: int, node: Node) -> None:
    card, player = node.picks[FETCHED], play.state.players[seat]
    if card in play.state.quan:
        play.state.quan.remove(card)
        player.quan.append(card)
        play.confide((seat,), "learn", {"card": card}, seat=seat)


SCRIPT_WORDS: Final = scenario_words(
    _gauge(GLORY, Phrase("{n} Glory", context="at least")),
    _gauge(CHI, Phrase("{n} Chi", context="at least")),
    _gauge(SUPPLIES, Phrase("{n} Supply", "{n} Supplies", context="at least")),
    _gauge(DAN, Phrase("{n} Dan", context="at least")),
    _gauge(FIGHTERS, Phrase("{n} fighter", "{n} fighters", context="at least")),
    _gauge(DISCIPLES, Phrase("{n} disciple", "{n} disciples", context="at least")),
    quantity(
        "villages",
        Phrase("{n} village", "{n} villages", context="at least"),
        99,
        lambda play, seat: play.state.villages.count(seat),
    ),
    quantity(
        "done",
        Phrase("{n} completed Mission", "{n} completed Missions"),
        99,
        lambda play, seat: len(play.state.players[seat].done),
    ),
    quantity(
        "score", Phrase("{n} point", "{n} points", context="at least"), 999, lambda play, seat: score(play.state, seat)
    ),
    about_seats("holds", Phrase("{who} the village {card}"), _holds, Ref("card", ("village",))),
    about_seats(
        "completed",
        Phrase("{who} completed {card}"),
        lambda play, seat, node: node.picks["card"] in play.state.players[seat].done,
        _MISSION,
    ),
    about_table(
        "failed", Phrase("{card} has failed"), lambda play, node: node.picks["card"] in play.state.failed, _MISSION
    ),
    *DAO_WORDS.only(*CHANGES, "take_village", "lose_village", "draw"),
    fetching("teach", Phrase("learn {card}"), TECHNIQUES, _teach),
)
