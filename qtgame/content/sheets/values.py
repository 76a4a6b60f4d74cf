"""Cells that name something: a kind, a choice, a faction, a pattern or a picture."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from qtgame.content.limits import MOST_PARTS
from qtgame.content.new_packs import id_from, new_faction
from qtgame.content.sheets.cells import Expected, read_text, shown
from qtgame.content.sheets.findings import Findings
from qtgame.content.sheets.shelf import Shelf
from qtgame.content.sheets.words import Lexicon, in_every_language, language_of, plain, synonyms
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Game
from qtgame.games.packs import PICTURE, Content, Faction, Picture
from qtgame.games.patterns import read_pattern
from qtgame.system.icon_set import PLAIN_ICON, icon_names
from qtgame.system.language import language, say, tr

_MOST_FACTIONS = MOST_PARTS["factions"]
_LOOK_ALIKE = str.maketrans("хо×0\n", "xoxo/")  # Cyrillic letters, and a pattern typed on several lines


def words_for(choices: Mapping[str, Phrase]) -> Lexicon:
    labels = {value: in_every_language(label) for value, label in choices.items()}
    others = {value: words for value, words in synonyms("values").items() if value in choices}
    return Lexicon({value: [value] for value in choices}, labels, others)


def kind_words(game: Game) -> Lexicon:
    return words_for(kind_labels(game))


def kind_labels(game: Game) -> dict[str, Phrase]:
    return {name: kind.label for name, kind in game.kinds.items()}


def one_of(names: Iterable[str]) -> str:
    return tr("one of: {known}", known=", ".join(names))


def read_choice(cell: str, choices: Mapping[str, Phrase], findings: Findings) -> str:
    """A misspelling is refused: “unrare” is as near to one choice as to its opposite."""
    words = words_for(choices)
    value = words.known(cell)
    if value is None and (value := words.shortened(cell)) is not None:
        findings.note(tr("“{name}” is read as “{label}”.", name=shown(cell), label=say(choices[value])))
    if value is None:
        raise Expected(one_of(map(say, choices.values())))
    return value


def read_diagram(cell: str) -> str:
    pattern = cell.lower().replace(" ", "").translate(_LOOK_ALIKE)
    try:
        read_pattern("", pattern)
    except BadSetup:
        raise Expected(tr("a pattern, such as “x/o”")) from None
    return pattern


class Supplies:
    """Finds the factions and pictures that cells name, and keeps those that the pack will have to gain."""

    def __init__(self, game: Game, content: Content, shelf: Shelf, findings: Findings, new_factions: bool) -> None:
        self._game, self._content, self._shelf, self._findings = game, content, shelf, findings
        self._may_make = new_factions
        self.factions: dict[str, Faction] = {}
        self.pictures: dict[str, Picture] = {}
        self._offered = content.factions if content.packs[1:] else shelf.base_factions | content.factions
        self._known = shelf.other_factions | shelf.base_factions | content.factions
        self._words = [_faction_words(each) for each in (content.factions, shelf.base_factions, shelf.other_factions)]
        self._made: dict[str, str] = {}

    def find_faction(self, words: str) -> str | None:
        if words in self._content.factions:
            return words
        return next(filter(None, (each.known(words) for each in self._words)), self._made.get(plain(words) or words))

    def first_faction(self) -> str | None:
        return next(iter([*(each.id for each in self._content.packs[-1].factions), *self._offered]), None)

    def faction(self, cell: str) -> str:
        words = read_text(cell)
        name = self.find_faction(words)
        if name is None and self._may_make and len(self._content.factions) + len(self.factions) < _MOST_FACTIONS:
            name = self._made[plain(words) or words] = id_from(words, self._known, "faction")
            self._known[name] = new_faction(self._game, name, {language_of(words): words})
        if name is None and (name := _faction_words(self._offered).shortened(words)) is not None:
            self._findings.note(tr("“{name}” is read as “{label}”.", name=shown(cell), label=self.name_of(name)))
        if name is None:
            known = one_of(map(self.name_of, self._offered))
            if self._may_make:
                raise Expected(tr("up to {most} factions", most=_MOST_FACTIONS))
            raise Expected(tr("{expected}; or allow new factions", expected=known))
        if name not in self._content.factions:
            self.factions[name] = self._known[name]
            for icon in self._known[name].icons.values():
                self._has_picture(icon)
        return name

    def name_of(self, faction: str) -> str:
        return shown(language().pick(self._known[faction].name) or faction)

    def icon(self, cell: str) -> str | None:
        name = "-".join(cell.lower().removeprefix("game-icons:").removesuffix(".svg").replace("_", " ").split())
        return name if name in icon_names() or self._has_picture(name) else None

    def _has_picture(self, name: str) -> bool:
        if name in self._content.pictures or name in self.pictures:
            return True
        if name.startswith(PICTURE) and (picture := self._shelf.picture(name)) is not None:
            self.pictures[name] = picture
        return name in self.pictures


def _faction_words(factions: Mapping[str, Faction]) -> Lexicon:
    return Lexicon({name: [name] for name in factions}, {name: each.name.values() for name, each in factions.items()})


def icon_for(name: str) -> str:
    """A first picture for a card: its last word is most often the thing that it is."""
    words = re.findall(r"[a-z]{3,}", name.lower())
    return next((each for each in ("-".join(words), *reversed(words)) if each in icon_names()), PLAIN_ICON)
