"""How a pack that arrives differs from the one that is there."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from qtgame.engine.words import Language, Phrase
from qtgame.games.declaration import FactionRef, Figure
from qtgame.games.packs import PICTURE, SECTIONS, Card, Faction, Pack, Picture, Scenario, Texts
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
    "grade": Phrase("Challenge"),
    "tutorial": Phrase("Tutorial"),
    "seats": Phrase("Seats"),
    "hero": Phrase("The goals are for"),
    "starter": Phrase("Whose turn it is"),
}
_SET_UP = Phrase("Set-up")  # the rest of a scenario
_A_PICTURE = Phrase("a picture")
_TITLES: dict[type, Phrase] = {
    Picture: Phrase("the picture “{name}”"),
    Faction: Phrase("the faction “{name}”"),
    Scenario: Phrase("the scenario “{name}”"),
}
_NAMES = {"en": Phrase("English name"), "ru": Phrase("Russian name")}
_OTHER_NAME = Phrase("Name ({code})")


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


class Wording:
    """Differences in words. The `packs` give names for ids, and the last of them is the one that arrives."""

    def __init__(self, packs: list[Pack], language: Language) -> None:
        self._language, self._kinds = language, GAMES[packs[-1].game].kinds
        self._pictures = {each.id: each for pack in packs for each in pack.pictures}
        self._factions = {each.id: each for pack in packs for each in pack.factions}

    def line(self, difference: Difference) -> str:
        before, after = difference
        changes = self._changes(before, after) if difference.fate == CHANGED else ()
        name = self._title(before if after is None else after)
        return self._language.say(difference.fate, name=name, changes="; ".join(dict.fromkeys(changes)))

    def _title(self, part: Any) -> str:
        say, name = self._language.say, self._language.pick(part.name)
        if isinstance(part, Pack):
            return say(Phrase("the pack itself"))
        if isinstance(part, Picture) and not name:
            return say(_A_PICTURE)
        return say(_TITLES[type(part)], name=name or part.id) if type(part) in _TITLES else name or part.id

    def _changes(self, before: Any, after: Any) -> Iterator[str]:
        say = self._language.say
        kind = self._kinds.get(after.kind) if isinstance(after, Card) else None
        for name, new in (_head(after) if isinstance(after, Pack) else vars(after)).items():
            if (old := getattr(before, name)) == new:
                continue
            if name == "figures" and kind is not None:
                for figure in kind.figures:
                    values = [each.get(figure.field.name, "") for each in (old, new)]
                    if values[0] != values[1]:
                        yield _change(say(figure.label), *(self._figure(figure, each) for each in values))
            elif name == "name":
                yield from self._renamings(old, new)
            else:
                yield _change(say(_LABELS.get(name, _SET_UP)), self._value(name, old), self._value(name, new))

    def _renamings(self, old: Texts, new: Texts) -> Iterator[str]:
        for code in old | new:
            if old.get(code) != new.get(code):
                label = _LABELS["name"] if code == self._language.code else _NAMES.get(code, _OTHER_NAME)
                yield _change(self._language.say(label, code=code), old.get(code, ""), new.get(code, ""))

    def _figure(self, figure: Figure, value: int | str) -> object:
        if isinstance(figure.field, FactionRef) and value in self._factions:
            return self._language.pick(self._factions[str(value)].name) or value
        words = getattr(figure.field, "choices", {})
        return self._language.say(words[value]) if value in words else value

    def _value(self, field: str, value: Any) -> object:
        if field == "icon" and value.startswith(PICTURE):
            return self._title(self._pictures[value]) if value in self._pictures else self._language.say(_A_PICTURE)
        return self._language.say(self._kinds[value].label) if field == "kind" and value in self._kinds else value


def _change(label: str, old: object, new: object) -> str:
    """With the values, if they are short."""
    if old != new and all(type(each) in (str, int) and len(str(each)) <= _LONGEST_VALUE for each in (old, new)):
        return f"{label} {'—' if old == '' else old} → {'—' if new == '' else new}"
    return label
