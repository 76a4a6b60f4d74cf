"""Words a match's messages as rich text. Whatever a user wrote is escaped here."""

from __future__ import annotations

import re
from collections.abc import Sequence
from html import escape
from typing import Any
from urllib.parse import quote, unquote

from qtgame.bots.levels import BOTS, HUMAN, level_of
from qtgame.engine.messages import Message, Part
from qtgame.engine.words import Phrase
from qtgame.games.scenarios.script import SCRIPTED
from qtgame.games.scenarios.terms import SCRIPT
from qtgame.render import theme
from qtgame.render.cards import BackFace, CardFace, back_face, card_face
from qtgame.render.pictures import learn_pictures
from qtgame.saves.setup import Seat, Setup, people_in
from qtgame.system.language import language, say, tr

CARD_LINK, RULE_LINK = "card:", "rule:"
_WHY = re.compile(r'&nbsp;<a href="rule:(\w+)".*?</a>')
_BOT_NAMES = (Phrase("Otter"), Phrase("Fox"), Phrase("Badger"), Phrase("Owl"), Phrase("Hare"), Phrase("Raccoon"))


def tinted(html: str, colour: str, bold: bool = False) -> str:
    return f'<span style="color:{colour}">{f"<b>{html}</b>" if bold else html}</span>'


def signed(amount: int, plus: bool = True) -> str:
    return f"{amount:{'+' if plus else ''}d}".replace("-", "−")


def stacked(*lines: str) -> str:
    return "".join(f"<div>{line}</div>" for line in lines if line)


def linked_card(link: str) -> str:
    return unquote(link.removeprefix(CARD_LINK))


def why_link(rule: str) -> str:
    return f'&nbsp;<a href="{RULE_LINK}{rule}" style="color:{theme.GOLD}">{tr("why?")}</a>' if rule else ""


def rules_linked(html: str) -> list[str]:
    return _WHY.findall(html)


def without_whys(html: str) -> str:
    return _WHY.sub("", html)


def reader(seats: Sequence[Seat]) -> int | None:
    """The seat that is spoken to as "you": the only person playing, if they gave no name."""
    people = people_in(seats)
    return people[0] if len(people) == 1 and not seats[people[0]].name else None


def seat_name(seats: Sequence[Seat], index: int) -> str:
    seat = seats[index]
    if seat.name:
        return seat.name
    if seat.kind == HUMAN:
        return tr("You") if index == reader(seats) else tr("Player {number}", number=index + 1)
    if len(seats) > 2:
        return say(_BOT_NAMES[index])
    bots = sum(each.kind != HUMAN for each in seats)
    return tr("Bot") if bots == 1 else tr("Bot {number}", number=index + 1)


class Narrator:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.you = reader(setup.seats)
        self.people = people_in(setup.seats)
        self._faces: dict[str, CardFace] = {}
        learn_pictures(setup.content.pictures.values())
        if (scenario := setup.scenario) is not None:  # its events are blamed on it, as a card's are on the card
            name, words = language().pick(scenario.name), language().pick(scenario.introduction)
            self._faces[SCRIPT] = CardFace(name, (tr("Scenario"),), words, "", scenario.icon, theme.ATTACK, "", "", ())

    def name(self, seat: int) -> str:
        return seat_name(self.setup.seats, seat)

    def level(self, seat: int) -> str:
        """A bot's level; nothing for a person."""
        kind = self.setup.seats[seat].kind
        return "" if kind == HUMAN else say(BOTS[level_of(kind)].label)

    def seat(self, seat: int) -> str:
        return tinted(escape(self.name(seat)), theme.SEATS[seat], bold=True)

    def face(self, card: str) -> CardFace:
        if card not in self._faces:
            content = self.setup.content
            self._faces[card] = card_face(self.setup.game, content, content.cards[card], language())
        return self._faces[card]

    def back(self, deck: str) -> BackFace:
        return back_face(self.setup.game, self.setup.content, deck)

    def scripted(self, index: int) -> str:
        """A scripted event's message, as plain text."""
        scenario = self.setup.scenario
        return "" if scenario is None else language().pick(scenario.events[index].message)

    def card(self, card: str) -> str:
        link = CARD_LINK + quote(card, safe="")
        return f'<a href="{link}" style="color:{theme.GOLD}; text-decoration:none">{escape(self.face(card).name)}</a>'

    def figures(self, card: str) -> str:
        """The card's row of icons, said in words."""
        data = self.setup.content.cards.get(card)
        if data is None:
            return ""
        bar = [each for each in self.setup.game.kinds[data.kind].figures if each.place == "bar"]
        words = " · ".join(f"{say(each.label)}&nbsp;{data.figures[each.field.name]}" for each in bar)
        return tinted(words, theme.MUTED) if words else ""

    def word(self, key: str, args: dict[str, Any]) -> str:
        """Empty for a message that has no line."""
        if key == SCRIPTED:
            return tinted(f"<i>{escape(words)}</i>", theme.GOLD) if (words := self.scripted(args["index"])) else ""
        line = self.setup.game.line_for(key, args)
        if line is None:
            return ""
        personal = {args.get("rival", -1): line.at_you, args.get("seat", -1): line.you}
        blanks = {name: self._blank(name, value) for name, value in args.items()}
        return say(personal.get(self.you) or line.phrase, **blanks)

    def message(self, message: Message) -> str:
        return self.word(message.key, message.args)

    def refusal(self, message: Message | None) -> str:
        return "" if message is None else tinted(self.message(message), theme.DANGER) + self.why(message.key)

    def why(self, key: str) -> str:
        """A link to the rule behind a refusal or a line of a sum, to follow its words."""
        return why_link(self.setup.game.rule_behind(key))

    def part(self, part: Part) -> str:
        """Its label, as rich text."""
        return (self.word(part.key, {"card": part.card}) or self.card(part.card)) + self.why(part.key)

    def parts(self, parts: list[Part], added: bool = False) -> str:
        """A sum, item by item. The first is what the rest are added to, unless all are `added`."""
        rows = []
        for index, part in enumerate(parts, added):
            label = self.part(part)
            colour = theme.TEXT if index == 0 else theme.LEGAL if part.amount > 0 else theme.DANGER
            amount = tinted(signed(part.amount, index > 0), colour, bold=True)
            rows.append(f'<tr><td>{label}</td><td align="right" style="padding-left:16px">{amount}</td></tr>')
        return f'<table cellspacing="0">{"".join(rows)}</table>'

    def label(self, part: Part) -> str:
        """As plain text."""
        line, name = self.setup.game.line(part.key), self.face(part.card).name if part.card else ""
        return name if line is None else say(line.phrase, card=name)

    def _blank(self, name: str, value: Any) -> object:
        terms = self.setup.game.terms
        if name in ("seat", "rival"):
            return self.seat(value)
        if name in ("card", "other") and value:
            return self.card(value)
        if name in terms:
            return language().noun(terms[name][value])
        return escape(value) if isinstance(value, str) else value
