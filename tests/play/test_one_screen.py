from PySide6.QtCore import Qt

from qtgame.play.overlays import Cover
from qtgame.render.cards import CardFace
from tests.play.positions import TWO_PEOPLE, piece, position


def faces_up(user):
    return {each.face.name for each in user.table.stage.sprites.values() if isinstance(each.face, CardFace)}


def test_each_hand_is_seen_only_by_its_owner_behind_a_cover(user):
    user.sit_at(position(piece("anns-card", "hand"), piece("bens-card", "hand", seat=1), seats=TWO_PEOPLE))
    assert isinstance(user.match.overlay, Cover) and not faces_up(user)
    assert user.match.shown.decision is None and user.view.hand == ()

    user.then_settle(user.press, "reveal")
    assert faces_up(user) == {"anns-card"} and user.table.bar.sentence().startswith("Ann:")
    user.then_settle(user.key, Qt.Key.Key_Space)
    user.key(Qt.Key.Key_Space)
    assert isinstance(user.match.overlay, Cover) and not faces_up(user)

    user.then_settle(user.press, "reveal")
    assert faces_up(user) == {"bens-card"}
    user.then_settle(user.press, "main")
    assert "Ann draws from the common library." in user.log()

    user.then_settle(user.press, "reveal")
    drawn = user.view.hand[-1]
    assert f"Ann draws {drawn}." in user.log()
    user.then_settle(user.press, "main")
    user.then_settle(user.press, "reveal")
    assert drawn not in user.log() and drawn not in faces_up(user)


def test_a_strike_back_needs_no_cover_and_shows_neither_hand(user):
    attackers = piece("ram", "c4", attack=0), piece("goat", "d5", attack=0)
    user.sit_at(position(*attackers, piece("toad", "c5", seat=1), seats=TWO_PEOPLE, spare=2))
    user.then_settle(user.press, "reveal")
    assert len(faces_up(user)) == 2
    user.then_settle(user.press, "main")
    assert user.asked == "ask.strike_back" and user.table.bar.sentence().startswith("Ben:")
    assert user.match.overlay is None and not faces_up(user)


def test_handing_a_seat_to_a_bot_does_not_show_the_other_persons_hand(user):
    user.sit_at(position(piece("anns-card", "hand"), piece("bens-card", "hand", seat=1), seats=TWO_PEOPLE))
    user.then_settle(user.press, "reveal")
    user.then_settle(user.menu, "Let a bot play for Ann", "Normal bot")
    assert isinstance(user.match.overlay, Cover) and not faces_up(user)
    user.then_settle(user.press, "reveal")
    assert faces_up(user) == {"bens-card"}
