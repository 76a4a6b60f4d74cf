"""An arrival in words, for the preview and for the terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from qtgame.content.qtpack.arrival import Arrival
from qtgame.content.qtpack.differences import ADDED, CHANGED, GONE, Wording
from qtgame.content.qtpack.faults import printable
from qtgame.games.packs import Pack
from qtgame.games.registry import COVERS
from qtgame.system.language import language, say, tr

_MOST_NAMED = 10


def title_of(pack: Pack) -> str:
    return printable(language().name_of(pack))


def byline(arrival: Arrival) -> str:
    pack, bases = arrival.pack, arrival.content.packs[:-1]
    parts = [
        say(COVERS[pack.game].title),
        pack.expands and tr("expands “{name}”", name=title_of(bases[-1]) if bases else pack.expands),
        pack.version and tr("version {version}", version=pack.version[:40]),
        pack.author and tr("by {author}", author=pack.author[:80]),
        tr("licence: {licence}", licence=pack.licence[:80]) if pack.licence else tr("no licence stated"),
    ]
    return printable(" · ".join(filter(None, parts)))


def inventory(pack: Pack) -> str:
    copies = sum(card.copies for card in pack.cards)
    cards = tr("{n} card", "{n} cards", n=len(pack.cards))
    parts = [
        (pack.cards, cards if copies == len(pack.cards) else tr("{cards} ({n} with copies)", cards=cards, n=copies)),
        (pack.factions, tr("{n} faction", "{n} factions", n=len(pack.factions))),
        (pack.missions, tr("{n} Mission", "{n} Missions", n=len(pack.missions))),
        (pack.villages, tr("{n} village", "{n} villages", n=len(pack.villages))),
        (pack.rooms, tr("{n} room", "{n} rooms", n=len(pack.rooms))),
        (pack.fixtures, tr("{n} link or search row", "{n} links and search rows", n=len(pack.fixtures))),
        (pack.scenarios, tr("{n} scenario", "{n} scenarios", n=len(pack.scenarios))),
        (pack.pictures, tr("{n} picture", "{n} pictures", n=len(pack.pictures))),
        (pack.removed, tr("{n} removed from the base", n=len(pack.removed))),
    ]
    return ", ".join(words for things, words in parts if things) or tr("It is empty.")


def _listed(lines: Iterable[str], total: int, most: int) -> list[str]:
    more = [tr("and {count} more", count=total - most)] if total > most else []
    return [printable(line) for line in islice(lines, most)] + more


def notes(arrival: Arrival, most: int) -> list[str]:
    """What to know before importing it."""
    found = []
    if arrival.copy_of:
        found.append(tr("Base packs are read-only, so this one comes in as a copy."))
    if arrival.lacking:
        known = ", ".join(_listed(arrival.lacking, len(arrival.lacking), most))
        found.append(tr("Its scenarios need packs that you don't have: {known}.", known=known))
    if arrival.ignored:
        known = ", ".join(_listed(arrival.ignored, len(arrival.ignored), most))
        found.append(tr("These files are no part of a pack, and are left out: {known}.", known=known))
    for heading, problems in (
        (tr("It can't be played until these errors are put right in the editor:"), arrival.problems),
        (tr("Some of its art and colours won't look as they were meant to:"), arrival.warnings),
    ):
        if problems:
            lines = (f"{each.title(language())}: {each.worded(language(), arrival.content)}" for each in problems)
            found += [heading, *(f"•  {line}" for line in _listed(lines, len(problems), most))]
    return found


def comparison(arrival: Arrival, most: int) -> list[str]:
    """A heading, then a line for each difference. Nothing if no pack has its id."""
    if arrival.present is None:
        return []
    name, changes = title_of(arrival.present.pack), arrival.differences
    if arrival.is_there:
        return [tr("You already have this pack, and nothing differs.")]
    if not arrival.can_replace:
        return [tr("Your pack “{name}” has the same id, but is for another game.", name=name)]
    if not changes:
        return [tr("You already have “{name}”. Only the order differs.", name=name)]
    fates = Counter(each.fate for each in changes)
    heading = tr(
        "You already have “{name}”. Replacing it adds {added}, changes {changed} and deletes {deleted}.",
        name=name,
        added=fates[ADDED],
        changed=fates[CHANGED],
        deleted=fates[GONE],
    )
    if needing := arrival.dependants:
        names = (f"{language().pick(name).strip()[:40]} ({each})".strip() for each, name in needing.items())
        known = ", ".join(_listed(names, len(needing), _MOST_NAMED))
        heading += " " + tr("That may break your packs that depend on it: {known}.", known=known)
    wording = Wording([arrival.present.pack, *arrival.content.packs], language())
    return [heading, *_listed(map(wording.line, changes), len(changes), most)]
