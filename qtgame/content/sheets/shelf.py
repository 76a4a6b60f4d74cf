"""What a spreadsheet may name though its pack lacks it: factions and pictures of the user's other packs."""

from __future__ import annotations

from sqlmodel import col, select

from qtgame.content.database import Database
from qtgame.content.library import is_base
from qtgame.content.tables import PARTS, FactionRow, PackRow, PictureRow
from qtgame.games.declaration import Game
from qtgame.games.packs import CARD_SECTIONS, Faction, Picture


class Shelf:
    def __init__(self, database: Database, game: Game) -> None:
        self._database = database
        self.base_factions: dict[str, Faction] = {}
        self.other_factions: dict[str, Faction] = {}
        with database.reading() as session:
            query = select(FactionRow).join(PackRow).where(PackRow.game == game.id)
            for row in session.exec(query.order_by(col(FactionRow.pack_id), col(FactionRow.position))):
                factions = self.base_factions if is_base(row.pack_id) else self.other_factions
                factions.setdefault(row.id, Faction(row.id, row.name, row.colour, row.icons, row.description))
            # A new card must not take one of these, or it would replace that card where both packs are played.
            self.base_ids = {
                name
                for table in (PARTS[section] for section in CARD_SECTIONS)
                for name in session.exec(select(table.id).where(table.pack_id == game.base_pack))
            }

    def picture(self, name: str) -> Picture | None:
        with self._database.reading() as session:
            row = session.exec(select(PictureRow).where(PictureRow.id == name)).first()
            return None if row is None else Picture(row.id, row.name, row.data)
