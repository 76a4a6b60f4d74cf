"""The process in which `hard` and Hint think. On a thread, compiled code would keep the window from drawing."""

from __future__ import annotations

import contextlib
import math
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from qtgame.bots.levels import hint, search_for
from qtgame.engine.core import Rules
from qtgame.engine.match import Match
from qtgame.engine.records import decode
from qtgame.games.declaration import Game
from qtgame.games.lookahead import Move
from qtgame.games.options import Options
from qtgame.games.packs import Content, Pack, Scenario
from qtgame.games.registry import find_game
from qtgame.games.scenarios.script import rules_for
from qtgame.saves.setup import Setup
from qtgame.system.spawning import spawn

_LOOK_EVERY = 0.005  # seconds; a look at the pipe costs as much as a decision


class Question(NamedTuple):
    guess: Any  # the saved form of a state that fits the seat's view: no secret reaches the process
    seed: int
    number: int
    trials: int
    seconds: float
    whole: bool  # with the decisions that follow, as a hint has them


class _Table(NamedTuple):
    """What the process needs to build the rules, which don't pickle."""

    game: str
    packs: list[Pack]
    players: int
    options: Options
    scenario: Scenario | None


class Thinker:
    """One question at a time: a new one, or `stop`, ends the last.

    `answered` is called on a thread of its own, with the ticket and the move; or with no move, if the process died.
    """

    def __init__(self, answered: Callable[[int, Move], None]) -> None:
        self._answered = answered
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._listener: threading.Thread | None = None
        self._rules: Rules | None = None
        self._ticket = 0
        self._dead = False

    def prepare(self, setup: Setup) -> None:
        """Starting takes half a second, which is best not spent while someone waits."""
        if self._dead:
            self.close()
        if self._process is None:
            with contextlib.suppress(OSError):  # with no process to be had, `ask` answers with no move
                self._start()
        if self._process is not None and self._rules is not setup.rules:
            self._rules = setup.rules
            self._send(_Table(setup.game.id, setup.content.packs, len(setup.seats), setup.options, setup.scenario))

    def ask(self, setup: Setup, question: Question) -> int:
        """Returns the ticket."""
        self.prepare(setup)
        self._ticket += 1
        self._send((self._ticket, question))
        if self._process is None or self._dead:
            self._answered(self._ticket, ())
        return self._ticket

    def stop(self) -> None:
        self._send(None)

    def close(self) -> None:
        if self._process is not None and self._pipe is not None and self._listener is not None:
            self._process.kill()
            self._process.join()
            self._listener.join()
            self._pipe.close()
        self._process = self._pipe = self._listener = self._rules = None
        self._dead = False

    def _start(self) -> None:
        self._process, self._pipe = spawn(_serve, humble=True)
        self._listener = threading.Thread(target=self._listen, args=(self._pipe,), daemon=True)
        self._listener.start()

    def _send(self, message: object) -> None:
        if self._pipe is not None:
            with contextlib.suppress(OSError):  # the listener reports a death
                self._pipe.send(message)

    def _listen(self, pipe: Connection) -> None:
        with contextlib.suppress(EOFError, OSError):
            while True:
                self._answered(*pipe.recv())
        self._dead = True
        self._answered(self._ticket, ())


def _serve(pipe: Connection) -> None:
    while True:
        message = pipe.recv()
        if isinstance(message, _Table):
            game = find_game(message.game)
            rules, _ = rules_for(game, Content(message.packs), message.players, message.options, message.scenario)
        elif message is not None:
            ticket, question = message
            pipe.send((ticket, answer(game, rules, question, pipe.poll)))


def answer(game: Game, rules: Rules, question: Question, interrupted: Callable[[], bool]) -> Move:
    deadline, next_look = time.monotonic() + question.seconds, 0.0

    def hurry() -> bool:
        nonlocal deadline, next_look
        now = time.monotonic()
        if now >= next_look:
            deadline, next_look = now if interrupted() else deadline, now + _LOOK_EVERY
        return now >= deadline

    match = Match(rules, decode(question.guess))
    assert match.decision is not None
    if question.whole:
        view = match.view(match.decision.seat)
        return hint(game, rules, view, question.seed, question.number, question.trials, hurry)
    move = search_for(game, match, question.seed, question.number, question.trials).run(hurry)
    return move[:1] if math.isinf(question.seconds) else move  # with no clock it plays as in a batch, option by option
