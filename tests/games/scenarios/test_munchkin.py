import pytest

from qtgame.games.packs import Piece
from tests.games.scenarios.stage import Stage, at_least, event, holds, term

CONE, FLAPS, MONSTER = "cone-of-authority", "battle-earflaps", "sock-eater"
BARE = {"doors": 0, "treasures": 0}


def in_play(card, use="worn"):
    return Piece("in_play", card, 0, figures={"use": use})


def test_everything_starts_where_it_is_put():
    stage = Stage(
        "munchkin",
        *[Piece("hand", MONSTER, 0), in_play("elf"), in_play(CONE), in_play(FLAPS, "carried")],
        *[Piece("discards", "wizard"), Piece("discards", "thief")],
        seats=[BARE | {"level": 7}, {"doors": 2, "treasures": 1}],
    )
    view = stage.match.view(0)
    assert (view.hand, view.top_discards, view.players[1].backs) == ((MONSTER,), ("wizard", ""), (2, 1))
    worn = [(each.card, each.equipped) for each in view.players[0].things]
    assert (worn, view.players[0].strength) == ([("elf", False), (CONE, True), (FLAPS, False)], 8)


def test_items_go_to_a_hireling_or_under_a_cheat_card_and_what_cannot_be_in_play_goes_to_the_hand():
    helpers = in_play("little-brother"), in_play("note-from-home"), in_play("side-job")
    items = in_play(CONE), in_play(FLAPS, "stowed"), in_play(FLAPS, "cheated"), in_play(FLAPS)
    view = Stage("munchkin", *helpers, *items, seats=[BARE, BARE]).match.view(0)
    assert (view.players[0].strength, view.hand) == (1 + 1 + 2 + 2, ("side-job",))


def test_stacked_cards_are_on_top_of_their_own_decks_in_more_copies_than_are_printed():
    stage = Stage("munchkin", *[Piece("deck", card) for card in (MONSTER, CONE, "elf", CONE, CONE)])
    assert (stage.state.decks[0][-2:], stage.state.decks[1][-3:], stage.count(CONE)) == (
        ["elf", MONSTER],
        [CONE] * 3,
        3,
    )
    assert stage.wait_for(0, "ask.fight").state.fight.foes[0].card == MONSTER


@pytest.mark.parametrize("seat", [0, 1, 2])
@pytest.mark.parametrize(
    ("phase", "prompt"), [("arrange", "ask.start"), ("kick", "ask.trouble"), ("charity", "ask.end")]
)
def test_it_starts_in_any_phase_of_any_turn(seat, phase, prompt):
    stage = Stage("munchkin", seats=[BARE] * 3, figures={"phase": phase}, starter=seat)
    stage.wait(lambda: stage.asked[0] == seat)
    assert (stage.asked, stage.state.active, stage.state.round) == ((seat, prompt), seat, 1)


def test_one_who_has_died_is_dealt_a_new_hand_on_their_turn():
    stage = Stage("munchkin", seats=[BARE, BARE | {"returning": "yes"}], figures={"phase": "charity"})
    assert stage.players[1].hand == []
    assert len(stage.wait_for(1, "ask.start").players[1].hand) == 8


@pytest.mark.parametrize(("op", "n"), [("level", 4), ("strength", 6), ("cards", 1)])
def test_what_is_counted(op, n):
    pieces, seats = (in_play(FLAPS), Piece("hand", CONE, 0)), [BARE | {"level": 4}, {}]
    assert [holds("munchkin", at_least(op, k), *pieces, seats=seats) for k in (n, n + 1)] == [True, False]


@pytest.mark.parametrize(("op", "answers"), [("owns", [True, False]), ("lacks", [False, True])])
def test_only_a_card_in_play_is_owned(op, answers):
    pieces = in_play(FLAPS), Piece("hand", CONE, 0)
    assert [holds("munchkin", term(op, who="you", card=card), *pieces) for card in (FLAPS, CONE)] == answers


def test_an_event_fetches_a_card_from_the_deck_or_the_discards_and_stacks_another():
    actions = term("fetch", card=CONE), term("fetch", card=FLAPS), term("stack", card=MONSTER)
    stage = Stage("munchkin", Piece("discards", CONE), seats=[BARE, {}], events=[event("start", *actions)])
    assert (stage.players[0].hand, stage.state.decks[0][-1]) == ([CONE, FLAPS], MONSTER)


def test_an_event_uses_the_verbs_of_cards_on_its_own_seat():
    actions = term("gain_levels", amount=20), term("draw_doors", amount=2), term("draw_treasures", amount=1)
    view = (
        Stage("munchkin", seats=[BARE, BARE], events=[event("start", *actions, seat=1)])
        .wait_for(0, "ask.start")
        .match.view(0)
    )
    assert [(each.level, each.backs) for each in view.players] == [(1, (0, 0)), (9, (2, 1))]
