"""A pack that has been read, beside those that are installed: what importing it would do."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count
from pathlib import Path

from qtgame.content.database import Database
from qtgame.content.dependants import dependants
from qtgame.content.editing import stamps
from qtgame.content.ids import LONGEST_ID
from qtgame.content.library import Stored, is_base, load_pack, load_stored, replace_pack, store_pack
from qtgame.content.looks import look_warnings
from qtgame.content.qtpack.differences import Difference, differences
from qtgame.content.qtpack.layout import needs_of
from qtgame.content.qtpack.reading import Opened, read_qtpack
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.expansions import with_bases
from qtgame.games.packs import Content, Pack, Texts
from qtgame.games.problems import Problem, pack_problems
from qtgame.games.registry import GAMES
from qtgame.system.language import LANGUAGES, load_language
from qtgame.system.work import Work, part_of

_READING = 0.6  # of the work; the rest is looking for problems


@dataclass(frozen=True)
class Arrival:
    pack: Pack
    copy_of: str  # the base pack that the file held, if it did
    ignored: list[str]
    content: Content  # with its bases, if they can be had
    obstacle: BadSetup | None  # why it can't be imported
    lacking: list[str]  # packs that its scenarios need
    problems: list[Problem]  # errors only
    warnings: list[Problem]  # about its art and colours
    present: Stored | None  # the installed pack that has its id
    differences: list[Difference]
    dependants: dict[str, Texts]  # the names, by id, of the packs that need that one

    @property
    def is_there(self) -> bool:
        return self.present is not None and self.present.pack == self.pack

    @property
    def can_replace(self) -> bool:
        """A pack of another game only happens to have the same id."""
        return self.present is not None and self.present.pack.game == self.pack.game


def _renamed(pack: Pack, pack_id: str, name: Texts) -> Pack:
    """Its scenarios may name it."""
    scenarios = [
        replace(each, packs=[pack_id if other == pack.id else other for other in each.packs]) for each in pack.scenarios
    ]
    return replace(pack, id=pack_id, name=name, scenarios=scenarios)


def _as_copy(pack: Pack) -> Pack:
    speakers = {code: load_language(code if code in LANGUAGES else "en") for code in pack.name}
    name = {code: speakers[code].say(Phrase("{name} (copy)"), name=text) for code, text in pack.name.items()}
    return _renamed(pack, f"{pack.id.removesuffix('-base')}-copy", name)


def second_of(pack: Pack, taken: Container[str]) -> Pack:
    """Under a free id, and a name that tells it from the first."""
    ids = ((number, f"{pack.id[: LONGEST_ID - 8]}-{number}") for number in count(2))
    number, free = next(each for each in ids if each[1] not in taken)
    return _renamed(pack, free, {code: text and f"{text} ({number})" for code, text in pack.name.items()})


def examine(database: Database, path: Path) -> Work[Arrival]:
    """Nothing is written. Raises BadPack."""
    opened = yield from part_of(read_qtpack(path), 0, _READING)
    arrival: Arrival = yield from part_of(compare(database, opened), _READING, 1)
    return arrival


def compare(database: Database, opened: Opened) -> Work[Arrival]:
    read, ignored = opened
    pack = _as_copy(read) if is_base(read.id) else read
    installed, stored = stamps(database), cache(partial(load_pack, database))

    def load(name: str) -> Pack:
        return pack if name == pack.id else stored(name)

    content, obstacle, problems = Content([pack]), None, []
    try:
        if pack.expands and pack.expands not in (*installed, pack.id):
            raise BadSetup(
                Phrase("It expands the pack “{name}”, which you don't have. Import that first."), name=pack.expands
            )
        content = Content(with_bases([pack.id], pack.game, load))
    except BadSetup as error:
        obstacle = error
    else:
        steps = len(content.cards) + len(pack.scenarios) + 1
        for step, problem in enumerate(pack_problems(GAMES[pack.game], pack.id, load)):
            if problem is not None and problem.error:
                problems.append(problem)
            yield min(step / steps, 1)
    warnings = []
    for problem in look_warnings(GAMES[pack.game], pack, content):
        warnings += [problem] if problem else []
        yield 1
    present = load_stored(database, pack.id) if pack.id in installed else None
    lacking = [name for name in needs_of(pack).packs if name not in installed]
    changes = [] if present is None else differences(present.pack, pack)
    needing = {} if present is None else dependants(database, pack.id)
    copy_of = read.id * is_base(read.id)
    return Arrival(pack, copy_of, ignored, content, obstacle, lacking, problems, warnings, present, changes, needing)


def install(database: Database, arrival: Arrival, replacing: bool) -> Pack:
    """In one transaction. A pack that is there is replaced, or else kept beside it. Returns the pack as stored."""
    pack, present = arrival.pack, arrival.present
    if arrival.obstacle is not None:
        raise arrival.obstacle
    if present is None or not replacing:
        pack = pack if present is None else second_of(pack, stamps(database))
        store_pack(database, pack, new=True)
    elif not arrival.can_replace:
        raise BadSetup(Phrase("Your pack “{name}” is for another game, so it can't be replaced."), name=pack.id)
    elif not replace_pack(database, pack, present.stamp):
        raise BadSetup(Phrase("Your pack “{name}” has just been changed elsewhere. Import it again."), name=pack.id)
    return pack
