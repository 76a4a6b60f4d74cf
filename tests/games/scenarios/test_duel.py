import pytest

from qtgame.games.packs import Piece
from tests.games.scenarios.stage import Stage, at_least, event, faults_of, holds, term

RECRUIT, DONKEY, TADPOLE = "woolly-recruit", "stubborn-donkey", "eager-tadpole"
SIDES = {"faction0": "mountains", "faction1": "swamp"}
BUYING = {"figures": {"phase": "buy"}, "options": SIDES}
ARMIES = [Piece("unit", DONKEY, 0, "c3", {"damage": 2}), Piece("unit", DONKEY, 1, "f6"), Piece("collector", place="b0")]


def test_everything_starts_where_it_is_put():
    marks = {"damage": 2, "sick": "yes", "moved": "yes", "struck": "yes", "stunned": 1}
    stage = Stage(
        "duel",
        Piece("unit", DONKEY, 1, "c5", marks | {"attack": 4, "health": 3, "evasion": 2, "move": 1}),
        Piece("collector", place="b7", figures={"damage": 1}),
        Piece("hand", RECRUIT, 0),
        seats=[{"health": 9, "babos": 14, "opened": 3, "dealt": 2}, {"dealt": 0}],
        **BUYING,
    )
    (unit,), (own, rival) = stage.match.view(0).units, stage.players
    assert (unit.card, unit.seat, unit.cell, unit.health, unit.boosts) == (DONKEY, 1, "c5", 7, (4, 3, 2, 1))
    assert (unit.sick, unit.moved, unit.struck, unit.stunned) == (True, True, True, 1)
    assert (own.faction, own.health, own.babos, own.opened) == ("mountains", 9, 14, 3)
    assert (own.hand[0], len(own.hand), rival.hand, rival.collectors[:3]) == (RECRUIT, 3, [], [0, 2, 0])


def test_stacked_cards_are_drawn_in_order():
    stacked = Piece("deck", DONKEY, 0), Piece("deck", RECRUIT, 0)
    stage = Stage("duel", *stacked, seats=[{"dealt": 0}, {}], rounds=3).wait()
    assert stage.players[0].hand == [DONKEY, RECRUIT]


def test_laid_cards_come_out_of_the_deck_and_further_copies_are_made_as_needed():
    def copies(laid):
        return Stage("duel", *[Piece("hand", RECRUIT, 0)] * laid, options=SIDES).count(f"0:{RECRUIT}")

    assert (copies(2), copies(9)) == (copies(0), 9)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("phase", "prompt", "babos"), [("draw", "buy", 2), ("buy", "buy", 0), ("move", "move", 0)])
def test_it_starts_in_any_phase_of_either_turn(seat, phase, prompt, babos):
    stage = Stage("duel", *ARMIES[:2], figures={"phase": phase}, starter=seat)
    assert (stage.asked, stage.players[seat].babos) == ((seat, f"ask.{prompt}"), babos)


@pytest.mark.parametrize("seat", [0, 1])
def test_it_can_start_with_the_strikes(seat):
    foes = Piece("unit", DONKEY, 0, "c3"), Piece("unit", DONKEY, 1, "c4")
    stage = Stage("duel", *foes, figures={"phase": "strike"}, starter=seat)
    assert (stage.asked[0], stage.state.phase) == (seat, "strike")


@pytest.mark.parametrize(("op", "n"), [("units", 1), ("health", 9), ("babos", 4), ("collectors", 1), ("libraries", 2)])
def test_what_is_counted(op, n):
    seats = [{"health": 9, "babos": 4, "opened": 2}, {}]
    assert [holds("duel", at_least(op, k), *ARMIES, seats=seats, **BUYING) for k in (n, n + 1)] == [True, False]


@pytest.mark.parametrize(
    ("op", "true", "false"),
    [
        ("fields", {"card": DONKEY}, {"card": RECRUIT}),
        ("lacks", {"card": RECRUIT}, {"card": DONKEY}),
        ("in_row", {"row": 3}, {"row": 6}),
    ],
)
def test_conditions(op, true, false):
    assert [holds("duel", term(op, who="you", **blanks), *ARMIES) for blanks in (true, false)] == [True, False]


def opened_by(*actions):
    return Stage("duel", *ARMIES, events=[event("start", *actions)], seats=[{"dealt": 0}, {}], **BUYING)


def test_a_summoned_unit_takes_its_cell_or_the_nearest_free_one():
    summon = term("summon", card=TADPOLE, column=5, row=2)
    first, second = [unit.cell for unit in opened_by(summon, summon).match.view(0).units if unit.card == TADPOLE]
    assert first == "e2" and second in ("e1", "d2", "f2", "e3", "d1")


def test_a_card_is_fetched_even_from_another_faction():
    assert opened_by(term("fetch", card=TADPOLE)).players[0].hand == [TADPOLE]


@pytest.mark.parametrize("mode", ["each", "random"])
@pytest.mark.parametrize(("side", "damage"), [("friend", [3, 0]), ("enemy", [2, 1])])
def test_an_event_picks_units_by_side(mode, side, damage):
    stage = opened_by(term("damage", amount=1, target=f"{mode}_{side}"))
    assert [unit.damage for unit in stage.state.units] == damage


@pytest.mark.parametrize(
    ("piece", "cause"),
    [
        (Piece("unit", RECRUIT, 1, "c3"), "Two pieces start on c3"),
        (Piece("unit", RECRUIT, 0, "z9"), "can't be on “z9”"),
        (Piece("unit", RECRUIT, 0, "a1", {"damage": 2}), "starts with no health"),
        (Piece("hand", RECRUIT), "has no seat"),
        (Piece("collector", RECRUIT, place="a0"), "can't have a card"),
        (Piece("attic", RECRUIT), "can't be “attic”"),
    ],
)
def test_a_misplaced_piece_is_a_fault(piece, cause):
    assert cause in faults_of("duel", *ARMIES, piece)["piece3"]
