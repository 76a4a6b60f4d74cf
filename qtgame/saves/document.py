"""The save format: a JSON object with a head (set-up, content, starting state), the seats, and a step per decision."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path
from typing import Any
from zlib import crc32

from qtgame.content.packfile import pack_from_json, pack_to_json, scenario_from_json
from qtgame.engine.errors import BadFile, BadSetup
from qtgame.engine.messages import Event, Option
from qtgame.engine.words import Phrase
from qtgame.games.registry import find_game
from qtgame.saves.journal import Journal, Step
from qtgame.saves.setup import Request, Seat
from qtgame.saves.vetting import are_below, check_event, require, resumed
from qtgame.system.files import read_file, write_file

FORMAT = "qtgame-save"
VERSION = 1  # with each rise, `restore` must go on reading every earlier version

_OPENING = b'{"format":"%s"' % FORMAT.encode()
_SEAL = "crc"
_UNSEALED = (_SEAL, "seats", "steps")  # an autosave keeps those two apart from its head
_DAMAGED = Phrase("{path} is damaged: its contents are not what was saved.")


def _seal_of(entry: dict[str, Any]) -> int:
    return crc32(json.dumps({key: value for key, value in entry.items() if key not in _UNSEALED}).encode())


def _sealed(entry: dict[str, Any]) -> dict[str, Any]:
    """An autosave has no checksum of the whole, and SQLite wouldn't notice a changed digit."""
    return entry | {_SEAL: _seal_of(entry)}


def head_to_json(journal: Journal) -> dict[str, Any]:
    """For an autosave."""
    return _sealed(_head(journal))


def step_to_json(step: Step) -> dict[str, Any]:
    """For an autosave."""
    return _sealed(step._asdict())


def _head(journal: Journal) -> dict[str, Any]:
    setup = journal.setup
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": setup.game.id,
        "seed": setup.seed,
        "options": setup.options,
        "packs": [pack_to_json(pack) for pack in setup.content.packs],
        "scenario": None if setup.scenario is None else asdict(setup.scenario),
        "start": journal.start,
        "opening": journal.opening,
        "branch": journal.branch,
    }


def seats_to_json(journal: Journal) -> list[dict[str, str]]:
    return [seat._asdict() for seat in journal.setup.seats]


def seats_from_json(seats: Any) -> tuple[Seat, ...]:
    return tuple(Seat(str(seat["kind"]), str(seat["name"])) for seat in seats)


def _events(data: Any) -> list[Event]:
    return [Event(str(key), dict(args), None if audience is None else tuple(audience)) for key, args, audience in data]


def _step(data: Any) -> Step:
    verb, args = data["option"]
    option = Option(verb, tuple(args))
    marks = data["revealed"], data["joined"], data.get("quiet", False)
    return Step(data["seat"], option, _events(data["events"]), data["changes"], *marks)


@contextmanager
def blaming(origin: object) -> Iterator[None]:
    """Whatever goes wrong while stored data is made into a match is the data's fault."""
    try:
        yield
    except BadSetup as error:
        raise BadFile(Phrase("{path} can't be opened. {cause}"), path=origin, cause=error) from error
    except Exception as error:
        if type(error) is BadFile:  # it has a cause and a name already
            raise
        raise BadFile(_DAMAGED, path=origin) from error


def _check_version(document: Any, origin: object) -> None:
    version = document["version"]
    if version > VERSION:
        raise BadFile(
            Phrase("{path} was saved by a newer version of the app (format {found}; this one reads up to {known})."),
            path=origin,
            found=version,
            known=VERSION,
        )


def restore(document: Any, origin: object) -> Journal:
    """`origin` says in a message where the document came from."""
    with blaming(origin):
        _check_version(document, origin)
        for entry in (document, *document["steps"]):
            require(_SEAL not in entry or entry[_SEAL] == _seal_of(entry))
        request = Request(
            find_game(document["game"]),
            seats_from_json(document["seats"]),
            document["seed"],
            scenario=None if document.get("scenario") is None else scenario_from_json(document["scenario"]),
            options=document["options"],
        )
        setup = request.settle([pack_from_json(pack) for pack in document["packs"]])
        cards = Counter(setup.rules.census(resumed(setup, document["start"]).state))
        journal = Journal(setup, document["start"], _events(document["opening"]), [_step(s) for s in document["steps"]])
        journal.branch = bool(document.get("branch"))
        # Find damage now, not in the middle of play.
        require(Counter(setup.rules.census(journal.match.state)) == cards)
        require(are_below((step.seat for step in journal.steps), len(setup.seats)))
        for event in journal.events():
            check_event(setup, event)
        journal.series()
        return journal


def _checksum(document: dict[str, Any]) -> str:
    body = {key: value for key, value in document.items() if key != "checksum"}
    return sha256(json.dumps(body, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def journal_to_json(journal: Journal) -> dict[str, Any]:
    return _head(journal) | {"seats": seats_to_json(journal), "steps": [step._asdict() for step in journal.steps]}


def write_save(journal: Journal, path: Path) -> None:
    document = journal_to_json(journal)
    document["checksum"] = _checksum(document)
    write_file(path, json.dumps(document, separators=(",", ":")).encode() + b"\n")


def read_save(path: Path) -> Journal:
    data = read_file(path)
    if not data.strip():
        raise BadFile(Phrase("{path} is empty."), path=path)
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        if FORMAT.encode() in data[:100] or _OPENING.startswith(data):
            whole = data.rstrip().endswith(b'"}') and b'"checksum"' in data[-100:]
            raise BadFile(_DAMAGED if whole else Phrase("{path} is cut off: its end is missing."), path=path) from error
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadFile(Phrase("{path} is not a saved game."), path=path)
    with blaming(path):
        _check_version(document, path)  # first, since a newer format may sum itself differently
        if document["checksum"] != _checksum(document):
            raise BadFile(_DAMAGED, path=path)
    return restore(document, path)
