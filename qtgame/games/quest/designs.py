"""Q2, Q3: the packs' decks, tiles, links and search table, as rule code reads them."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import Ability
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.adventurer.designs import DOOR, END, START, TREASURES, Lore
from qtgame.games.declaration import Fault
from qtgame.games.options import Options
from qtgame.games.packs import Card, Content, RoomFace
from qtgame.games.quest.dungeon import LINKS, MOST_TILES

MONSTER_DECK: Final = 0
INTERVENTIONS: Final = 2
DECKS: Final[dict[str, tuple[str, ...]]] = {
    "monster": ("monster",),
    "treasure": ("item", "oneshot", "level", "hireling"),
    "intervention": ("curse", "race", "class", "enhancer", "attachment", "trick"),
}
DEALT: Final = 3  # Q1
_RIVAL_PROMPTS: Final = {START: "ask.turn_starts", DOOR: "ask.turn_goes_on", END: "ask.turn_ends"}

COLOURS: Final = ("blue", "orange", "green", "pink", "yellow", "violet")  # Q17: the first are the seats'
SIZES: Final = ("tiny", "small", "medium", "large")
ARROWS: Final = "NESW"
USUAL_ARROWS: Final = "NESWNS"


def _of_kind(content: Content, kind: str) -> list[Card]:
    return [card for card in content.cards.values() if card.kind == kind and card.copies]


def _last(content: Content, kind: str, lacking: Phrase) -> str:
    """A later pack's stands in place of an earlier one's."""
    cards = _of_kind(content, kind)
    if not cards:
        raise BadSetup(lacking)
    return cards[-1].id


def room_faults(card: Card, content: Content) -> list[Fault]:
    assert isinstance(card, RoomFace)
    found = []
    if len(card.arrows) != len(COLOURS) or any(letter not in ARROWS for letter in card.arrows):
        phrase = Phrase("“arrows” must be six of the letters N, E, S and W, one for each colour, not “{value}”.")
        found.append(Fault("arrows", BadSetup(phrase, value=card.arrows)))
    if card.tile and card.copies and card.id in [face.id for face in content.tiles[card.tile] if face.copies][2:]:
        found.append(Fault("tile", BadSetup(Phrase("The tile “{name}” already has two faces."), name=card.tile)))
    return found


def tile_sides(faces: list[RoomFace]) -> list[list[RoomFace]]:
    """Faces that name the same tile are its sides. One that names none is a tile by itself."""
    tiles: dict[tuple[str, str], list[RoomFace]] = {}
    for face in faces:
        tiles.setdefault((face.tile, "" if face.tile else face.id), []).append(face)
    return list(tiles.values())


def _tiles(faces: list[RoomFace]) -> list[tuple[str, ...]]:
    return [
        tuple([face.id for face in sides])
        for sides in tile_sides(faces)
        for _ in range(max([face.copies for face in sides]))
    ]


class QuestLore(Lore):
    def __init__(self, content: Content, abilities: dict[str, tuple[Ability, ...]], players: int, options: Options):
        super().__init__(content, abilities, players, options, DECKS, _RIVAL_PROMPTS)
        self.check_deal((TREASURES, INTERVENTIONS), DEALT)
        self.most_big = len(self.decks[TREASURES])  # Q13: they cost steps instead
        self.one_level = bool(options["one_level"])  # Q15
        self.entrance = _last(content, "entrance", Phrase("The packs have no Entrance."))
        self.plain_boss = _last(content, "boss", Phrase("The packs have no plain Boss."))
        faces = [card for card in content.cards.values() if isinstance(card, RoomFace) and card.kind == "room"]
        monsters = [card for card in content.cards.values() if card.kind == "monster"]
        self.arrows = {face.id: tuple([ARROWS.index(letter) for letter in face.arrows]) for face in faces}
        self.tiles = _tiles([face for face in faces if face.copies])
        self.laid_tiles: list[int] = []  # by a scenario
        self.next_rooms: list[tuple[int, str]] = []  # the tiles that it stacks, each with the face that it shows
        if not 1 <= len(self.tiles) <= MOST_TILES:
            phrase = Phrase("A dungeon needs from 1 to {most} tiles, and the packs have {count}.")
            raise BadSetup(phrase, most=MOST_TILES, count=len(self.tiles))
        links = _of_kind(content, "link")
        self.links = tuple([sum([each.copies for each in links if each.figures["link"] == kind]) for kind in LINKS])
        rows = {int(row.figures["roll"]): row.id for row in _of_kind(content, "find")}  # a later pack's row stands
        self.finds = sorted(rows.items())
        self.sizes = {card.id: SIZES.index(str(card.figures["size"])) for card in monsters}
        self.movements = {card.id: str(card.figures["movement"]) for card in monsters}

    def does(self, card: str, *verbs: str) -> bool:
        """Whether any of the card's abilities has one of these verbs."""
        return any(node.term.op in verbs for ability in self.abilities[card] for node in ability.actions)
