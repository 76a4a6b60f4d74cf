"""The editor with a pack of 10,000 cards, by hand:
`xvfb-run -s "-screen 0 1600x1000x24" python -m tests.benchmarks.editor`.

Each time runs from a click, a key or a command to the end of the paint that it causes. The pack is made by another
process, so that the peak memory is the editor's alone.
"""

import os
import random
import resource
import statistics
import subprocess
import sys
import time
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtgame.content.database import Database
from qtgame.content.library import load_pack, store_pack
from qtgame.content.new_packs import new_pack
from qtgame.play.app import application
from qtgame.play.settings import Settings
from tests.benchmarks.harness import flags_parser, scratch_home
from tests.benchmarks.window import Waiter
from tests.editor.designer import Designer

CARDS = 10_000
PACK = "ten-thousand"
QUERIES = ["e", "sock", "lose 2 levels", "меч", "bad stuff discard", "9999", "no such card", "a e i o"]


def store_big_pack():
    """Each card takes its figures, abilities, art and words from different cards of the base pack."""
    dice = random.Random(1)
    with Database.open() as database:
        base = load_pack(database, "munchkin-base")
        able = [card for card in base.cards if card.abilities]
        cards = []
        for number in range(CARDS):
            model, named, other = dice.choice(able), dice.choice(base.cards), dice.choice(base.cards)
            alike = [card for card in able if card.kind == model.kind]
            cards.append(
                replace(
                    model,
                    id=f"card-{number}",
                    name={code: f"{name} {number}" for code, name in named.name.items()},
                    flavour=other.flavour,
                    icon=other.icon,
                    abilities=[*dice.choice(alike).abilities, *dice.choice(alike).abilities[:1]],
                )
            )
        store_pack(database, replace(new_pack(PACK, base.game, {"en": "Ten thousand"}, None, base), cards=cards))


class Painted(QObject):
    """When the widget's next paint was over."""

    def __init__(self, widget):
        super().__init__()
        self.at = None
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() != QEvent.Type.Paint or self.at is not None:
            return False
        watched.event(event)
        self.at = time.perf_counter()
        return True


class Paints(QObject):
    def __init__(self, window):
        super().__init__()
        self.count = 0
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.UpdateRequest
        return False


def timed(designer, action):
    """In milliseconds, until the display has all that the action has changed."""
    started = time.perf_counter()
    action()
    paints = Paints(designer.window)
    QApplication.sendPostedEvents()  # lays out, and asks for the paint
    QApplication.sync()  # runs the event loop, waits for the display, and runs it again
    assert paints.count, "the window was not painted"
    return 1000 * (time.perf_counter() - started)


def report(title, times):
    print(f"{title}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms, of {len(times)}")


def rest(designer, seconds=0.15):
    """As between a person's moves, with the editor's own work going on."""
    end = time.perf_counter() + seconds
    designer.wait(lambda: time.perf_counter() > end)


def searches(designer):
    times = []
    for query in [*QUERIES, ""]:
        times.append(timed(designer, partial(designer.type, "search", query)))
        rest(designer, 0.03)
    return times


def previews(designer):
    """Until the card is painted, and until the table and the form are too."""
    table, card, alone, whole = designer.find("table"), designer.page.preview.card, [], []
    for row in random.Random(2).sample(range(CARDS), 60):
        index = table.model().index(row, 0)
        table.scrollTo(index)
        rest(designer)
        painted, started = Painted(card), time.perf_counter()
        whole.append(timed(designer, partial(designer.click, table.viewport(), table.visualRect(index).center())))
        alone.append(1000 * (painted.at - started))
        assert card.face.name == index.data()
    return alone, whole


def keystrokes(designer):
    field, times = designer.find("name-en"), []
    field.setFocus()
    for letter in "thequickbrownfox":
        times.append(timed(designer, partial(QTest.keyClick, field, letter)))
        rest(designer)
    return times


def stalls(designer):
    """The gaps between the ticks of a 1 ms timer, from an edit until the pack has been checked."""
    ticks, timer = [], QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    QTest.keyClick(designer.find("name-en"), "x")
    timer.start()
    designer.problems()
    timer.stop()
    return [1000 * (after - before) for before, after in pairwise(ticks)]


def main():
    flags_parser().parse_args()
    os.environ["QT_QPA_PLATFORM"] = "xcb"
    with scratch_home() as home:
        subprocess.run([sys.executable, "-c", f"import {__spec__.name} as it; it.store_big_pack()"], check=True)
        application()
        Settings().language = "en"
        designer = Designer(Waiter(), home).launch("duel-base")
        designer.problems()
        opening = timed(designer, partial(designer.window.open, PACK))
        print(f"Opening {designer.page.model.rowCount()} cards: {opening:.0f} ms")
        report("A search, right after opening", searches(designer))
        started = time.perf_counter()
        designer.wait(lambda: not designer.page.indexer.busy)
        print(f"The rules text is all indexed {time.perf_counter() - started:.1f} s after those")
        report("A search, once indexed", searches(designer))
        alone, whole = previews(designer)
        report("A preview", alone)
        report("A preview, with the table and the form", whole)
        report("A keystroke in a name", keystrokes(designer))
        gaps = stalls(designer)
        print(f"Checking for problems: {sum(gaps) / 1000:.1f} s, with a longest stall of {max(gaps):.0f} ms")
        print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
        designer.quit()


if __name__ == "__main__":
    main()
