"""The cards that a cell may name: by id, by what their own row gives as an id, or by name."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from qtgame.content.sheets.cells import Expected, shown
from qtgame.content.sheets.identity import Design, folded
from qtgame.games.packs import Content
from qtgame.system.language import tr


class References:
    def __init__(self, content: Content, designs: list[Design]) -> None:
        self._content, self._designs = content, designs
        self.kinds = content.kinds | {each.id: each.kind for each in designs}
        self._told = {each.told: each.id for each in designs if each.told}

    @cached_property
    def _named(self) -> dict[str, set[str]]:
        named = defaultdict(set)
        names = {card: list(texts.values()) for card, texts in self._content.names.items()}
        for design in self._designs:
            names.setdefault(design.id, []).extend(design.entries[0].names)
        for card, texts in names.items():
            for name in (card, *texts):
                named[folded(name)].add(card)
        return named

    def find(self, words: str, kinds: tuple[str, ...]) -> str:
        """With no `kinds`, any will do. Raises Expected."""
        exact = self._told.get(words, words)
        found = {exact} if exact in self.kinds else set()
        for cards in (found, self._named.get(folded(words), set())):
            fitting = sorted(card for card in cards if not kinds or self.kinds[card] in kinds)
            if len(fitting) == 1:
                return fitting[0]
        if fitting:
            raise Expected(
                tr("in place of “{word}”, one of the ids {known}", word=shown(words), known=", ".join(fitting[:5]))
            )
        wanted = f" ({', '.join(kinds)})" if kinds else ""
        raise Expected(tr("in place of “{word}”, the id or name of a card{kinds}", word=shown(words), kinds=wanted))
