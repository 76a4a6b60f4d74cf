"""Art and colours that can't be drawn as they are written. Something plain stands in, so these are only warnings."""

from __future__ import annotations

import base64
from collections.abc import Iterator

from qtgame.content.colours import is_colour
from qtgame.content.images import is_whole
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Fault, Game
from qtgame.games.packs import HEAD, PICTURE, Card, Content, Faction, Pack, Picture, RoomFace, Scenario
from qtgame.games.problems import Problem, section_of
from qtgame.system.icon_set import icon_names

_SHOWN = 60  # characters of a value
_WHOLE: dict[str, bool] = {}  # by id, which is made from the bytes. The editor asks again after every change


def _is_whole(picture: Picture) -> bool:
    if picture.id not in _WHOLE:
        try:
            _WHOLE[picture.id] = is_whole(base64.b64decode(picture.data))
        except ValueError:
            _WHOLE[picture.id] = False
    return _WHOLE[picture.id]


def _art(field: str, icon: str, content: Content) -> Iterator[Fault]:
    """A picture that is missing is an error, which `games.problems` finds."""
    if icon in content.pictures:
        if not _is_whole(content.pictures[icon]):
            yield Fault(field, BadSetup(Phrase("Its picture is cut off or damaged.")))
    elif icon and not icon.startswith(PICTURE) and icon not in icon_names():
        yield Fault(field, BadSetup(Phrase("There is no icon “{value}”."), value=icon[:_SHOWN]))


def _colour(field: str, written: str) -> Iterator[Fault]:
    if written and not is_colour(written):
        yield Fault(field, BadSetup(Phrase("“{value}” is not a colour, such as #3366cc."), value=written[:_SHOWN]))


def _unknown(phrase: Phrase, value: str, known: list[str]) -> Fault:
    return Fault("", BadSetup(phrase, value=value[:_SHOWN], known=", ".join(known)))


def _own_faults(game: Game, pack: Pack, content: Content) -> Iterator[Fault]:
    for kind, colour in pack.frames.items():
        if kind in game.kinds:
            yield from _colour(f"frame-{kind}", colour)
        else:
            phrase = Phrase("The frame for “{value}” is never used. The kinds are: {known}.")
            yield _unknown(phrase, kind, list(game.kinds))
    for deck, back in pack.backs.items():
        if deck not in game.backs:
            phrase = Phrase("The back for “{value}” is never used. The decks are: {known}.")
            yield _unknown(phrase, deck, list(game.backs))
            continue
        yield from _art(f"back-{deck}-icon", back.get("icon", ""), content)
        yield from _colour(f"back-{deck}-colour", back.get("colour", ""))
        for key in sorted(back.keys() - {"icon", "colour"}):
            yield _unknown(Phrase("A back's “{value}” is never used. It has: {known}."), key, ["icon", "colour"])


def _part_faults(part: Card | Faction | Scenario, content: Content) -> Iterator[Fault]:
    if isinstance(part, Faction):
        yield from _colour("colour", part.colour)
        for purpose, icon in part.icons.items():
            yield from _art(f"icon-{purpose}", icon, content)
    else:
        yield from _art("icon", part.icon, content)
    if isinstance(part, RoomFace):
        yield from _colour("tint", part.tint)


def look_warnings(game: Game, pack: Pack, content: Content) -> Iterator[Problem | None]:
    """For the pack's own parts. None is yielded between them."""
    for fault in _own_faults(game, pack, content):
        yield Problem(False, HEAD, pack.id, pack.name, fault.field, fault.cause)
    parts: list[tuple[str, Card | Faction | Scenario]] = [("factions", each) for each in pack.factions]
    parts += [(section_of(game, card), card) for card in pack.all_cards()]
    parts += [("scenarios", each) for each in pack.scenarios]
    for section, part in parts:
        for fault in _part_faults(part, content):
            yield Problem(False, section, part.id, part.name, fault.field, fault.cause)
        yield None
