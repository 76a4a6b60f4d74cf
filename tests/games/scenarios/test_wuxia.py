import pytest

from qtgame.games.packs import Goal, Piece
from tests.games.scenarios.stage import Stage, at_least, event, faults_of, holds, term

TOLL, SUTRA, STORM, KNOCK = "toll-on-the-water", "the-sealed-sutra", "storm-the-monastery", "polite-knock"
ACTIVE = Piece("active", TOLL, 0)
RICH = {"chi": 9, "glory": 8, "supplies": 7, "dan": 2, "fighters": 4, "level2_disciples": 2, "level3_disciples": 1}
HOLDINGS = [Piece("village", "far-reeds", 0), Piece("done", SUTRA, 0)]


def test_everything_starts_where_it_is_put():
    stage = Stage(
        "wuxia",
        *[*HOLDINGS, Piece("hand", KNOCK, 0), Piece("hand", TOLL, 0), Piece("missions", "sound-the-alarm", 1)],
        *[Piece("deck", "pot-lid"), Piece("deck", "dawn-drill"), Piece("deck", "lantern-fair")],
        seats=[RICH | {"quan": 0, "missions": 0}, {"quan": 2, "missions": 3}],
        options={"monastery0": "snake"},
    )
    state, own = stage.state, stage.players[0]
    assert (own.chi, own.glory, own.supplies, own.dan, own.fighters, own.disciples) == (9, 8, 7, 2, 4, [1, 2, 2, 3])
    assert (own.faction, own.quan, own.missions, own.done) == ("snake", [KNOCK], [TOLL], [SUTRA])
    assert (stage.match.view(0).villages["far-reeds"], len(stage.players[1].quan)) == (0, 2)
    assert (state.quan[-1], state.dao[-2:]) == ("pot-lid", ["lantern-fair", "dawn-drill"])
    assert ([len(deck) for deck in state.decks], state.decks[1][-1]) == ([0, 5], "sound-the-alarm")
    assert stage.match.rules.is_capture(state.decks[1][0])


def test_further_copies_are_made_as_needed_and_every_deck_still_ends_in_a_capture_card():
    stage = Stage("wuxia", *[Piece("hand", KNOCK, 0)] * 5, *[Piece("hand", STORM, 1)] * 2, seats=[{}] * 4)
    assert (stage.count(KNOCK), stage.count(STORM) >= 2) == (5, True)
    assert all(stage.match.rules.is_capture(deck[0]) for deck in stage.state.decks)


@pytest.mark.parametrize("seat", [0, 1, 2])
@pytest.mark.parametrize("phase", ["mission", "monastery", "bidding"])
def test_it_starts_in_any_phase_with_any_seat(seat, phase):
    hands = [Piece("hand", TOLL, each) for each in range(3)]
    stage = Stage("wuxia", *hands, seats=[{}] * 3, figures={"phase": phase}, starter=seat)
    assert (stage.asked[0], stage.state.phase) == (seat, phase)


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_everyone_bids_whoever_starts_the_bidding(seat):
    hands = [Piece("hand", TOLL, each) for each in range(3)]
    stage = Stage("wuxia", *hands, seats=[{}] * 3, figures={"phase": "bidding"}, starter=seat, rounds=1).wait()
    assert stage.told("pass", "seat") == [seat, (seat + 1) % 3, (seat + 2) % 3]


def test_an_active_mission_with_no_rival_yet_starts_with_the_call_to_arms():
    stage = Stage("wuxia", ACTIVE)
    assert stage.match.view(0).scene.elements == {"c3": "el-well"}
    assert stage.wait_for(1, "ask.oppose").state.phase == "armies"


def test_a_battle_starts_as_it_is_laid_out():
    stage = Stage(
        "wuxia",
        Piece("active", TOLL, 0, figures={"round": 3}),
        *[Piece("fighter", "", 0, "b2"), Piece("fighter", "", 1, "d4"), Piece("element", "el-boulder", place="b3")],
        seats=[{}, {"out": 1}],
        starter=1,
    )
    scene = stage.match.view(0).scene
    assert (stage.asked, scene.round, scene.elements) == ((1, "ask.act"), 3, {"b3": "el-boulder", "c3": "el-well"})
    assert [(army.fighters, army.reserve) for army in scene.armies] == [(("b2",), 2), (("d4",), 1)]


def test_a_capture_is_turned_as_asked_and_has_the_defender_who_is_named():
    def scene(turn):
        seats = [{}, {"army": "opposes"}, {"army": "defends"}]
        return Stage("wuxia", Piece("active", STORM, 0, figures={"turn": turn}), seats=seats).match.view(0).scene

    assert (scene(0).defender, len({scene(turn).marked for turn in range(4)})) == (2, 4)


def test_fighters_that_are_on_the_scene_already_cannot_be_fielded_again():
    stage = Stage("wuxia", ACTIVE, Piece("fighter", "", 0, "a1"), seats=[{"fighters": 2}, {}])
    assert [option.args for option in stage.match.decision.options] == [(), (1,)]


def test_a_defender_stays_off_a_gate_that_an_attacker_stands_on():
    (gate,) = Stage("wuxia", Piece("active", STORM, 0)).match.view(0).scene.marked
    stage = Stage("wuxia", Piece("active", STORM, 0), Piece("fighter", "", 0, gate))
    stage.choose("storm", 1)
    assert [army.fighters for army in stage.match.view(0).scene.armies] == [(gate,), ()]


def test_fighters_lost_to_an_event_leave_the_battle_and_the_reserve_goes_first():
    fighters = [Piece("fighter", "", 1, cell) for cell in ("a1", "a3")]
    stage = Stage("wuxia", ACTIVE, *fighters, events=[event("start", term("lose_fighter", amount=2), seat=1)])
    army = stage.match.view(0).scene.armies[1]
    assert (army.fighters, army.reserve, army.flags) == (("a1",), 0, ())


COUNTS = {"chi": 9, "glory": 8, "supplies": 7, "dan": 2, "fighters": 4, "disciples": 4, "villages": 1, "done": 1}


@pytest.mark.parametrize("op", [*COUNTS, "score"])
def test_what_is_counted(op):
    n = COUNTS.get(op) or Stage("wuxia", *HOLDINGS, seats=[RICH, {}]).match.view(0).players[0].score
    assert [holds("wuxia", at_least(op, k), *HOLDINGS, seats=[RICH, {}]) for k in (n, n + 1)] == [True, False]


@pytest.mark.parametrize(("op", "card"), [("holds", "far-reeds"), ("completed", SUTRA)])
def test_conditions(op, card):
    assert [holds("wuxia", term(op, who=who, card=card), *HOLDINGS) for who in ("you", "a_rival")] == [True, False]


def test_a_goal_can_ask_whether_a_mission_has_failed():
    stage = Stage("wuxia", ACTIVE, seats=[{}, {"army": "opposes"}], goals=[Goal(False, [term("failed", card=TOLL)])])
    assert not stage.state.ending
    assert (stage.wait().state.ending, stage.state.failed) == ("defeat", [TOLL])


def test_an_event_teaches_a_quan_card_and_uses_the_verbs_of_cards():
    actions = term("teach", card=KNOCK), term("gain_chi", amount=99), term("lose_glory", amount=1)
    own = Stage("wuxia", seats=[{"quan": 0}, {}], events=[event("start", *actions)]).players[0]
    assert (own.quan, own.chi, own.glory) == ([KNOCK], 15, 1)


@pytest.mark.parametrize(
    ("pieces", "cause"),
    [
        ([ACTIVE, ACTIVE], "Only one Mission"),
        ([Piece("fighter", "", 0, "b2")], "no Scene"),
        ([ACTIVE, Piece("element", "el-cart", place="c3")], "Two pieces start on c3"),
        ([ACTIVE, *[Piece("fighter", "", 0, f"a{row}") for row in (1, 2, 3, 4)]], "too few fighters"),
        ([ACTIVE, *[Piece("element", "el-boulder", place=cell) for cell in ("b3", "d3", "c2", "c4")]], "shut it in"),
        ([Piece("missions", STORM, 0)] * 2, "only one Capture card"),
        ([Piece("village", "far-reeds", seat) for seat in (0, 1)], "laid out twice"),
    ],
)
def test_a_misplaced_piece_is_a_fault(pieces, cause):
    (fault,) = faults_of("wuxia", *pieces).values()
    assert cause in fault
