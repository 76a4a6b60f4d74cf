"""The interpreter: frames that carry an ability out, and the sums of standing modifiers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from mypy_extensions import mypyc_attr

from qtgame.effects.terms import NOBODY, Ability, Amount, Condition, Modifier, Node, Selector, Source, Verb
from qtgame.engine.core import Ask, Frame, Play, Rules
from qtgame.engine.messages import Decision, Message, Option
from qtgame.engine.records import register


@mypyc_attr(allow_interpreted_subclasses=True)
class EffectRules(Rules):
    """Rules whose cards have abilities. Frames refer to one by card and position, so they can be saved."""

    def __init__(self, players: int, abilities: dict[str, tuple[Ability, ...]]) -> None:
        super().__init__(players)
        self.abilities = abilities


class Bonus(NamedTuple):
    """A standing change to one target's figure, and the card that makes it."""

    target: int
    figure: str
    amount: int
    card: str


def triggered(rules: EffectRules, source: Source, when: str) -> list[Frame]:
    """Frames for the card's abilities of this moment, in the order that the card lists them."""
    return [Resolve(source, index) for index, each in enumerate(rules.abilities[source.card]) if each.when.op == when]


def standing(play: Play[Any, Any], source: Source, ability: Ability) -> list[Bonus]:
    """What a passive ability gives right now."""
    bonuses = []
    if holds(play, source, ability):
        for node in ability.actions:
            term = node.term
            assert isinstance(term, Modifier)
            amount = term.sign * amount_of(play, source, node)
            if amount:
                figure = term.figure or node.picks["figure"]
                targets = _candidates(play, source, node) if "target" in node.nodes else [source.seat]
                bonuses += [Bonus(target, figure, amount, source.card) for target in targets]
    return bonuses


def holds(play: Play[Any, Any], source: Source, ability: Ability) -> bool:
    for node in ability.conditions:
        term = node.term
        assert isinstance(term, Condition)
        if not term.test(play, source, node):
            return False
    return True


def amount_of(play: Play[Any, Any], source: Source, action: Node) -> int:
    node = action.nodes.get("amount")
    if node is None:
        return 1
    term = node.term
    assert isinstance(term, Amount)
    return node.numbers["n"] * term.count(play, source)


def _selector(action: Node) -> Selector:
    term = action.nodes["target"].term
    assert isinstance(term, Selector)
    return term


def _candidates(play: Play[Any, Any], source: Source, action: Node) -> list[int]:
    return _selector(action).select(play, source, action.nodes["target"])


@dataclass(slots=True)
class Resolve(Frame):
    """One ability: test its conditions, then do its actions in order."""

    source: Source
    ability: int

    def effect_of(self) -> str:
        return self.source.card

    def run(self, play: Play[Any, Any]) -> None:
        ability: Ability = play.rules.abilities[self.source.card][self.ability]
        if holds(play, self.source, ability):
            play.tell("ability", card=self.source.card, piece=self.source.piece, index=self.ability)
            play.push(*[Act(self.source, self.ability, index) for index in range(len(ability.actions))])


@dataclass(slots=True)
class Act(Frame):
    """One action: fix its amount and targets as things stand now."""

    source: Source
    ability: int
    action: int

    def node(self, play: Play[Any, Any]) -> Node:
        node: Node = play.rules.abilities[self.source.card][self.ability].actions[self.action]
        return node

    def run(self, play: Play[Any, Any]) -> None:
        node = self.node(play)
        amount = amount_of(play, self.source, node)
        if amount <= 0:
            return
        if "target" not in node.nodes:
            play.push(Apply(self, amount, NOBODY))
        elif _selector(node).mode == "chosen":
            play.push(ChooseTarget(self, amount))
        else:
            targets = _candidates(play, self.source, node)
            if _selector(node).mode == "random" and len(targets) > 1:
                targets = [play.state.dice.pick(targets)]
            play.push(*[Apply(self, amount, target) for target in targets])


@dataclass(slots=True)
class ChooseTarget(Ask):
    act: Act
    amount: int

    def _targets(self, play: Play[Any, Any]) -> dict[Option, int]:
        node = self.act.node(play)
        label = _selector(node).label
        return {Option("target", (label(play, each),)): each for each in _candidates(play, self.act.source, node)}

    def ask(self, play: Play[Any, Any]) -> Decision | None:
        options = tuple(self._targets(play))
        if not options:
            return None
        act = self.act
        args = {"card": act.source.card, "ability": act.ability, "action": act.action, "n": self.amount}
        return Decision(act.source.seat, Message("target", args), options)

    def answer(self, play: Play[Any, Any], option: Option) -> None:
        play.push(Apply(self.act, self.amount, self._targets(play)[option]))


@dataclass(slots=True)
class Apply(Frame):
    """One verb on one target. Whatever it sets off is settled before the next target."""

    act: Act
    amount: int
    target: int

    def run(self, play: Play[Any, Any]) -> None:
        node = self.act.node(play)
        term = node.term
        assert isinstance(term, Verb)
        term.apply(play, self.act.source, node, self.amount, self.target)


register({"effect.resolve": Resolve, "effect.act": Act, "effect.choose_target": ChooseTarget, "effect.apply": Apply})
