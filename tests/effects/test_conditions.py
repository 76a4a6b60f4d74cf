"""Conditions, and the amounts that count the same things."""

import pytest

from tests.games.duel.table import Table, ability, term

STING = term("hurt_opponent", amount=1)


@pytest.fixture
def crowd(duel):
    """Seen from d2, everything that can be counted has its own number, which the opponent's doesn't share."""
    duel.players[0].collectors[:4] = [3, 3, 1, 3]
    duel.players[0].opened, duel.players[0].health = 5, 17
    for cell in ("d1", "c1", "d4"):
        duel.place(cell)
    for cell in ("c2", "d3", "e3", "f2"):
        duel.place(cell, seat=1)
    return duel


def holds(duel, *conditions, at="d2"):
    before = duel.players[1].health
    duel.cast(STING, only_if=conditions, at=at)
    return duel.players[1].health < before


@pytest.mark.parametrize("offset", [-1, 0, 1])
@pytest.mark.parametrize(
    ("op", "count"),
    [
        ("collectors_at_least", 4),
        ("collectors_at_most", 4),
        ("libraries_at_least", 5),
        ("libraries_at_most", 5),
        ("adjacent_friends_at_least", 1),
        ("adjacent_friends_at_most", 1),
        ("adjacent_enemies_at_least", 2),
        ("adjacent_enemies_at_most", 2),
        ("health_at_least", 17),
        ("health_at_most", 17),
    ],
)
def test_a_bound_includes_its_own_number(crowd, op, count, offset):
    assert holds(crowd, term(op, n=count + offset)) == (offset <= 0 if op.endswith("least") else offset >= 0)


@pytest.mark.parametrize(
    ("op", "count"),
    [
        ("number", 1),
        ("per_collectors", 4),
        ("per_libraries", 5),
        ("per_adjacent_friends", 1),
        ("per_adjacent_enemies", 2),
    ],
)
def test_an_amount_is_its_number_times_what_it_counts(crowd, op, count):
    crowd.cast(term("hurt_opponent", amount=term(op, n=3)))
    assert crowd.players[1].health == 25 - 3 * count


def test_an_amount_of_nothing_does_nothing_and_asks_nothing(duel):
    duel.place("h6", seat=1)
    duel.cast(term("damage", amount=term("per_collectors", n=2), target=term("chosen_enemy", where="anywhere")))
    assert (duel.prompt, duel.told("damage", "n")) == ("ask.buy", [])


def test_an_auras_amount_is_counted_afresh(duel):
    pack_hunter = term("raise", amount=term("per_adjacent_friends", n=2), figure="attack", target="self")
    wolf = duel.place("b1", ability("always", pack_hunter), attack=1)
    assert wolf.attack == 1
    duel.summon("a1")
    duel.summon("c1")
    assert wolf.attack == 5


@pytest.mark.parametrize(("roll", "expected"), [(3, False), (4, True), (6, True)])
def test_roll_needs_its_number_or_more(duel, roll, expected):
    duel.load_dice(roll)
    assert holds(duel, term("roll", least=4)) == expected
    assert duel.told("lucky" if expected else "unlucky", "roll") == [roll]


@pytest.mark.parametrize(("damage", "health"), [(0, 25), (1, 24)])
def test_wounded_means_that_the_unit_has_damage(duel, damage, health):
    duel.place("a6", ability("turn_start", STING, only_if=["wounded"]), seat=1, damage=damage)
    duel.end_turn()
    assert duel.players[0].health == health


@pytest.mark.parametrize("op", ["in_own_half", "in_enemy_half"])
@pytest.mark.parametrize(
    ("seat", "cell", "at_home"), [(0, "a3", True), (0, "a4", False), (1, "a4", True), (1, "a3", False)]
)
def test_the_halves_meet_between_rows_3_and_4(op, seat, cell, at_home):
    duel = Table(first=1 - seat)
    duel.place(cell, ability("turn_start", STING, only_if=[op]), seat=seat)
    duel.end_turn()
    assert (duel.players[1 - seat].health == 24) == (at_home == (op == "in_own_half"))


@pytest.mark.parametrize(("health", "libraries", "expected"), [(25, 1, True), (26, 1, False), (25, 2, False)])
def test_every_condition_must_hold(duel, health, libraries, expected):
    assert holds(duel, term("health_at_least", n=health), term("libraries_at_least", n=libraries)) == expected


def test_a_condition_is_checked_once_for_all_of_the_ability(duel):
    duel.cast(term("hurt_owner", amount=5), STING, only_if=[term("health_at_least", n=25)])
    assert [player.health for player in duel.players] == [20, 24]


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("seat", [0, 1])
def test_went_second_holds_all_game_for_the_seat_that_did_not_start(first, seat):
    duel = Table(first=first)
    duel.place("d3", ability("turn_start", STING, only_if=["went_second"]), seat=seat, attack=0)
    for _ in range(4):
        duel.end_turn()
    assert duel.players[1 - seat].health == (25 if seat == first else 23)
