import pytest

from tests.games.wuxia.table import Table

pytestmark = pytest.mark.rule("W11")


def bidding(*chi, **options):
    wuxia = Table(len(chi), **options)
    for seat, amount in enumerate(chi):
        wuxia.set(seat, chi=amount)
    wuxia.skip_to("ask.bid")
    return wuxia


def test_a_bid_tops_the_last_by_at_least_one_and_goes_up_to_all_of_a_players_chi():
    wuxia = bidding(3, 6)
    assert wuxia.offers("bid") == {1, 2, 3}
    wuxia.choose("bid", 3)
    assert wuxia.offers("bid") == {4, 5, 6}


@pytest.mark.rule("W13")
def test_every_bid_is_paid_at_once_and_the_outbid_get_nothing_back():
    wuxia = bidding(9, 9, 9)
    wuxia.choose("bid", 2)
    assert wuxia.each("chi") == [7, 9, 9]
    wuxia.choose("bid", 5)
    wuxia.decline()
    assert (wuxia.asked, wuxia.each("paid")) == ((1, "ask.activate"), [2, 5, 0])
    wuxia.next_round()
    assert wuxia.each("chi") == [7, 4, 9]


@pytest.mark.rule("W13")
def test_bidding_goes_round_once_so_the_last_player_has_the_last_word():
    wuxia = bidding(15, 15, 15)
    wuxia.choose("bid", 1)
    wuxia.decline()
    wuxia.choose("bid", 2)
    assert wuxia.asked == (2, "ask.activate")


def test_a_player_who_cannot_top_the_bid_passes_unasked():
    wuxia = bidding(5, 4, 5)
    wuxia.choose("bid", 4)
    assert (wuxia.asked, wuxia.each("passed")) == ((2, "ask.raise"), [False, True, False])


def test_a_player_with_no_mission_must_pass(wuxia):
    wuxia.skip_to("ask.action")
    wuxia.set(0, missions=[], chi=15)
    wuxia.skip_to("ask.bid")
    assert (wuxia.decision.seat, wuxia.each("passed")) == (1, [True, False])


def test_open_bidding_goes_on_until_one_is_left_and_each_raise_is_paid_in_full():
    wuxia = bidding(15, 15, open_bidding=True)
    for bid in (1, 2, 3, 4, 5):
        wuxia.choose("bid", bid)
    assert wuxia.asked == (1, "ask.raise")
    wuxia.decline()
    assert (wuxia.asked, wuxia.each("paid"), wuxia.each("chi")) == ((0, "ask.activate"), [9, 6], [6, 9])


def test_in_open_bidding_a_pass_is_final():
    wuxia = bidding(15, 15, 15, open_bidding=True)
    wuxia.decline()
    wuxia.choose("bid", 1)
    wuxia.choose("bid", 2)
    assert wuxia.asked == (1, "ask.raise")
    wuxia.decline()
    assert wuxia.asked == (2, "ask.activate")


def test_in_open_bidding_chi_already_paid_does_not_count_towards_a_raise():
    wuxia = bidding(6, 6, open_bidding=True)
    wuxia.choose("bid", 2)
    wuxia.choose("bid", 4)
    assert wuxia.asked == (1, "ask.activate")


@pytest.mark.rule("W12")
def test_in_open_bidding_the_last_player_left_must_still_bid_or_pass():
    wuxia = bidding(3, 3, open_bidding=True)
    wuxia.decline()
    assert wuxia.asked == (1, "ask.bid")
    wuxia.decline()
    assert wuxia.asked == (1, "ask.draw")
