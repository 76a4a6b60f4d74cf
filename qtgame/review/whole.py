"""A whole review, which grows as it goes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qtgame.bots.levels import USUAL_TRIALS
from qtgame.review.chances import Standing, standings
from qtgame.review.choices import Mistake, choices, weigh
from qtgame.review.turns import TurningPoint, explain, swings
from qtgame.saves.replay import Replay

# Every choice gets a glance. The worst are then weighed afresh, or they would be those whose trials were unlucky.
_GLANCE = 30, 4  # trials of the search, and heats of the comparison
_CLOSE_LOOK = USUAL_TRIALS, 24
_SHORTLIST, _MOST = 10, 5
_TURNS, _GLANCES = 0.12, 0.6  # of the whole time, roughly


class Review(NamedTuple):
    progress: float = 0.0  # 1 once it is complete
    standings: tuple[Standing, ...] = ()
    turns: tuple[TurningPoint, ...] = ()
    mistakes: tuple[Mistake, ...] = ()  # the costliest first


def review(replay: Replay, seats: Sequence[int]) -> Iterator[Review]:
    """For these seats. The same match always gets the same review."""
    setup = replay.journal.setup
    found = Review(0.01, tuple(standings(replay)))
    yield found
    conceded = not replay.state_at(found.standings[-1].position).ending  # its last turn was cut short
    largest = swings(list(found.standings[: -1 if conceded else None]), seats)
    for done, swing in enumerate(largest, 1):
        found = found._replace(progress=_TURNS * done / len(largest), turns=(*found.turns, explain(replay, swing)))
        yield found
    made, doubtful = list(choices(replay, seats)), []
    for done, choice in enumerate(made, 1):
        if (mistake := weigh(setup, choice, *_GLANCE)) is not None and mistake.cost > 0:
            doubtful.append((mistake.cost, done, choice))
        yield found._replace(progress=_TURNS + _GLANCES * done / len(made))
    shortlist = sorted(doubtful, reverse=True)[:_SHORTLIST]
    for done, (_, _, choice) in enumerate(shortlist):
        yield found._replace(progress=_TURNS + _GLANCES + (1 - _TURNS - _GLANCES) * done / len(shortlist))
        if (mistake := weigh(setup, choice, *_CLOSE_LOOK)) is not None and mistake.is_clear:
            worst = sorted((*found.mistakes, mistake), key=lambda each: -each.cost)
            found = found._replace(mistakes=tuple(worst[:_MOST]))
    yield found._replace(progress=1.0)
