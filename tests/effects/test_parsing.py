import pytest

from qtgame.effects.parsing import parse_ability
from qtgame.engine.errors import BadSetup
from qtgame.games.duel.vocabulary import VOCABULARY
from tests.games.duel.table import ability, card, rules_for, stock, term

GAIN = term("gain", amount=1)
INCOME = term("income", amount=1)


def stun(target):
    return term("stun", target=target)


def armour(target):
    return term("armour", amount=1, target=target)


REFUSALS = {
    "not an object": ("gain 1", "must have “when” and “do”"),
    "no moment": ({"do": [GAIN]}, "“when” can't be"),
    "unknown moment": (ability("at_dawn", GAIN), "“when” can't be “at_dawn”. Choose from: played, always"),
    "unknown field": ({**ability("played", GAIN), "script": "x"}, "Unknown field “script”"),
    "no actions": (ability("played"), "“do” must be a list of 1 to 8"),
    "too many actions": (ability("played", *[GAIN] * 9), "“do” must be a list of 1 to 8"),
    "actions not in a list": ({"when": "played", "do": GAIN}, "“do” must be a list"),
    "conditions not in a list": ({"when": "played", "if": "wounded", "do": [GAIN]}, "“if” must be a list of 0 to 8"),
    "unknown verb": (ability("played", term("explode")), "“do” can't be “explode”"),
    "verb that is a list": (ability("played", ["gain"]), "“do” can't be"),
    "condition as a verb": (ability("played", "wounded"), "“do” can't be “wounded”"),
    "missing blank": (ability("played", term("damage", amount=1)), "“damage” needs “target”"),
    "extra blank": (ability("played", term("gain", amount=1, target="self")), "Unknown field “target”"),
    "amount of 0": (ability("played", term("gain", amount=0)), "“amount” must be a whole number from 1 to 99, not “0”"),
    "amount of 100": (ability("played", term("gain", amount=100)), "not “100”"),
    "fraction": (ability("played", term("gain", amount=1.5)), "not “1.5”"),
    "flag as a number": (ability("played", term("gain", amount=True)), "not “True”"),
    "unknown amount": (ability("played", term("gain", amount="lots")), "“amount” can't be “lots”"),
    "impossible roll": (ability("played", GAIN, only_if=[term("roll", least=7)]), "“least” must be a whole number"),
    "unknown area": (ability("played", stun(term("each_enemy", where="moon"))), "“where” can't be “moon”"),
    "selector with no area": (ability("played", stun("each_enemy")), "“each_enemy” needs “where”"),
    "weakened health": (
        ability("played", term("weaken", amount=1, figure="health", target="self")),
        "“figure” can't be “health”",
    ),
    "verb in an aura": (ability("always", GAIN), "“do” can't be “gain”"),
    "modifier on play": (ability("played", INCOME), "“do” can't be “income”"),
    "roll in an aura": (ability("always", INCOME, only_if=[term("roll", least=4)]), "“if” can't be “roll”"),
    "choice in an aura": (ability("always", armour(term("chosen_friend", where="row"))), "can't be “chosen_friend”"),
    "chance in an aura": (ability("always", armour(term("random_friend", where="row"))), "can't be “random_friend”"),
    "other with no strike": (ability("played", stun("other")), "“target” can't be “other”"),
    "self after death": (ability("dies", stun("self")), "“target” can't be “self”"),
    "wounded after death": (ability("dies", GAIN, only_if=["wounded"]), "“if” can't be “wounded”"),
}


@pytest.mark.parametrize(("data", "cause"), REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(BadSetup) as refusal:
        parse_ability(data, VOCABULARY)
    assert cause in str(refusal.value)


def test_a_refusal_offers_only_what_fits_the_moment():
    with pytest.raises(BadSetup, match=r"Choose from: raise, lower, armour, income\.$"):
        parse_ability(ability("always", GAIN), VOCABULARY)


def test_a_game_with_a_bad_ability_is_refused_by_the_cards_name():
    with pytest.raises(BadSetup, match="Card “bomb”: “do” can't be “explode”"):
        rules_for([*stock(), card("bomb", ability("played", "explode"))])


@pytest.mark.parametrize(
    ("amount", "target"), [(3, "self"), (term("number", n=3), term("self"))], ids=["short", "long"]
)
def test_short_and_long_forms_mean_the_same(amount, target):
    parsed = parse_ability({"when": "played", "do": [term("heal", amount=amount, target=target)]}, VOCABULARY)
    (heal,) = parsed.actions
    assert (parsed.when.op, parsed.conditions, heal.term.op) == ("played", (), "heal")
    assert (heal.nodes["amount"].term.op, heal.nodes["amount"].numbers) == ("number", {"n": 3})
    assert heal.nodes["target"].term.op == "self"
