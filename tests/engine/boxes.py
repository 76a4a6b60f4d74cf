"""Records that hold anything. The rules' own check their fields' types once they are compiled."""

from dataclasses import dataclass

from qtgame.engine.records import register


@dataclass
class Box:
    content: object


@dataclass
class Crate:
    load: object


register({"test.box": Box, "test.crate": Crate})
