import pytest

from qtgame.games.wuxia.actions import refuse_card
from tests.games.wuxia.table import Table

pytestmark = pytest.mark.rule("W20")

AHEAD = "x/o"
TWO_AHEAD = "x/./o"
BESIDE = ".x./xox/.x."


@pytest.fixture
def wuxia():
    """A battle, with a fighter of seat 0 on c2."""
    wuxia = Table()
    wuxia.battle()
    wuxia.place("c2")
    return wuxia


def refusal(wuxia, name):
    message = refuse_card(wuxia.rules, wuxia.players[0], wuxia.state.scene, 0, name)
    return message and message.key


def test_a_pattern_is_seen_from_its_owners_edge():
    wuxia = Table(4)
    wuxia.battle()
    # Two ahead and one to the right of d4, from the south, the west, the north and the east.
    for seat, cell in enumerate(["e6", "f3", "c2", "b5"]):
        name = wuxia.give_quan("leap", ".x/../o.", seat=seat)
        wuxia.place("d4", seat=seat)
        assert wuxia.targets(name) == {cell}
        wuxia.choose("play", name, cell)
        wuxia.decline()


def test_a_card_costs_its_chi_and_an_action_and_stays_with_its_owner(wuxia):
    name = wuxia.give_quan("leap", TWO_AHEAD, cost=2)
    wuxia.choose("play", name, "c4")
    assert (wuxia.army().fighters, wuxia.each("chi")[0], wuxia.scene.actions) == (("c4",), 1, 1)
    wuxia.next_round()
    assert wuxia.view().quan == (name,)


def test_a_card_needs_its_chi_and_its_least_dan(wuxia):
    wuxia.set(chi=2, dan=2)
    fitting = wuxia.give_quan("leap", AHEAD, cost=2, dan=2)
    dear, advanced = wuxia.give_quan("leap", AHEAD, cost=3), wuxia.give_quan("leap", AHEAD, dan=3)
    assert wuxia.offers("play") == {(fitting, "c3")}
    assert [refusal(wuxia, name) for name in (fitting, dear, advanced)] == [None, "no.chi", "no.dan"]


def test_a_card_is_usable_once_in_each_battle_round(wuxia):
    name = wuxia.give_quan("leap", AHEAD)
    wuxia.choose("play", name, "c3")
    assert (wuxia.targets(name), refusal(wuxia, name)) == (set(), "no.used")
    wuxia.decline()
    wuxia.turn_of(0)
    assert wuxia.targets(name) == {"c4"}


def test_each_copy_of_a_card_has_its_own_use():
    wuxia = Table()
    wuxia.set(dan=3)
    name = wuxia.give_quan("leap", AHEAD, copies=2)
    wuxia.battle()
    wuxia.place("c1")
    wuxia.choose("play", name, "c2")
    wuxia.choose("play", name, "c3")
    assert (wuxia.asked, wuxia.targets(name)) == ((0, "ask.act"), set())


def test_when_two_fighters_could_play_a_card_the_player_picks_one(wuxia):
    name = wuxia.give_quan("leap", "x.x/.o.", cost=1)
    wuxia.place("a2")
    wuxia.choose("play", name, "b3")
    assert wuxia.offers("by") == {"a2", "c2"}
    wuxia.choose("by", "a2")
    assert (set(wuxia.army().fighters), wuxia.each("chi")[0], wuxia.scene.actions) == ({"b3", "c2"}, 2, 1)


def test_a_leap_clears_fighters_and_obstacles_but_needs_a_free_cell_on_the_scene():
    wuxia = Table()
    name = wuxia.give_quan("leap", "x.x.x/...../x.o.x/...../..x..")
    wuxia.battle(laid=["rock", "rock"])
    wuxia.choose("lay", "b3")
    wuxia.choose("lay", "d4")
    wuxia.place("b2")
    wuxia.place("c2", "d2", seat=1)
    assert wuxia.targets(name) == {"b4"}


@pytest.mark.rule("W21")
def test_a_strike_hits_an_enemy_on_its_pattern_with_its_power_and_the_striker_stays_put(wuxia):
    name = wuxia.give_quan("strike", "x.x/.../xo.", power=2)
    wuxia.set(1, dan=2)
    wuxia.place("b2")
    wuxia.place("d4", "d2", seat=1)
    assert wuxia.targets(name) == {"d4"}
    wuxia.choose("play", name, "d4")
    wuxia.decline()
    assert (wuxia.army(0).fighters, wuxia.army(1).fighters) == (("c2", "b2"), ("d2",))


@pytest.mark.parametrize(
    ("enemy", "power", "goal"), [("c3", 1, "c4"), ("c3", 2, "c5"), ("b2", 1, "a2"), ("d3", 1, "e4")]
)
def test_a_throw_moves_an_enemy_straight_away_from_the_thrower_and_no_guard_helps(wuxia, enemy, power, goal):
    name = wuxia.give_quan("throw", "xxx/xox", power=power)
    wuxia.give_quan("guard", seat=1, power=9)
    wuxia.place(enemy, seat=1)
    wuxia.choose("play", name, enemy)
    assert (wuxia.army(0).fighters, wuxia.army(1).fighters, wuxia.asked) == (("c2",), (goal,), (0, "ask.act"))


def test_an_enemy_in_neither_the_throwers_row_nor_column_is_thrown_diagonally(wuxia):
    name = wuxia.give_quan("throw", ".x/../o.")
    wuxia.place("d4", seat=1)
    wuxia.choose("play", name, "d4")
    assert wuxia.army(1).fighters == ("e5",)


def test_a_throw_passes_over_a_fighter(wuxia):
    name = wuxia.give_quan("throw", AHEAD, power=2)
    wuxia.place("c3", "c4", seat=1)
    wuxia.choose("play", name, "c3")
    assert set(wuxia.army(1).fighters) == {"c4", "c5"}


def test_nobody_is_thrown_off_the_scene_or_onto_a_fighter_and_friends_are_not_thrown(wuxia):
    name = wuxia.give_quan("throw", BESIDE)
    wuxia.place("b2")
    wuxia.place("c1", "d2", "e2", seat=1)
    assert (wuxia.targets(name), refusal(wuxia, name)) == (set(), "no.throw")


def strike_at_c3(wuxia, power=1):
    wuxia.place("c3", seat=1)
    wuxia.choose("play", wuxia.give_quan("strike", AHEAD, power=power), "c3")


@pytest.mark.rule("W21")
def test_a_guard_saves_the_fighter_for_chi_and_no_action(wuxia):
    guard = wuxia.give_quan("guard", seat=1, cost=2)
    strike_at_c3(wuxia)
    assert wuxia.asked == (1, "ask.guard")
    wuxia.choose("guard", guard)
    assert (wuxia.fighter_at("c3"), wuxia.each("chi")[1], wuxia.asked) == (1, 1, (0, "ask.act"))
    wuxia.turn_of(1)
    assert wuxia.scene.actions == 2


def test_a_player_may_keep_the_chi_and_lose_the_fighter(wuxia):
    wuxia.give_quan("guard", seat=1, cost=2)
    strike_at_c3(wuxia)
    wuxia.decline()
    assert (wuxia.fighter_at("c3"), wuxia.each("chi")[1]) == (None, 3)


@pytest.mark.rule("W21")
def test_only_a_guard_that_is_enough_by_itself_is_offered(wuxia):
    _, _, enough = (wuxia.give_quan("guard", seat=1, power=power) for power in (1, 2, 3))
    strike_at_c3(wuxia, power=3)
    assert wuxia.offers("guard") == {enough}


def test_a_guard_needs_its_chi_and_its_least_dan_too(wuxia):
    wuxia.give_quan("guard", seat=1, cost=4)
    wuxia.give_quan("guard", seat=1, dan=1)
    fitting = wuxia.give_quan("guard", seat=1, cost=3)
    strike_at_c3(wuxia)
    assert wuxia.offers("guard") == {fitting}


def test_a_guards_pattern_is_where_the_striker_must_stand(wuxia):
    front, _, _, anywhere = (wuxia.give_quan("guard", pattern, seat=1) for pattern in (AHEAD, "o/x", "xox", "o"))
    strike_at_c3(wuxia)
    assert wuxia.offers("guard") == {front, anywhere}


def test_a_guard_answers_one_strike_in_a_round(wuxia):
    guard = wuxia.give_quan("guard", seat=1)
    strike_at_c3(wuxia)
    wuxia.choose("guard", guard)
    wuxia.choose("blow", "c2", "c3")
    assert (wuxia.prompt, wuxia.offers("guard")) == ("ask.guard", set())


def test_a_guard_is_not_an_action_and_other_cards_are_not_guards(wuxia):
    guard = wuxia.give_quan("guard", BESIDE)
    wuxia.give_quan("strike", BESIDE, seat=1, power=9)
    wuxia.place("c3", seat=1)
    assert (wuxia.offers("play"), refusal(wuxia, guard)) == (set(), "no.guard_now")
    wuxia.choose("blow", "c2", "c3")
    assert (wuxia.prompt, wuxia.offers("guard")) == ("ask.guard", set())
