"""Every term that a designer can put on a card of Wuxia does what it says."""

import random
from dataclasses import replace

import pytest

from qtgame.effects.terms import AMOUNT, DO, IF, WHEN
from qtgame.engine.words import ENGLISH
from qtgame.games.packs import Content
from qtgame.games.wuxia.game import WUXIA
from qtgame.games.wuxia.vocabulary import DAO_WORDS
from tests.conformance.checks import check_random_game
from tests.games.wuxia.table import Table, ability, pack_of, quan, stock

START = {"chi": 4, "glory": 9, "supplies": 7, "dan": 5, "disciples": 2, "fighters": 6, "villages": 3, "quan": 0}
VERBS = {
    **{f"gain_{gauge}": (gauge, 2) for gauge in ("chi", "glory", "supplies", "dan")},
    **{f"lose_{gauge}": (gauge, -2) for gauge in ("chi", "glory", "supplies", "dan")},
    "gain_disciple": ("disciples", 2),
    "lose_disciple": ("disciples", -2),
    "lose_fighter": ("fighters", -2),
    "take_village": ("villages", 2),
    "lose_village": ("villages", -2),
    "draw": ("quan", 2),
}
COUNTED = [figure for figure in START if figure != "quan"]
MULTIPLYING = ["dan", "disciples", "fighters", "villages"]


def after(*abilities):
    """The figures of a monastery that stood at START, once it has drawn a Dao card with these abilities."""
    wuxia = Table()
    wuxia.set(chi=4, glory=9, supplies=7, dan=5, disciples=[1, 2], fighters=6)
    wuxia.give_villages("v11", "v12", "v13")
    wuxia.follow_dao(*abilities)
    wuxia.skip_to("ask.action", 1)
    player = wuxia.view().players[0]
    sizes = {"disciples": len(player.disciples), "villages": len(wuxia.villages_of(0)), "quan": player.quan_size}
    return {figure: sizes[figure] if figure in sizes else getattr(player, figure) for figure in START}


def test_the_tests_here_cover_the_whole_vocabulary():
    assert set(DAO_WORDS.of(DO)) == set(VERBS)
    assert set(DAO_WORDS.of(IF)) == {f"{figure}_at_{end}" for figure in COUNTED for end in ("least", "most")}
    assert set(DAO_WORDS.of(AMOUNT)) == {"number", *[f"per_{figure}" for figure in MULTIPLYING]}


@pytest.mark.parametrize("verb", VERBS)
def test_a_verb_moves_its_own_figure_and_no_other(verb):
    figure, change = VERBS[verb]
    assert after(ability("drawn", **{verb: 2})) == START | {figure: START[figure] + change}


@pytest.mark.parametrize("figure", COUNTED)
@pytest.mark.parametrize(("end", "past"), [("least", 1), ("most", -1)])
def test_a_condition_holds_up_to_its_bound(figure, end, past):
    def drawn(bound):
        return after(ability("drawn", [{"op": f"{figure}_at_{end}", "n": bound}], draw=1))["quan"]

    assert (drawn(START[figure]), drawn(START[figure] + past)) == (1, 0)


@pytest.mark.parametrize("figure", MULTIPLYING)
def test_an_amount_multiplies_by_its_figure(figure):
    glory = after(ability("drawn", gain_glory={"op": f"per_{figure}", "n": 2}))["glory"]
    assert glory == START["glory"] + 2 * START[figure]


def any_abilities(chance, vocabulary):
    def amount():
        return {"op": chance.choice(list(vocabulary.of(AMOUNT))), "n": chance.randint(1, 2)}

    def conditions():
        return [{"op": chance.choice(list(vocabulary.of(IF))), "n": chance.randint(0, 8)}] * chance.randint(0, 1)

    return [
        ability(when, conditions(), **{verb: amount() for verb in chance.sample(list(VERBS), 2)})
        for when in vocabulary.of(WHEN)
    ]


def any_quan(chance, name):
    cells = chance.choices("x.", k=25)
    cells[11:13] = "xo"
    pattern = "/".join("".join(cells[start : start + 5]) for start in range(0, 25, 5))
    kind = chance.choice(["strike", "leap", "throw", "guard"])
    return quan(name, kind, pattern, copies=2, cost=chance.randint(0, 1), power=chance.randint(1, 3))


def any_card(chance, card):
    if card.kind == "guard":
        return any_quan(chance, card.id)
    card = replace(card, abilities=any_abilities(chance, WUXIA.kinds[card.kind].vocabulary))
    return replace(card, laid=["rock", "shrine", "rock"]) if card.kind == "mission" else card


@pytest.mark.parametrize("seed", range(6))
def test_a_pack_of_random_cards_is_worded_in_whole_sentences_and_its_game_conforms(seed):
    chance, players = random.Random(seed), 2 + seed % 3
    content = Content([pack_of([any_card(chance, card) for card in stock(players)])])
    for card in content.cards.values():
        text = WUXIA.rules_text(card, content, ENGLISH)
        assert text.endswith(".") and not text[0].islower() and not set(text) & set("{}_|")
    rules, _ = WUXIA.rules(content, players, {"short": True})
    check_random_game(WUXIA, rules, frozenset(content.cards), seed)
