"""What a section of a pack has beyond figures and abilities."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from editor.canvases import scene, state_map, tile
from editor.document.bench import Bench


class Drawing(NamedTuple):
    """`prepare` makes a new card sound, and `copied` makes copies fit in beside their originals."""

    prepare: Callable[[Bench, Any], Any] = lambda bench, card: card
    copied: Callable[[Bench, list[Any]], list[Any]] = lambda bench, cards: cards
    in_form: Callable[..., Any] | None = None  # given the subject, and a way to select cards
    beside_table: Callable[..., Any] | None = None  # given those, and a way to make a card


CANVASES = {
    "rooms": Drawing(copied=tile.copied, in_form=tile.TileEditor),
    "missions": Drawing(scene.prepare, in_form=scene.SceneEditor),
    "villages": Drawing(state_map.prepare, state_map.copied, state_map.RoadList, state_map.StateMap),
}
