"""The words of each card, kept ready for a search."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from editor.cards.looks import text_of
from editor.document.bench import Bench
from qtgame.games.packs import Card, Texts
from qtgame.system.language import folded, language


class _Entry(NamedTuple):
    card: Card
    words: str
    rules: str | None  # None until it has been worded, which is slow


class SearchIndex:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._entries: dict[str, _Entry] = {}
        self._names: dict[str, Texts] = {}

    def _entry(self, card: Card) -> _Entry:
        entry = self._entries.get(card.id)
        if entry is None or entry.card is not card:
            words = folded(" ".join([*card.name.values(), *card.flavour.values()]))
            entry = self._entries[card.id] = _Entry(card, words, None)
        return entry

    def rules_text(self, card: Card) -> str:
        _, words, rules = self._entry(card)
        if rules is None:
            rules = folded(text_of(self._bench.game, card, self._bench.content, language()))
            self._entries[card.id] = _Entry(card, f"{words} {rules}", rules)
        return rules

    def indexing(self, cards: list[Card]) -> Iterator[bool]:
        """Says of each card whether it had to be worded. Until then, a search doesn't see its rules text."""
        self._forget_old_names()
        for card in cards:
            fresh = self._entry(card).rules is None
            self.rules_text(card)
            yield fresh

    def _forget_old_names(self) -> None:
        """Rules text names other cards, so it goes stale when one of them is renamed."""
        before, self._names = self._names, self._bench.content.names
        old = [folded(language().pick(name)) for card, name in before.items() if self._names.get(card) != name]
        if len(old) == 1:
            self._entries = {card: each for card, each in self._entries.items() if old[0] not in (each.rules or "")}
        elif old:
            self._entries = {}

    def found(self, cards: list[Card], words: list[str]) -> list[Card]:
        """An id counts only when it is given whole: the random letters of new ones would match by chance."""
        entries = list(map(self._entry, cards))
        for word in words:
            entries = [each for each in entries if word in each.words or word == each.card.id]
        return [each.card for each in entries]
