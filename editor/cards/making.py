"""New cards and factions, copies, and cards of another kind."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from editor.document.bench import Bench, name_of
from qtgame.content.new_packs import new_faction
from qtgame.engine.words import Phrase
from qtgame.games.declaration import FactionRef, Game
from qtgame.games.packs import CARD_TYPES, Card, Faction
from qtgame.system.icon_set import PLAIN_ICON
from qtgame.system.language import LANGUAGES, language, load_language, tr


def kinds_in(game: Game, section: str) -> list[str]:
    return [name for name, kind in game.kinds.items() if kind.section == section]


def blank_card(bench: Bench, kind: str, figures: dict[str, Any] | None = None) -> Card:
    declared, factions = bench.game.kinds[kind], [*bench.draft.parts["factions"], *bench.content.factions]
    values = {each.field.name: each.first_value(factions) for each in declared.figures}
    values |= {name: value for name, value in (figures or {}).items() if name in values}
    name = {language().code: tr("New card") if declared.section == "cards" else language().say(declared.label)}
    made = CARD_TYPES.get(declared.section, Card)
    return _started(bench.game, made(bench.new_id(declared.section, kind), kind, name, PLAIN_ICON, 1, values))


def _started(game: Game, card: Card) -> Card:
    starts: dict[str, Any] = {name: value for name, value in game.kinds[card.kind].starts if not getattr(card, name)}
    return replace(card, **starts)


def blank_faction(bench: Bench) -> Faction:
    return new_faction(bench.game, bench.new_id("factions", "faction"), {language().code: tr("New faction")})


def needs_faction(bench: Bench, kind: str) -> bool:
    sided = any(isinstance(figure.field, FactionRef) for figure in bench.game.kinds[kind].figures)
    return sided and not bench.content.factions


def as_kind(bench: Bench, card: Card, kind: str) -> Card:
    """The figures that both kinds have stay. So do the abilities: Problems lists those that no longer fit."""
    factions = bench.content.factions
    figures = {
        each.field.name: each.nearest(card.figures.get(each.field.name), factions)
        for each in bench.game.kinds[kind].figures
    }
    return card if kind == card.kind else _started(bench.game, replace(card, kind=kind, figures=figures))


def copy_name(thing: Any) -> dict[str, str]:
    names = thing.name or {language().code: name_of(thing)}
    speakers = {code: load_language(code) if code in LANGUAGES else language() for code in names}
    return {code: speakers[code].say(Phrase("{name} (copy)"), name=name) for code, name in names.items()}
