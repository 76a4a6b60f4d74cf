from PySide6.QtTest import QTest

from tests.play.user import LEFT


def held(user, card):
    return "hand", user.view.hand.index(card)


def laid(user, card):
    return "thing", next(thing.id for player in user.view.players for thing in player.things if thing.card == card)


def equipped(user, seat=0):
    return {thing.card for thing in user.view.players[seat].things if thing.equipped}


def sums(user):
    """The two totals of the fight, as drawn."""
    return tuple(user.table.stage.sprites["side", side].face.total for side in ("players", "monsters"))


def tick(user, shelf, card):
    buttons = user.find(shelf).cards.values()
    QTest.mouseClick(next(each for each in buttons if each.accessibleName() == card), LEFT)
