"""Who made what. The icons' licence asks for this wherever they go."""

from __future__ import annotations

from typing import NamedTuple

from qtgame.engine.words import Phrase
from qtgame.games.registry import find_game
from qtgame.render.printing.job import Job

CREDITS_FILE = "credits.txt"


class Section(NamedTuple):
    heading: str
    paragraphs: list[str]


def credits_of(job: Job) -> list[Section]:
    say, pick = job.language.say, job.language.pick
    sections: list[Section] = []
    for pack in reversed(job.packs):
        name = job.language.name_of(pack)
        facts = (
            (Phrase("Game: {value}"), say(find_game(pack.game).title)),
            (Phrase("Version: {value}"), pack.version),
            (Phrase("Author: {value}"), pack.author),
            (Phrase("Licence: {value}"), pack.licence),
        )
        lines = [*pick(pack.description).splitlines(), *(say(fact, value=value) for fact, value in facts if value)]
        names = dict.fromkeys(" ".join(pick(picture.name).split()) for picture in pack.pictures)
        lines += [say(Phrase("Picture: {value}"), value=each) for each in names if each]
        sections.append(Section(say(Phrase("Base: {name}"), name=name) if sections else name, lines))
    others = [
        say(Phrase("Icons: game-icons.net, by Lorc, Delapouite and others, under CC BY 3.0.")),
        "https://game-icons.net/about.html · https://creativecommons.org/licenses/by/3.0/",
        say(Phrase("Fonts: PT Sans and PT Serif, by ParaType, under the SIL Open Font License.")),
        say(Phrase("Made with Tabletop Workshop, an unofficial project that is not connected with any publisher.")),
    ]
    return [*sections, Section(say(Phrase("Credits")), others)]


def as_text(sections: list[Section]) -> bytes:
    return "\n".join("\n".join([each.heading, *each.paragraphs, ""]) for each in sections).encode(errors="replace")
