"""What a designer does on the page of scenarios."""

from editor.scenarios.arranging import Thing
from qtgame.effects.terms import IF
from qtgame.games.scenarios.terms import GOAL


def start(designer, game):
    """A new scenario in a new expansion, open at its story."""
    designer.press(f"expand-{game}")
    designer.open("scenarios")
    designer.press("new")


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


def lay(designer, piece):
    if piece.seat >= 0:
        designer.find("for-seat").setCurrentIndex(piece.seat)
    drop(designer, piece.card, piece.zone, piece.place, piece.seat)
    for name, value in piece.figures.items():
        designer.fill(f"piece-{name}", value)


# Goals and events


def add_goal(designer, goal):
    name = f"goal{len(designer.thing.goals)}"
    designer.press("add-goals")
    designer.choose(f"{name}-wins", goal.wins)
    designer.write_clauses(name, designer.window.bench.game.staging.vocabulary, IF, goal.conditions, GOAL)


def add_event(designer, event):
    name = f"event{len(designer.thing.events)}"
    designer.press("add-events")
    designer.choose(f"{name}-seat", event.seat)
    if not event.once:
        designer.press(f"{name}-once")
    designer.write_ability(name, designer.window.bench.game.staging.vocabulary, event.ability)
    for code, text in event.message.items():
        designer.type(f"{name}-message-{code}", text)
