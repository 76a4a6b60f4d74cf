"""The process in which a match is reviewed. On a thread, compiled code would keep the window from drawing."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from qtgame.review.whole import Review, review
from qtgame.saves.replay import Replay
from qtgame.system.spawning import spawn

_WORTH_TELLING = 0.01


class ReviewFailed(NamedTuple):
    """Its process died, or could not be started."""


class Reviewer:
    """`tell` is called on a thread of its own with each new state of the review, until `close` returns."""

    def __init__(self, document: Any, seats: list[int], tell: Callable[[Review | ReviewFailed], None]) -> None:
        """Raises OSError if no process can be had."""
        self._process, self._pipe = spawn(_serve, humble=True)
        self._closing = False
        self._listener = threading.Thread(target=self._listen, args=(document, seats, tell), daemon=True)
        self._listener.start()

    def close(self) -> None:
        self._closing = True
        self._process.kill()
        self._process.join()
        self._listener.join()
        self._pipe.close()

    def _listen(self, document: Any, seats: list[int], tell: Callable[[Review | ReviewFailed], None]) -> None:
        found = Review()
        with contextlib.suppress(EOFError, OSError):
            self._pipe.send((document, seats))  # from here, since it waits for the process to start
            while found.progress < 1:
                tell(found := self._pipe.recv())
        if found.progress < 1 and not self._closing:
            tell(ReviewFailed())


def _serve(pipe: Connection) -> None:
    from qtgame.saves.document import restore  # late: the window must not wait for Pydantic

    document, seats = pipe.recv()
    told = Review()
    for found in review(Replay(restore(document, "")), seats):
        if found[1:] != told[1:] or found.progress >= min(told.progress + _WORTH_TELLING, 1):
            pipe.send(told := found)
