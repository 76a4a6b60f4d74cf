import pytest

from tests.games.wuxia.table import Table

pytestmark = pytest.mark.rule("W22")


@pytest.fixture
def wuxia():
    wuxia = Table()
    wuxia.battle()
    return wuxia


@pytest.mark.parametrize(
    ("cells", "flags"),
    [
        (("b2", "d2"), {"c2"}),
        (("a1", "a3"), {"a2"}),
        (("a2", "c2", "c4"), {"b2", "c3"}),
        (("b2", "c2"), set()),
        (("a2", "d2"), set()),
        (("b2", "d4"), set()),
        (("e1", "b2"), set()),
    ],
)
def test_a_flag_marks_the_one_cell_between_two_friends_in_a_row_or_column(wuxia, cells, flags):
    wuxia.place(*cells)
    assert wuxia.flags == dict.fromkeys(flags, 0)


def test_enemies_make_no_pair_and_no_flag_goes_on_a_fighter_or_an_obstacle():
    wuxia = Table()
    wuxia.battle(laid=["rock"])
    wuxia.choose("lay", "b2")
    wuxia.place("a2", "c2", "c4")
    wuxia.place("c3", "e4", seat=1)
    assert wuxia.flags == {}


def test_a_flag_goes_up_as_the_pair_forms_and_down_as_it_parts(wuxia):
    wuxia.place("b1")
    wuxia.choose("enter", "d1")
    assert (wuxia.flags, wuxia.told("flag", "cell", seat=1)) == ({"c1": 0}, ["c1"])
    wuxia.choose("step", "d1", "d2")
    assert (wuxia.flags, wuxia.told("flag_down", "cell", seat=1)) == ({}, ["c1"])


def test_a_rival_can_neither_step_nor_leap_nor_be_thrown_onto_a_flag(wuxia):
    throw, leap = wuxia.give_quan("throw", "o/x"), wuxia.give_quan("leap", "x/o", seat=1)
    wuxia.place("b2", "d2", "c4")
    wuxia.place("c3", seat=1)
    assert wuxia.targets(throw) == set()
    wuxia.turn_of(1)
    assert ({goal for _, goal in wuxia.offers("step")}, wuxia.targets(leap)) == ({"b3", "d3"}, set())


def test_a_friend_may_step_in_and_the_flag_goes(wuxia):
    wuxia.place("b2", "d2", "c1")
    wuxia.choose("step", "c1", "c2")
    assert (wuxia.fighter_at("c2"), wuxia.flags) == (0, {})


@pytest.mark.parametrize("kind", ["strike", "throw"])
def test_knocking_out_or_throwing_one_of_a_pair_opens_the_cell(wuxia, kind):
    name = wuxia.give_quan(kind, "x/o")
    wuxia.place("b2", "c2")
    wuxia.place("b3", "d3", seat=1)
    wuxia.choose("play", name, "b3")
    wuxia.turn_of(0)
    assert wuxia.flags == {}
    assert ("c2", "c3") in wuxia.offers("step")


def test_an_earlier_flag_beats_a_later_one_which_goes_up_when_the_first_pair_parts(wuxia):
    wuxia.place("b3", "d3", seat=1)
    wuxia.place("c4", "c1")
    wuxia.choose("step", "c1", "c2")
    assert wuxia.flags == {"c3": 1}
    wuxia.turn_of(1)
    wuxia.choose("step", "b3", "a3")
    assert wuxia.flags == {"c3": 0}


@pytest.mark.parametrize("mover", [0, 1])
def test_when_two_pairs_gain_a_cell_at_once_the_flag_is_the_movers(mover):
    wuxia = Table(4)
    wuxia.battle(rivals=[1, 2])
    wuxia.place("d4", seat=2)
    wuxia.place("c4", "e4", seat=mover)
    wuxia.place("d3", "d5", seat=1 - mover)
    wuxia.turn_of(mover)
    wuxia.choose("blow", "c4", "d4")
    wuxia.decline()
    assert wuxia.flags == {"d4": mover}


@pytest.mark.rule("W13")
def test_early_fighters_start_the_battle_with_their_flag_up():
    wuxia = Table()
    wuxia.activate()
    wuxia.choose("field", 2)
    wuxia.choose("station", "b4")
    wuxia.choose("station", "d4")
    wuxia.choose("send")
    assert (wuxia.prompt, wuxia.flags) == ("ask.act", {"c4": 0})


@pytest.mark.rule("W24")
def test_a_pair_holds_the_element_under_its_flag(wuxia):
    name = wuxia.scene.mission
    wuxia.element_gives("well", gain_chi=2)
    wuxia.place("b3", "d3")
    wuxia.end_battle()
    assert (wuxia.each("done")[0], wuxia.each("chi")) == ((name,), [5, 3])
