"""A small duel with cards whose worth is known, and jobs that misbehave. Worker processes import this too."""

import os
import time
from dataclasses import replace

from qtgame.playtest.batch import Batch
from qtgame.playtest.lab import Lab
from qtgame.system.work import finish
from tests.content.tiny import TINY, set_up, unit

PLAIN = [unit(name, 3, evasion=0, cost=2) for name in ("castor", "pollux", "goat", "sheep", "yak")]
CHAMPION = unit("champion", 2, attack=12, health=12, evasion=0, speed="fast", move=6)
STATUE = unit("statue", 3, cost=99)
LEGEND = unit("legend", 1, rarity="legendary")  # no game here lasts until its library is opened
EVEN = replace(TINY, id="even", cards=PLAIN)
PLANTED = replace(TINY, id="planted", cards=[*PLAIN, CHAMPION, STATUE, LEGEND])


def batch(pack=PLANTED, seats=("normal", "normal"), seed=1, **options):
    return Batch.of(set_up(seed, seats, pack, **options))


def timeless(lab):
    return lab.report() | {"seconds": 0}


def playtest(batch, games, against=None, **where):
    lab = Lab(batch, games, against)
    finish(lab.run(**where))
    return timeless(lab)


def cards(report):
    return {line["id"]: line for line in report["cards"]}


def dying(job, number, mark, numbers):
    """Takes its process down at one game: every time, or with a `mark` to leave, only the first."""
    if number in numbers and not (mark and mark.exists()):
        if mark:
            mark.touch()
        os._exit(9)
    return job(numbers)


def endless(mark, numbers):
    mark.with_suffix(".tmp").write_text(str(os.getpid()))
    mark.with_suffix(".tmp").replace(mark)
    time.sleep(600)
