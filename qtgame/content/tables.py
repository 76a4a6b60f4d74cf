"""The content tables. A change here needs a migration in `migrations/versions/`."""

from typing import Any

from sqlmodel import JSON, Field, SQLModel


class PackRow(SQLModel, table=True):
    __tablename__ = "pack"

    id: str = Field(primary_key=True)
    game: str
    name: dict[str, str] = Field(sa_type=JSON)
    version: str
    author: str
    licence: str
    description: dict[str, str] = Field(sa_type=JSON)
    expands: str
    removed: list[str] = Field(sa_type=JSON)
    frames: dict[str, str] = Field(sa_type=JSON)
    backs: dict[str, dict[str, str]] = Field(sa_type=JSON)
    stamp: str  # new with every change to the pack, so that an editor can tell that its copy is stale
    shipped_digest: str | None = None  # of the file that a base pack came from; a user's pack has none


class PackPart(SQLModel):
    pack_id: str = Field(primary_key=True, foreign_key="pack.id", ondelete="CASCADE")
    id: str = Field(primary_key=True)
    position: int
    name: dict[str, str] = Field(sa_type=JSON)


class FactionRow(PackPart, table=True):
    __tablename__ = "faction"

    colour: str
    icons: dict[str, str] = Field(sa_type=JSON)
    description: dict[str, str] = Field(sa_type=JSON)


class CardPart(PackPart):
    kind: str
    icon: str
    copies: int
    figures: dict[str, Any] = Field(sa_type=JSON)
    abilities: list[dict[str, Any]] = Field(sa_type=JSON)
    flavour: dict[str, str] = Field(sa_type=JSON)
    table_rule: dict[str, str] = Field(sa_type=JSON)


class CardRow(CardPart, table=True):
    __tablename__ = "card"


class MissionRow(CardPart, table=True):
    __tablename__ = "mission"

    marked: list[dict[str, Any]] = Field(sa_type=JSON)
    laid: list[str] = Field(sa_type=JSON)
    fixed: list[dict[str, Any]] = Field(sa_type=JSON)


class VillageRow(CardPart, table=True):
    __tablename__ = "village"

    roads: list[str] = Field(sa_type=JSON)


class RoomRow(CardPart, table=True):
    __tablename__ = "room"

    tile: str
    arrows: str
    tint: str


class FixtureRow(CardPart, table=True):
    __tablename__ = "fixture"


class ScenarioRow(PackPart, table=True):
    __tablename__ = "scenario"

    icon: str
    introduction: dict[str, str] = Field(sa_type=JSON)
    seats: list[dict[str, Any]] = Field(sa_type=JSON)
    packs: list[str] = Field(sa_type=JSON)
    options: dict[str, Any] = Field(sa_type=JSON)
    seed: int | None
    hero: int
    starter: int
    figures: dict[str, Any] = Field(sa_type=JSON)
    pieces: list[dict[str, Any]] = Field(sa_type=JSON)
    goals: list[dict[str, Any]] = Field(sa_type=JSON)
    rounds: int
    outlast: bool
    events: list[dict[str, Any]] = Field(sa_type=JSON)
    grade: int
    tutorial: list[dict[str, Any]] = Field(sa_type=JSON)


class PictureRow(PackPart, table=True):
    __tablename__ = "picture"

    data: str


class SheetLinkRow(SQLModel, table=True):
    """A file that a pack watches. It is of this computer alone, so it is no part of the pack."""

    __tablename__ = "sheet_link"

    pack_id: str = Field(primary_key=True, foreign_key="pack.id", ondelete="CASCADE")
    path: str = Field(sa_type=JSON)  # as JSON, which can hold a name that is not valid Unicode
    choices: dict[str, Any] = Field(sa_type=JSON)
    signature: str
    ids: list[str] = Field(sa_type=JSON)


PARTS: dict[str, type[PackPart]] = {
    "factions": FactionRow,
    "cards": CardRow,
    "missions": MissionRow,
    "villages": VillageRow,
    "rooms": RoomRow,
    "fixtures": FixtureRow,
    "scenarios": ScenarioRow,
    "pictures": PictureRow,
}
