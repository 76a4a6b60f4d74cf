"""Each game's table, by the game's id."""

from qtgame.play.tables.duel.table import DuelTable
from qtgame.play.tables.munchkin.table import MunchkinTable
from qtgame.play.tables.quest.table import QuestTable
from qtgame.play.tables.table import Table
from qtgame.play.tables.wuxia.table import WuxiaTable

TABLES: dict[str, type[Table]] = {
    "duel": DuelTable,
    "munchkin": MunchkinTable,
    "quest": QuestTable,
    "wuxia": WuxiaTable,
}
