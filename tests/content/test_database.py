import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlmodel import SQLModel, create_engine

from qtgame.content import migrations
from qtgame.content.backups import FILE_NAME
from qtgame.content.database import REVISION, Database
from qtgame.content.editing import Row, stamps, write_rows
from qtgame.content.library import list_packs, load_pack, store_pack
from qtgame.content.sheets.choices import Choices
from qtgame.content.sheets.links import SheetLink, link_of, store_link
from qtgame.engine.errors import StorageError
from qtgame.saves.autosave import Autosave, resume
from qtgame.saves.history import finished
from qtgame.saves.progress import solved
from tests.content.tiny import TINY, played, story
from tests.games.quest import table as quest
from tests.games.scenarios import stage
from tests.games.wuxia.table import pack_of, stock
from tests.system.processes import ROOT, output_of


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
def path(home):
    """A closed database that holds a user's pack."""
    with Database.open() as database:
        store_pack(database, TINY)
    return home / FILE_NAME


def test_first_start_makes_it_in_wal_mode_with_the_base_packs(home, path):
    assert list(home.iterdir()) == [path]
    assert sql(path, "PRAGMA journal_mode") == [("wal",)]
    assert ("duel-base",) in sql(path, "SELECT id FROM pack")


@pytest.mark.skipif(sys.platform != "linux", reason="XDG folders")
def test_without_qtgame_home_it_lives_in_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("QTGAME_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "données ?#%"))
    Database.open().close()
    assert (tmp_path / "données ?#%" / "qtgame" / FILE_NAME).is_file()


def test_revision_is_alembics_head():
    assert migrations.known_revisions()[0] == REVISION


def test_migrations_make_the_tables_that_the_models_describe():
    with Database(None) as database, database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


def test_warm_start_neither_imports_alembic_nor_writes(path):
    before = path.read_bytes()
    code = "import sys, qtgame; qtgame.new_match('duel'); print('alembic' in sys.modules)"
    assert output_of(code) == "False"
    assert path.read_bytes() == before


SAVES = ("autosave", "autosave_entry")


def old_release(revision, path, source, packs):
    """A database as this revision made it, holding the rows that `source` has for these packs."""
    config = Config()
    config.set_main_option("script_location", str(migrations.SCRIPTS))
    engine = create_engine(f"sqlite:///{path}")
    with engine.begin() as config.attributes["connection"]:
        command.upgrade(config, revision)
    engine.dispose()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("ATTACH ? AS source", [str(source)])
        for table in ("pack", "faction", "card", "mission", "village", "room", "fixture", "scenario", *SAVES):
            columns = ", ".join(row[1] for row in connection.execute(f"PRAGMA main.table_info({table})"))
            rows = f"SELECT {columns} FROM source.{table}"
            rows += "" if table in SAVES else f" WHERE {'id' if table == 'pack' else 'pack_id'} IN {packs}"
            if columns:
                connection.execute(f"INSERT INTO main.{table} {rows}")


def test_database_of_the_first_release_keeps_its_users_pack_and_gains_missions_and_villages(home, path, tmp_path):
    old_release("0001", path, path.rename(tmp_path / "source.db"), ("tiny", "duel-base"))
    assert sql(path, "SELECT name FROM sqlite_master WHERE name IN ('card', 'mission', 'village')") == [("card",)]
    cards = sql(path, "SELECT * FROM card")
    with Database.open() as database, Database(None) as fresh:
        assert load_pack(database, "tiny") == TINY
        assert load_pack(database, "wuxia-base") == load_pack(fresh, "wuxia-base")
        store_pack(database, pack_of(stock()))
        assert load_pack(database, "test") == pack_of(stock())
    backup = home / "workshop-before-upgrade-from-0001.db"
    assert (sql(backup, "SELECT * FROM alembic_version"), sql(backup, "SELECT * FROM card")) == ([("0001",)], cards)
    assert sql(path, "SELECT * FROM alembic_version") == [(REVISION,)]


def test_database_of_the_second_release_keeps_its_users_missions_and_gains_rooms_and_fixtures(home, path, tmp_path):
    with Database.open() as database:
        store_pack(database, pack_of(stock()))
    old_release("0002", path, path.rename(tmp_path / "source.db"), ("test", "wuxia-base"))
    assert sql(path, "SELECT name FROM sqlite_master WHERE name IN ('mission', 'room', 'fixture')") == [("mission",)]
    with Database.open() as database:
        assert load_pack(database, "test") == pack_of(stock())
        assert load_pack(database, "quest-base") == quest.base_pack()
    assert sql(home / "workshop-before-upgrade-from-0002.db", "SELECT * FROM alembic_version") == [("0002",)]
    assert sql(path, "SELECT * FROM alembic_version") == [(REVISION,)]


def test_database_of_the_third_release_keeps_its_users_pack_and_autosave_and_gains_scenarios(home, path, tmp_path):
    journal = played(12)
    with Database.open() as database:
        store_pack(database, pack_of(stock()))
        Autosave(database).write(journal)
    source = path.rename(tmp_path / "source.db")
    old_release("0003", path, source, ("test", "tiny", "duel-base"))
    with closing(sqlite3.connect(path)) as connection, connection:
        later = [f"$.packs[0].{key}" for key in ("expands", "removed", "frames", "backs", "scenarios", "pictures")]
        older = f"json_remove(data, '$.crc', '$.scenario', {', '.join(map(repr, later))})"
        connection.execute(f"UPDATE main.autosave_entry SET data = {older} WHERE number = 0")
    with Database.open() as database:
        assert (load_pack(database, "tiny"), load_pack(database, "test")) == (TINY, pack_of(stock()))
        assert story(resume(database, 1)[0]) == story(journal)
        scenario = stage.story()
        write_rows(database, "tiny", stamps(database)["tiny"], [Row("scenarios", scenario.id, scenario)])
        assert load_pack(database, "tiny").scenarios == [scenario]
    assert sql(home / "workshop-before-upgrade-from-0003.db", "SELECT * FROM alembic_version") == [("0003",)]


def test_finished_games_from_before_the_history_gain_their_results_and_a_damaged_one_stays(home, path, tmp_path):
    conceded, staged = played(12), stage.Stage("duel").journal
    conceded.concede(0)
    staged.concede(1)
    with Database.open() as database:
        store_pack(database, replace(TINY, scenarios=[stage.story()]))
        for journal in (conceded, staged, conceded, played(3)):
            Autosave(database).write(journal)
    old_release("0005", path, path.rename(tmp_path / "source.db"), ("tiny", "duel-base"))
    sql(path, "UPDATE autosave_entry SET data = '{' WHERE autosave_id = 3")
    with Database.open() as database:
        assert load_pack(database, "tiny").scenarios == [stage.story()] and not solved(database)
        assert {each.id: (each.winners, each.ending, each.scenario) for each in finished(database)} == {
            1: ((1,), "concession", None),
            2: ((0,), "concession", {"en": "A story"}),
            3: ((), "", None),
        }


@pytest.fixture
def next_release(monkeypatch, tmp_path):
    """Makes this a release with one more migration, which adds a table and then runs the given line."""

    def release(line):
        scripts = shutil.copytree(migrations.SCRIPTS, tmp_path / "scripts")
        (scripts / "versions" / "next.py").write_text(
            f"from alembic import op\nrevision, down_revision = 'next', '{REVISION}'\n"
            f"def upgrade():\n    op.execute('CREATE TABLE novelty (id)')\n    {line}\n"
        )
        monkeypatch.setattr(migrations, "SCRIPTS", scripts)
        monkeypatch.setattr("qtgame.content.database.REVISION", "next")

    return release


def test_database_from_before_linked_sheets_keeps_its_users_pack_and_can_link_one(path, tmp_path):
    old_release("0004", path, path.rename(tmp_path / "source.db"), ("tiny", "duel-base"))
    link = SheetLink("tiny", tmp_path / "cards.csv", Choices({"Preis": "cost"}), "", ["yak"])
    with Database.open() as database:
        store_link(database, link)
        assert (load_pack(database, "tiny"), link_of(database, "tiny")) == (TINY, link)


def test_backup_is_made_before_a_migration(home, path, next_release):
    before = sql(path, "SELECT * FROM card")
    next_release("op.execute('DELETE FROM card')")
    Database.open().close()
    (backup,) = set(home.glob("*.db")) - {path}
    assert sql(path, "SELECT * FROM alembic_version") == [("next",)]
    assert sql(backup, "SELECT * FROM alembic_version") == [(REVISION,)]
    assert sql(backup, "SELECT * FROM card") == before


def test_failed_migration_changes_nothing(path, next_release):
    before = path.read_bytes()
    next_release("op.execute('DROP TABLE missing')")
    with pytest.raises(StorageError, match="missing"):
        Database.open()
    assert path.read_bytes() == before


def newer(path):
    sql(path, "UPDATE alembic_version SET version_num = '9999'")


def overwritten(path):
    path.write_bytes(b"not a database " * 500)


def cut_off(path):
    path.write_bytes(path.read_bytes()[:9000])


@pytest.mark.parametrize(("spoil", "cause"), [(newer, "newer version"), (overwritten, "damaged"), (cut_off, "damaged")])
def test_unusable_database_is_refused_and_left_as_it_was(home, path, spoil, cause):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=cause) as refusal:
        Database.open()
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before
    assert list(home.iterdir()) == [path]


def test_damage_inside_a_row_is_named(path):
    sql(path, "UPDATE card SET figures = '{\"attack\": ' WHERE pack_id = 'tiny'")
    with Database.open() as database, pytest.raises(StorageError, match="damaged"):
        load_pack(database, "tiny")


def test_data_folder_that_is_a_file_is_named(home):
    home.write_text("in the way")
    with pytest.raises(StorageError, match=r"data folder .*home: .* is a file"):
        Database.open()


def test_failed_transaction_leaves_nothing(path):
    with Database.open() as database:
        with pytest.raises(KeyboardInterrupt), database.writing() as session:
            session.connection().exec_driver_sql("DELETE FROM pack")
            raise KeyboardInterrupt
        assert load_pack(database, "tiny") == TINY


def test_one_connection_reads_while_another_writes(path):
    with Database.open() as editor, editor.writing() as session:
        session.connection().exec_driver_sql("DELETE FROM pack WHERE id = 'tiny'")
        with Database.open() as game:
            assert load_pack(game, "tiny") == TINY


def test_two_first_starts_at_once_both_succeed(home):
    code = (
        "import qtgame.content.migrations; from qtgame.content.database import Database\n"
        "print('ready', flush=True); input(); Database.open().close()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    racers = [subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, **pipes) for _ in range(2)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.write(b"\n")
        racer.stdin.flush()
    assert [(racer.communicate()[1], racer.returncode) for racer in racers] == [(b"", 0)] * 2
    with Database.open() as raced, Database(None) as calm:
        assert list_packs(raced) == list_packs(calm)
