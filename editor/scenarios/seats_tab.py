"""Who plays a scenario, with what figures, packs and options."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from editor.document.bench import Link, Subject, name_of
from editor.scenarios import arranging
from editor.scenarios.pieces import seat_choices
from editor.widgets.fields import ChoiceField, Choices, Fields, FlagField, NumberField
from editor.widgets.flow import flowing
from editor.widgets.forms import captioned, figure_field, holding
from qtgame.bots.levels import BOTS, HUMAN
from qtgame.games.options import RANDOM, GameOption
from qtgame.games.scenarios.checks import staging_of
from qtgame.play.widgets import STRETCH, Picture, column, fill, label, row, scroller
from qtgame.render.faces import EmblemFace
from qtgame.saves.setup import SEEDS
from qtgame.system.language import say, tr


class SeatsTab(QWidget):
    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self._subject, self._bench, self._game = subject, subject.bench, subject.bench.game
        self._staging = staging_of(self._game)
        self._fields = Fields()
        self._formed: object = None
        self._area = scroller()
        self.setLayout(column(self._area, margin=1))

    def refresh(self) -> None:
        scenario, own = self._subject.first(), [pack.id for pack in self._bench.content.packs]
        stored = {each.id: name_of(each) for each in self._bench.packs_of_its_game()}
        others = {
            name: title for name, title in ({each: each for each in scenario.packs} | stored).items() if name not in own
        }
        if self._formed != (len(scenario.seats), others):
            self._formed, self._fields = (len(scenario.seats), others), Fields()
            parts: list[QWidget | QGridLayout] = [
                label(tr("Seats"), "heading"),
                self._table_fields(),
                self._seat_grid(len(scenario.seats)),
            ]
            parts += [label(tr("Options"), "heading"), self._options()]
            parts += [label(tr("Other packs in play"), "heading"), self._packs(others)] if others else []
            fill(self._area, column(*parts, STRETCH, gap=12, margin=14))
        self._fields.refresh()

    def _choice(self, name: str, link: Link, choices: Choices) -> QWidget:
        listed = list(choices)
        return self._fields.add(ChoiceField(name, link, lambda: listed))

    def _table_fields(self) -> QWidget:
        subject, game, seats = self._subject, self._game, seat_choices(self._subject.first())

        def seat_them(count: int, typed: bool) -> None:
            subject.alter(lambda scenario: arranging.with_players(game, scenario, count))

        count = Link(lambda: len(subject.first().seats), seat_them, self._bench)
        made = [
            captioned(tr("Players"), self._choice("seats", count, [(str(each), each) for each in game.players])),
            captioned(tr("The goals are for"), self._choice("hero", subject.link("hero"), seats)),
            captioned(
                tr("Whose turn it is"),
                self._choice("starter", subject.link("starter"), [(tr("The first player"), -1), *seats]),
            ),
        ]
        for figure in self._staging.table:
            link = subject.link("figures", figure.field.name, default=figure.first_value())
            made.append(captioned(say(figure.label), figure_field(self._fields, figure, figure.field.name, link)))
        return flowing(*made, gap=12)

    def _seat_grid(self, players: int) -> QGridLayout:
        subject, grid = self._subject, QGridLayout()
        grid.setSpacing(6)
        sided = [option for option in self._game.options if option.kind == "faction"]
        headings = [
            tr("Who plays"),
            *(say(each.label) for each in sided),
            *(say(each.label) for each in self._staging.seat),
        ]
        for line, heading in enumerate(headings, 1):
            grid.addWidget(label(heading, "muted", wrap=True), line, 0)
        kinds = [(tr("A person"), HUMAN), *((say(bot.label), level) for level, bot in BOTS.items())]
        for seat in range(players):
            grid.addLayout(
                row(Picture(EmblemFace(seat), 14, 14), label(tr("Player {number}", number=seat + 1)), STRETCH),
                0,
                seat + 1,
            )
            made = [self._choice(f"seat{seat}", subject.link("seats", seat, "kind"), kinds)]
            made += [self._option(option, option.keys(players)[seat]) for option in sided]
            for figure in self._staging.seat:
                link = subject.link("seats", seat, "figures", figure.field.name, default=figure.first_value())
                made.append(figure_field(self._fields, figure, f"{figure.field.name}{seat}", link))
            for line, (field, heading) in enumerate(zip(made, headings, strict=True), 1):
                field.setAccessibleName(f"{heading}, {tr('Player {number}', number=seat + 1)}")
                grid.addWidget(field, line, seat + 1)
        grid.setColumnMinimumWidth(0, 190)
        grid.setColumnStretch(players + 1, 1)
        return grid

    def _factions(self) -> Choices:
        factions = arranging.content_for(self._bench, self._subject.first()).factions.values()
        return [(tr("By lot"), RANDOM), *((name_of(each), each.id) for each in factions)]

    def _option(self, option: GameOption, key: str) -> QWidget:
        link = self._subject.link("options", key, default=option.default)
        if option.kind == "flag":
            stored = link._replace(write=lambda on, typed: link.write(int(on), typed))
            return self._fields.add(FlagField(f"option-{key}", stored, say(option.label)))
        if option.kind == "number":
            return self._fields.add(NumberField(f"option-{key}", link, option.low, option.high))
        if option.kind == "faction":
            return self._fields.add(ChoiceField(f"option-{key}", link, self._factions))
        return self._choice(f"option-{key}", link, [(tr("By lot"), RANDOM), *seat_choices(self._subject.first())])

    def _options(self) -> QWidget:
        options = [
            each for each in self._game.options if each.kind != "faction" and each.key not in self._staging.overrides
        ]
        plain = [captioned(say(each.label), self._option(each, each.key)) for each in options if each.kind != "flag"]
        seed = self._subject.link("seed")

        def write_seed(value: int, typed: bool) -> object:
            return seed.write(None if value < 0 else value, typed)

        link = Link(lambda: -1 if seed.read() is None else seed.read(), write_seed, self._bench)
        plain.append(
            captioned(
                tr("Seed: the same one deals the same game"),
                self._fields.add(NumberField("seed", link, -1, SEEDS, tr("Any"))),
            )
        )
        made = holding(
            column(flowing(*plain, gap=12), *(self._option(each, each.key) for each in options if each.kind == "flag"))
        )
        made.setObjectName("options")
        return made

    def _packs(self, others: dict[str, str]) -> QWidget:
        def has(pack: str) -> bool:
            return pack in self._subject.first().packs

        def tick(pack: str, on: Any, typed: bool) -> None:
            self._subject.alter(
                lambda each: replace(each, packs=[p for p in each.packs if p != pack] + [pack] * bool(on))
            )

        links = {name: Link(partial(has, name), partial(tick, name), self._bench) for name in others}
        made = flowing(
            *(self._fields.add(FlagField(f"pack-{name}", links[name], others[name])) for name in others), gap=16
        )
        made.setObjectName("packs")
        return made
