"""How a pack that arrives differs from the one that is there."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from qtgame.engine.words import Language, Phrase
from qtgame.games.packs import SECTIONS, Card, Pack
from qtgame.games.registry import GAMES

ADDED, CHANGED, GONE = Phrase("Added: {name}"), Phrase("Changed: {name} ({changes})"), Phrase("Deleted: {name}")
_LONGEST_VALUE = 40
_LABELS = {
    "name": Phrase("Name", context="of a thing"),
    "version": Phrase("Version"),
    "author": Phrase("Author"),
    "licence": Phrase("Licence"),
    "description": Phrase("Description"),
    "game": Phrase("Game"),
    "expands": Phrase("Expands"),
    "removed": Phrase("Removed from the base"),
    "frames": Phrase("Frame colours"),
    "backs": Phrase("Card backs"),
    "kind": Phrase("Kind"),
    "icon": Phrase("Art"),
    "icons": Phrase("Art"),
    "copies": Phrase("Copies"),
    "abilities": Phrase("Abilities"),
    "flavour": Phrase("Flavour"),
    "table_rule": Phrase("Table rule"),
    "marked": Phrase("Objective"),
    "laid": Phrase("Laid by the players"),
    "fixed": Phrase("Scenery"),
    "roads": Phrase("Roads"),
    "tile": Phrase("Tile"),
    "arrows": Phrase("Monsters' arrows"),
    "tint": Phrase("Floor colour"),
    "colour": Phrase("Colour"),
    "introduction": Phrase("Introduction"),
    "packs": Phrase("Other packs in play"),
    "options": Phrase("Options"),
    "goals": Phrase("Goals"),
    "rounds": Phrase("Last round"),
    "outlast": Phrase("Goals"),
    "events": Phrase("Events"),
    "seats": Phrase("Seats"),
    "hero": Phrase("The goals are for"),
    "starter": Phrase("Whose turn it is"),
}
_SET_UP = Phrase("Set-up")  # the rest of a scenario


class Difference(NamedTuple):
    """A part, or the pack itself. None is a part that isn't there."""

    before: Any
    after: Any

    @property
    def fate(self) -> Phrase:
        return ADDED if self.before is None else GONE if self.after is None else CHANGED


def _head(pack: Pack) -> dict[str, Any]:
    return {name: value for name, value in vars(pack).items() if name not in SECTIONS}


def differences(old: Pack, new: Pack) -> list[Difference]:
    """What would be lost comes first. Order alone is no difference here."""
    found = []
    for section in SECTIONS:
        before, after = ({part.id: part for part in getattr(pack, section)} for pack in (old, new))
        found += [
            Difference(before.get(name), after.get(name))
            for name in before | after
            if before.get(name) != after.get(name)
        ]
    found.sort(key=lambda each: (GONE, CHANGED, ADDED).index(each.fate))
    return [Difference(old, new)] * (_head(old) != _head(new)) + found


def word_difference(difference: Difference, game: str, language: Language) -> str:
    before, after = difference
    part = before if after is None else after
    name = language.say(Phrase("the pack itself")) if isinstance(part, Pack) else language.pick(part.name) or part.id
    changes = _changes(before, after, game, language) if difference.fate == CHANGED else ()
    return language.say(difference.fate, name=name, changes="; ".join(dict.fromkeys(changes)))


def _changes(before: Any, after: Any, game: str, language: Language) -> Iterator[str]:
    kind = GAMES[game].kinds.get(after.kind) if isinstance(after, Card) else None
    for name, new in (_head(after) if isinstance(after, Pack) else vars(after)).items():
        old = getattr(before, name)
        if name == "figures" and kind is not None:
            for figure in kind.figures:
                values = [each.get(figure.field.name, "") for each in (old, new)]
                words = getattr(figure.field, "choices", {})
                if values[0] != values[1]:
                    old_word, new_word = (language.say(words[each]) if each in words else each for each in values)
                    yield _change(language.say(figure.label), old_word, new_word)
        elif old != new:
            shown = (language.pick(old), language.pick(new)) if name == "name" else (old, new)
            yield _change(language.say(_LABELS.get(name, _SET_UP)), *shown)


def _change(label: str, old: object, new: object) -> str:
    """With the values, if they are short."""
    if old != new and all(type(each) in (str, int) and len(str(each)) <= _LONGEST_VALUE for each in (old, new)):
        return f"{label} {'—' if old == '' else old} → {'—' if new == '' else new}"
    return label
