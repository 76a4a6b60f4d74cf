"""All that is wrong with packs, as the editor lists it and `pack check` prints it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import Final, NamedTuple

from qtgame.effects.parsing import parse_ability
from qtgame.effects.terms import DO, IF, WHEN, Ability
from qtgame.engine.errors import BadSetup, Named, QtgameError
from qtgame.engine.match import Match
from qtgame.engine.words import Language, Phrase
from qtgame.games.declaration import Fault, Figure, Game, blame
from qtgame.games.expansions import Loader, with_bases
from qtgame.games.options import settle_options
from qtgame.games.packs import CARD_SECTIONS, HEAD, PICTURE, Card, Content, Pack, Scenario, Texts
from qtgame.games.scenarios.checks import scenario_faults, staging_of
from qtgame.games.scenarios.script import rules_for

_NAMELESS: Final = Phrase("It has no name.")
_UNTRANSLATED: Final = {"en": Phrase("It has no English name."), "ru": Phrase("It has no Russian name.")}
_LABELS: Final = {
    "copies": Phrase("Copies"),
    "rounds": Phrase("Last round"),
    "roads": Phrase("Roads"),
    "marked": Phrase("Objective"),
    "fixed": Phrase("Scenery"),
    "laid": Phrase("Laid by the players"),
    "who": Phrase("Race or class"),
    "card": Phrase("Card"),
}


class Problem(NamedTuple):
    """An error stops the pack from being played; a warning doesn't."""

    error: bool
    section: str
    id: str
    name: Texts
    field: str
    cause: QtgameError

    def title(self, language: Language) -> str:
        return language.name_of(self)

    def worded(self, language: Language, content: Content | None) -> str:
        return worded_by_name(self.cause, language, content)


def worded_by_name(cause: QtgameError, language: Language, content: Content | None) -> str:
    """With any card, faction, scenario or pack that it blames called by its name, not its id."""
    return _with_names(cause, language, content).worded(language)


def _with_names(cause: QtgameError, language: Language, content: Content | None) -> QtgameError:
    blanks = dict(cause.blanks)
    for name, value in cause.blanks.items():
        if isinstance(value, QtgameError):
            blanks[name] = _with_names(value, language, content)
        elif isinstance(value, Named):
            blanks[name] = language.name_of(value)
        elif name == "card" and content is not None:
            blanks[name] = language.pick(content.names.get(str(value), {})) or value
    return QtgameError(cause.phrase, **blanks)


def _labelled(cause: QtgameError, figures: tuple[Figure, ...]) -> QtgameError:
    """With a field called as its form calls it."""
    labels = _LABELS | {figure.field.name: figure.label for figure in figures}
    blanks = dict(cause.blanks)
    for name, value in cause.blanks.items():
        if isinstance(value, QtgameError):
            blanks[name] = _labelled(value, figures)
        elif name == "name" and cause.phrase.text.startswith("“{name}”") and str(value) in labels:
            blanks[name] = labels[str(value)]
    return QtgameError(cause.phrase, **blanks)


def _plainly(error: BadSetup) -> BadSetup:
    """A form shows no term by its op, so a list of the ops that would do is no help."""
    if error.blanks.get("name") in (WHEN, IF, DO) and "known" in error.blanks and "value" in error.blanks:
        phrase = Phrase("An ability has a line that isn't possible there ({value}). Choose another.")
        return BadSetup(phrase, value=error.blanks["value"])
    return error


def _has_text(texts: Texts) -> bool:
    return any(text.strip() for text in texts.values())


def _plain_faults(name: Texts, icons: list[str], content: Content) -> list[Fault]:
    found = [] if _has_text(name) else [Fault("name", BadSetup(_NAMELESS))]
    if any(icon.startswith(PICTURE) and icon not in content.pictures for icon in icons):
        found.append(Fault("icon", BadSetup(Phrase("Its picture is not in the packs."))))
    return found


def section_of(game: Game, card: Card) -> str:
    return game.kinds[card.kind].section if card.kind in game.kinds else "cards"


def content_of(pack: Pack, load: Loader) -> Content:
    """With its bases, or by itself if they can't be had."""
    try:
        return Content(with_bases([pack.id], pack.game, load))
    except BadSetup:
        return Content([pack])


def pack_problems(game: Game, pack_id: str, load: Loader) -> Iterator[Problem | None]:
    """Of a pack played with its bases. None is yielded between steps, so that a window can check in slices."""
    pack = load(pack_id)
    try:
        content = Content(with_bases([pack_id], game.id, load))
    except BadSetup as error:
        yield Problem(True, HEAD, pack.id, pack.name, "expands", error)
        return
    sound = True
    for problem in _content_problems(game, content):
        sound = sound and (problem is None or not problem.error)
        yield problem
    yield from _own_problems(game, pack, content, load, sound)
    yield from _doubts(game, pack, content)
    yield from _translation_warnings(game, pack)


def refuse_errors(game: Game, packs: list[Pack], load: Loader) -> None:
    """Raises the first error of these packs, played together."""
    content = Content(packs)
    checks = [_content_problems(game, content)]
    checks += [_own_problems(game, pack, content, load, False) for pack in packs if pack.id != game.base_pack]
    for problem in chain(*checks):
        if problem is not None and problem.error:
            if problem.field and problem.section in CARD_SECTIONS:
                raise blame(content.cards[problem.id], problem.cause)
            name = Named(problem.id, problem.name)
            raise BadSetup(Phrase("“{name}” can't be played. {cause}"), name=name, cause=problem.cause)


def _content_problems(game: Game, content: Content) -> Iterator[Problem | None]:
    abilities: dict[str, tuple[Ability, ...]] = {}
    for card in content.cards.values():
        faults, parsed = game.faults(card, content), []
        kind = game.kinds.get(card.kind)
        for index, data in enumerate(card.abilities if kind is not None else []):
            try:
                parsed.append(parse_ability(data, game.kinds[card.kind].vocabulary, content.kinds))
            except BadSetup as error:
                faults.append(Fault(f"ability{index}", _plainly(error)))
        if not card.id or card.id.startswith("@"):  # these stand for a hidden card, and for a scenario
            faults.append(Fault("name", BadSetup(Phrase("A card's id can't be empty or start with “@”."))))
        if not faults:
            abilities[card.id] = tuple(parsed)
        for fault in _plain_faults(card.name, [card.icon], content) + faults:
            cause = _labelled(fault.cause, () if kind is None else kind.figures)
            yield Problem(True, section_of(game, card), card.id, card.name, fault.field, cause)
        yield None
    for faction in content.factions.values():
        for fault in _plain_faults(faction.name, list(faction.icons.values()), content):
            yield Problem(True, "factions", faction.id, faction.name, fault.field, fault.cause)
    if len(abilities) == len(content.cards):
        yield from _table_problems(game, content, abilities)


def _table_problems(
    game: Game, content: Content, abilities: dict[str, tuple[Ability, ...]]
) -> Iterator[Problem | None]:
    """Packs that can seat the fewest players can be played, whether or not they can seat more."""
    pack, counts = content.packs[-1], sorted(game.players, reverse=True)
    refusal: BadSetup | None = None
    for players in counts:  # the most first, so that sound packs are built once
        try:
            game.build(content, abilities, players, settle_options(game.options, {}, content, players))
            break
        except BadSetup as error:
            if players == counts[-1]:
                yield Problem(True, "cards", pack.id, pack.name, "", error)
                return
            refusal = BadSetup(Phrase("It can't seat {players} or more. {cause}"), players=players, cause=error)
        yield None
    yield None if refusal is None else Problem(False, "cards", pack.id, pack.name, "", refusal)


def _own_problems(game: Game, pack: Pack, content: Content, load: Loader, rehearse: bool) -> Iterator[Problem | None]:
    for fault in _plain_faults(pack.name, [back.get("icon", "") for back in pack.backs.values()], content):
        yield Problem(True, HEAD, pack.id, pack.name, fault.field, fault.cause)
    for scenario in pack.scenarios:
        yield from _scenario_problems(game, pack, scenario, load, rehearse)
        yield None


def _scenario_problems(game: Game, pack: Pack, scenario: Scenario, load: Loader, rehearse: bool) -> Iterator[Problem]:
    def problem(error: bool, field: str, cause: QtgameError) -> Problem:
        return Problem(error, "scenarios", scenario.id, scenario.name, field, cause)

    try:
        content = Content(with_bases([pack.id, *scenario.packs], game.id, load))
        staging = staging_of(game)
    except BadSetup as error:
        yield problem(True, "packs", error)
        return
    figures = staging.table + staging.seat + tuple([each for zone in staging.zones.values() for each in zone.figures])
    faults = _plain_faults(scenario.name, [scenario.icon], content) + scenario_faults(game, scenario, content)
    for fault in faults:
        yield problem(True, fault.field, _labelled(fault.cause, figures))
    if rehearse and not faults:
        try:
            match = Match.start(rules_for(game, content, len(scenario.seats), {}, scenario)[0], scenario.seed or 0)
        except BadSetup as error:
            yield problem(True, "options", error)
            return
        if match.decision is None:
            yield problem(False, "goal0", BadSetup(Phrase("It is over before the first move.")))


def _doubts(game: Game, pack: Pack, content: Content) -> Iterator[Problem]:
    """What can be played, but will never come into play."""
    for card in pack.all_cards():
        doubts = game.kinds[card.kind].doubts if card.kind in game.kinds else None
        for fault in [] if doubts is None else doubts(card, content):
            yield Problem(False, section_of(game, card), card.id, card.name, fault.field, fault.cause)
    for faction in pack.factions:
        if not any(faction.id in card.figures.values() for card in content.cards.values()):
            cause = BadSetup(Phrase("It has no card, so nobody can play it."))
            yield Problem(False, "factions", faction.id, faction.name, "name", cause)


def _translation_warnings(game: Game, pack: Pack) -> Iterator[Problem]:
    """Only about languages that the pack's cards have begun to be written in."""
    cards = pack.all_cards()
    for code, phrase in _UNTRANSLATED.items():
        lacking = [card for card in cards if not card.name.get(code, "").strip()]
        for card in lacking if len(lacking) < len(cards) else []:
            if _has_text(card.name):
                yield Problem(False, section_of(game, card), card.id, card.name, f"name-{code}", BadSetup(phrase))
