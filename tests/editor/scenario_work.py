"""What a designer does on the page of scenarios."""

from PySide6.QtTest import QTest

from editor.scenarios.arranging import Thing
from qtgame.effects.terms import AMOUNT, DO, IF, WHEN, Number, Slot
from qtgame.effects.writing import spelled_out
from qtgame.games.scenarios.terms import GOAL
from tests.play.user import LEFT


def start(designer, game):
    """A new scenario in a new expansion, open at its story."""
    designer.press(f"expand-{game}")
    designer.open("scenarios")
    designer.press("new")


def fill(designer, name, value):
    (designer.type if isinstance(value, int) else designer.choose)(name, value)


# The table


def spot(designer, zone, place="", seat=-1, card=""):
    """The table, and the middle of its largest site of this sort."""
    designer.settle()
    board = designer.find("board")
    sites = [site for site in board.sites if (site.zone, site.place, site.card) == (zone, place, card)]
    sites = [site for site in sites if site.seat == seat] or [site for site in sites if site.seat < 0]
    assert sites, f"the table has no site for {zone} {place} {card}"
    box = max(sites, key=lambda site: site.box.width() * site.box.height()).box
    return board.viewport(), board.mapFromScene(box.center())


def entry(designer, thing):
    """The palette, and the middle of this entry."""
    palette = designer.find("things")
    item = palette.item([each.value for each in palette.entries].index(thing))
    palette.scrollToItem(item)
    return palette.viewport(), palette.visualItemRect(item).center()


def drop(designer, card, zone, place="", seat=-1):
    """With no card, it is the zone's token."""
    target = spot(designer, zone, place, seat)
    designer.drag(*entry(designer, Thing(card) if card else Thing(zone=zone)), *target)


def double_click(widget, point):
    QTest.mouseDClick(widget, LEFT, pos=point)


def lay(designer, piece):
    if piece.seat >= 0:
        designer.find("for-seat").setCurrentIndex(piece.seat)
    drop(designer, piece.card, piece.zone, piece.place, piece.seat)
    for name, value in piece.figures.items():
        fill(designer, f"piece-{name}", value)


# Goals and events


def _write(designer, field, role, data, moment):
    words, values = designer.window.bench.game.staging.vocabulary, spelled_out(data, role)
    if role != AMOUNT or len(words.offered(role, moment)) > 1:  # or there is nothing to choose
        designer.choose(field, values["op"])
    for blank in words.of(role)[values["op"]].params:
        inner, value = f"{field}-{blank.name}", values[blank.name]
        if isinstance(blank, Slot):
            _write(designer, inner, blank.role, value, moment)
        else:
            (designer.type if isinstance(blank, Number) else designer.choose)(inner, value)


def _write_clauses(designer, name, role, clauses, moment, given):
    """The form starts with `given` of them."""
    for number, clause in enumerate(clauses):
        if number >= given:
            designer.press(f"{name}-add-{role}")
        _write(designer, f"{name}-{role}{number}", role, clause, moment)


def add_goal(designer, goal):
    name = f"goal{len(designer.thing.goals)}"
    designer.press("add-goals")
    designer.choose(f"{name}-wins", goal.wins)
    _write_clauses(designer, name, IF, goal.conditions, GOAL, given=1)


def add_event(designer, event):
    name, ability = f"event{len(designer.thing.events)}", event.ability
    moment = designer.window.bench.game.staging.vocabulary.of(WHEN)[spelled_out(ability[WHEN], WHEN)["op"]]
    designer.press("add-events")
    designer.choose(f"{name}-seat", event.seat)
    if not event.once:
        designer.press(f"{name}-once")
    _write(designer, f"{name}-when", WHEN, ability[WHEN], moment)
    _write_clauses(designer, name, IF, ability.get(IF, []), moment, given=0)
    _write_clauses(designer, name, DO, ability[DO], moment, given=1)
    for code, text in event.message.items():
        designer.type(f"{name}-message-{code}", text)
