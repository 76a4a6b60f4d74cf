"""Changes that reach beyond one thing: deleting what may be in use, and changing an id."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from editor.document.bench import Bench, name_of
from editor.document.history import Edit, Step
from qtgame.content.ids import check_id
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.packs import HEAD, Pack, Village
from qtgame.games.references import mentions, renamed, users_of
from qtgame.system.language import tr


def _other_packs(bench: Bench) -> Iterator[Pack]:
    for each in bench.packs_of_its_game():
        if not each.base and each.id != bench.pack_id:
            yield bench.workshop.load(each.id)


def _dependants(bench: Bench) -> list[Pack]:
    """The packs that are played with this one: its expansions and theirs, and those whose scenarios ask for it."""
    found = []
    for pack in _other_packs(bench):
        bases = [each.id for each in bench.workshop.content(pack.id).packs]
        if bench.pack_id in bases or any(bench.pack_id in scenario.packs for scenario in pack.scenarios):
            found.append(pack)
    return found


def _called(bench: Bench, thing: Any, pack: Pack) -> str:
    here = pack.id == bench.pack_id or thing is pack
    return name_of(thing) if here else tr("{name}, in {pack}", name=name_of(thing), pack=name_of(pack))


def uses_of_pack(bench: Bench) -> list[str]:
    game, own = bench.game, {bench.pack_id}
    return [_called(bench, thing, pack) for pack in _other_packs(bench) for _, thing in users_of(game, pack, HEAD, own)]


def uses_of(bench: Bench, section: str, ids: list[str]) -> list[str]:
    """The names of what would be left with a broken reference. Deleting a replacement brings the base's back."""
    inherited = bench.inherited(section)
    going = {name for name in ids if not (bench.owns(section, name) and name in inherited)}
    in_play = bench.content.cards
    return [
        _called(bench, thing, pack)
        for pack in (*bench.content.packs, *_dependants(bench))
        for own, thing in users_of(bench.game, pack, section, going)
        if not (own == section and thing.id in ids)
        and (pack.id not in [each.id for each in bench.content.packs[:-1]] or in_play.get(thing.id) is thing)
    ]


def delete(bench: Bench, section: str, ids: list[str]) -> bool:
    """The pack's own things are deleted, with their roads. Those of its base are removed from the game."""
    head = bench.draft.head
    own = [name for name in ids if bench.owns(section, name)]
    edits = [Edit(section, name, bench.draft.get(section, name), None) for name in own]
    gone = set(own) - bench.inherited(section).keys()
    changes: dict[tuple[str, str], Any] = {
        (section, each.id): replace(each, roads=[road for road in each.roads if road not in gone])
        for each in bench.draft.parts[section].values()
        if isinstance(each, Village) and each.id not in ids
    }
    removed = list(dict.fromkeys([*head.removed, *(name for name in ids if not bench.owns(section, name))]))
    edits += bench.edits(changes | {(HEAD, bench.pack_id): replace(head, removed=removed)})
    return not edits or bench.workshop.do(Step(Phrase("Delete"), bench.pack_id, tuple(edits)))


def restore(bench: Bench, ids: list[str]) -> bool:
    head, back = bench.draft.head, set(ids)
    kept = replace(head, removed=[name for name in head.removed if name not in back])
    return bench.commit(Phrase("Restore"), {(HEAD, bench.pack_id): kept})


def change_id(bench: Bench, section: str, old: str, new: str) -> bool:
    """The pack's own references follow. Raises BadSetup if the id can't be had, or other packs count on the old one."""
    if bench.is_taken(section, check_id(new)):
        raise BadSetup(Phrase("The id “{name}” is taken."), name=new)
    if old in bench.inherited(section):
        raise BadSetup(Phrase("It shares its id with the base's, which is how it replaces that."))
    game, draft = bench.game, bench.draft
    outside = [
        _called(bench, thing, pack) for pack in _dependants(bench) for _, thing in users_of(game, pack, section, {old})
    ]
    if outside:
        raise BadSetup(Phrase("Other packs use this id: {known}."), known="; ".join(outside))

    def follow(thing: Any) -> Any:
        return renamed(game, thing, section, lambda name: new if name == old else name)

    thing = draft.get(section, old)
    edits = [
        Edit(section, new, None, replace(follow(thing), id=new), draft.positions[section, old]),
        Edit(section, old, thing, None),
    ]
    for own, parts in draft.parts.items():
        users = [part for part in parts.values() if part is not thing and old in mentions(game, part, section)]
        edits += [Edit(own, part.id, part, follow(part)) for part in users]
    return bench.workshop.do(Step(Phrase("Change the id"), bench.pack_id, tuple(edits)))
