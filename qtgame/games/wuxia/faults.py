"""What can be wrong with a Quan card, a Mission or a village, beyond its figures."""

from __future__ import annotations

from functools import partial

from qtgame.effects.parsing import reference, whole_number
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Fault, attempt
from qtgame.games.packs import Card, Content, Marked, Mission, Village
from qtgame.games.patterns import read_pattern
from qtgame.games.wuxia.designs import COUNT, GUARD, MOST_FIXED, MOST_LAID, MOST_MARKED
from qtgame.games.wuxia.grid import GRIDS, OFF, SIZES, Grid


def is_obstacle(element: str, content: Content) -> bool:
    return content.cards[element].figures.get("ground") == "obstacle"


def quan_faults(card: Card, content: Content) -> list[Fault]:
    if card.kind == GUARD or read_pattern("pattern", card.figures["pattern"]):
        return []
    return [Fault("pattern", BadSetup(Phrase("Only a guard may have a pattern with no cells.")))]


def village_faults(card: Card, content: Content) -> list[Fault]:
    """A road to a village that an expansion has removed goes with it."""
    assert isinstance(card, Village)
    if card.id in card.roads:
        return [Fault("roads", BadSetup(Phrase("A road can't lead from a village to itself.")))]
    roads = [road for road in card.roads if road not in content.removed and card.copies]
    return [fault for road in roads for fault in _names("roads", road, "village", content)]


def village_doubts(card: Card, content: Content) -> list[Fault]:
    """W27: a village is taken along a road."""
    assert isinstance(card, Village)
    villages = [each for each in content.cards.values() if isinstance(each, Village)]
    joined = any(card.id in each.roads or each.id in card.roads for each in villages)
    if joined or not card.copies or card.figures.get("site") != "none":
        return []
    return [Fault("roads", BadSetup(Phrase("No road leads to it.")))]


def _names(field: str, card: str, kind: str, content: Content) -> list[Fault]:
    return attempt(field, partial(reference, field, card, (kind,), content.kinds))


def mission_faults(card: Card, content: Content) -> list[Fault]:
    assert isinstance(card, Mission)
    if not 1 <= len(card.marked) <= MOST_MARKED or len(card.laid) > MOST_LAID or len(card.fixed) > MOST_FIXED:
        phrase = Phrase("A Mission marks 1 to {marked} Elements, fixes up to {fixed} more, and lays up to {laid}.")
        return [Fault("marked", BadSetup(phrase, marked=MOST_MARKED, fixed=MOST_FIXED, laid=MOST_LAID))]
    found = [fault for each in card.marked for fault in _names("marked", each.element, "element", content)]
    found += [fault for each in card.fixed for fault in _names("fixed", each.element, "element", content)]
    found += [fault for each in card.laid for fault in _names("laid", each, "element", content)]
    if found:
        return found
    if card.figures["objective"] == COUNT:
        found += attempt("need", partial(whole_number, "need", card.figures["need"], 1, len(card.marked)))
    for each in card.marked:
        if is_obstacle(each.element, content):
            phrase = Phrase("The marked Element “{card}” can't be reached: no fighter can stand on an obstacle.")
            found.append(Fault("marked", BadSetup(phrase, card=each.element)))
    for size in SIZES:
        found += _layout_faults([*card.marked, *card.fixed], size, content)
    return found


def _layout_faults(elements: list[Marked], size: int, content: Content) -> list[Fault]:
    grid, field = GRIDS[size], f"scene{size}"
    names = [each.cells[SIZES.index(size)] if len(each.cells) == len(SIZES) else "" for each in elements]
    cells = [grid.cells.get(name, OFF) for name in names]
    if len(set(cells)) < len(cells) or any(cell not in grid.inner for cell in cells):
        phrase = Phrase("Each Element needs an inner cell of its own on the {size}×{size} Scene.")
        return [Fault(field, BadSetup(phrase, size=size))]
    return walled_in(grid, dict(zip(cells, [each.element for each in elements], strict=True)), field, content)


def walled_in(grid: Grid, elements: dict[int, str], field: str, content: Content) -> list[Fault]:
    """Of the Elements on these cells, those that obstacles cut off from the rim."""
    blocked = [cell for cell, element in elements.items() if is_obstacle(element, content)]
    if not blocked:
        return []
    steps = grid.steps_from([0], blocked)
    phrase = Phrase("The Element “{card}” can't be reached on the {size}×{size} Scene: obstacles shut it in.")
    return [
        Fault(field, BadSetup(phrase, card=element, size=grid.size))
        for cell, element in elements.items()
        if cell not in blocked and steps[cell] == OFF
    ]
