"""Defines the tables of the data file, and migrates a file of an earlier format.

The number of a file's format is kept in SQLite's `user_version`. docs/stored-data.md describes
every column.
"""

from collections.abc import Callable
from sqlite3 import Connection

from hanoi.play.settings import PLAYER_SETTINGS
from hanoi.store.database import format_1
from hanoi.store.database.errors import DamagedFile, NewerVersion
from hanoi.store.database.player_rows import ALL_PLAYERS, FIRST_PLAYER, add_missing_players

VERSION = 4
# Each of these maps a table's name to the text that follows the name in its CREATE TABLE statement.
# Never reformat these texts: `version_of` takes a file whose texts differ from them for damaged.
_TABLES_OF_FORMAT_2 = {
    "settings": "(name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    "games": "(row INTEGER PRIMARY KEY, id TEXT NOT NULL, stamp TEXT NOT NULL,"
    " turn INTEGER NOT NULL, unfinished INTEGER NOT NULL, header TEXT NOT NULL)",
    "segments": "(game INTEGER, number INTEGER, moves TEXT NOT NULL, PRIMARY KEY (game, number))"
    " WITHOUT ROWID",
    "records": "(id TEXT PRIMARY KEY, name TEXT, rules TEXT, start TEXT, goal TEXT, seed TEXT,"
    " moves TEXT, minimum TEXT, undos INTEGER, seconds REAL, date TEXT, assists TEXT,"
    " kind TEXT, stars INTEGER, timeline TEXT)",
    "progress": "(item TEXT PRIMARY KEY, stars INTEGER NOT NULL,"
    " stars_before_reset INTEGER NOT NULL) WITHOUT ROWID",
}
_TABLES_OF_FORMAT_3 = {
    **_TABLES_OF_FORMAT_2,
    "drafts": "(row INTEGER PRIMARY KEY, item TEXT NOT NULL, author TEXT NOT NULL,"
    " stamp TEXT NOT NULL, body TEXT NOT NULL)",
}
# The new columns come last, and their defaults are what a row of format 3 gets.
_PLAYER_COLUMN = f"player TEXT NOT NULL DEFAULT '{FIRST_PLAYER}'"
_TABLES_CHANGED_IN_FORMAT_4 = {
    "settings": f"(name TEXT, value TEXT NOT NULL, player TEXT NOT NULL DEFAULT '{ALL_PLAYERS}',"
    " PRIMARY KEY (player, name)) WITHOUT ROWID",
    "games": "(row INTEGER PRIMARY KEY, id TEXT NOT NULL, stamp TEXT NOT NULL,"
    f" turn INTEGER NOT NULL, unfinished INTEGER NOT NULL, header TEXT NOT NULL, {_PLAYER_COLUMN})",
    "progress": "(item TEXT, stars INTEGER NOT NULL, stars_before_reset INTEGER NOT NULL,"
    f" {_PLAYER_COLUMN}, PRIMARY KEY (player, item)) WITHOUT ROWID",
    "drafts": "(row INTEGER PRIMARY KEY, item TEXT NOT NULL, author TEXT NOT NULL,"
    f" stamp TEXT NOT NULL, body TEXT NOT NULL, {_PLAYER_COLUMN}, time REAL NOT NULL DEFAULT 0,"
    " ancestors TEXT NOT NULL DEFAULT '', is_cleared INTEGER NOT NULL DEFAULT 0)",
}
_TABLES_NEW_IN_FORMAT_4 = {
    "players": "(row INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, id TEXT NOT NULL,"
    " turn INTEGER NOT NULL, removal INTEGER NOT NULL)",
    "class_members": "(row INTEGER PRIMARY KEY, class TEXT NOT NULL, student TEXT NOT NULL,"
    " files TEXT NOT NULL, has_namesake INTEGER NOT NULL,"
    " UNIQUE (class, student, files, has_namesake))",
    "class_settings": "(row INTEGER PRIMARY KEY, class TEXT NOT NULL, name TEXT NOT NULL,"
    " value TEXT NOT NULL, UNIQUE (class, name))",
    "reviews": "(row INTEGER PRIMARY KEY, student TEXT NOT NULL, files TEXT NOT NULL,"
    " body TEXT NOT NULL, UNIQUE (student, files))",
}
TABLES = {**_TABLES_OF_FORMAT_3, **_TABLES_CHANGED_IN_FORMAT_4, **_TABLES_NEW_IN_FORMAT_4}
TABLES_OF_FORMAT = {
    1: format_1.TABLES,
    2: _TABLES_OF_FORMAT_2,
    3: _TABLES_OF_FORMAT_3,
    VERSION: TABLES,
}
# This ORDER BY clause puts the best record first. Games won without help (`assists`) lead. Move
# counts can be too large for an INTEGER and are stored as text, so a shorter text comes first.
RANKING = "assists != '', length(moves), moves, undos, seconds, date"
INDEXES = {
    "ranking": f"records (rules, start, goal, {RANKING})",
    "grid": "records (kind, length(start), stars, date)",
}


def version_of(connection: Connection) -> int:
    """Return the file's format, or 0 if the file is empty. Raises NewerVersion or DamagedFile."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerVersion
    # SQLite keeps the statement that created each table. A sound file has all of ours.
    query = "SELECT sql FROM sqlite_master WHERE type = 'table'"
    found = {statement for (statement,) in connection.execute(query)}
    if version == 0 and not found:
        return 0
    tables = TABLES_OF_FORMAT.get(version)
    if tables is None or not found.issuperset(_create_statements(tables)):
        raise DamagedFile("not a sound Tower of Hanoi file")
    return version


def bring_up_to_date(connection: Connection) -> None:
    """Create the tables, or migrate them. The caller's transaction makes this all or nothing."""
    version = version_of(connection)
    if version == VERSION:
        return
    if version == 0:
        create_tables(connection, VERSION)
        add_missing_players(connection)
        return
    for earlier in range(version, VERSION):
        MIGRATIONS[earlier](connection)
    _add_indexes_and_version(connection, VERSION)


def create_tables(connection: Connection, version: int) -> list[str]:
    """Create the tables of format `version` in an empty file, and return their names."""
    for name, columns in TABLES_OF_FORMAT[version].items():
        connection.execute(_create_statement(name, columns))
    _add_indexes_and_version(connection, version)
    return list(TABLES_OF_FORMAT[version])


def _add_indexes_and_version(connection: Connection, version: int) -> None:
    if version == VERSION:  # `INDEXES` is written for the tables of the latest format.
        for name, definition in INDEXES.items():
            connection.execute(f"CREATE INDEX IF NOT EXISTS {name} ON {definition}")
    connection.execute(f"PRAGMA user_version = {version}")


def _from_1_to_2(connection: Connection) -> None:
    changed_tables = "games", "segments", "records"
    for table in changed_tables:
        connection.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    for table in *changed_tables, "progress":
        connection.execute(_create_statement(table, _TABLES_OF_FORMAT_2[table]))
    format_1.rename_settings(connection)
    format_1.copy_games(connection)
    format_1.copy_records(connection)
    for table in changed_tables:
        connection.execute(f"DROP TABLE old_{table}")


def _from_2_to_3(connection: Connection) -> None:
    connection.execute(_create_statement("drafts", _TABLES_OF_FORMAT_3["drafts"]))
    # A user who has a record has won a game, and need not be told the rules.
    connection.execute("REPLACE INTO settings SELECT 'has_won', 'true' FROM records LIMIT 1")


def _from_3_to_4(connection: Connection) -> None:
    for name, columns in _TABLES_NEW_IN_FORMAT_4.items():
        connection.execute(_create_statement(name, columns))
    for table, columns in _TABLES_CHANGED_IN_FORMAT_4.items():
        connection.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
        connection.execute(_create_statement(table, columns))
        # Copy the columns that the old table has. The new columns get their defaults.
        old_columns = connection.execute(f"SELECT name FROM pragma_table_info('old_{table}')")
        names = ", ".join(name for (name,) in old_columns)
        connection.execute(f"INSERT OR IGNORE INTO {table} ({names}) SELECT * FROM old_{table}")
        connection.execute(f"DROP TABLE old_{table}")
    # The copying has made every setting shared. Give the personal ones to the first player.
    for name in PLAYER_SETTINGS:
        connection.execute("UPDATE settings SET player = ? WHERE name = ?", (FIRST_PLAYER, name))
    # The setting for the open tab is called "place" in format 3.
    connection.execute("UPDATE settings SET name = 'tab' WHERE name = 'place'")
    add_missing_players(connection)


# A key is the format that the function migrates from.
MIGRATIONS: dict[int, Callable[[Connection], None]] = {
    1: _from_1_to_2,
    2: _from_2_to_3,
    3: _from_3_to_4,
}


def _create_statements(tables: dict[str, str]) -> list[str]:
    return [_create_statement(name, columns) for name, columns in tables.items()]


def _create_statement(name: str, columns: str) -> str:
    return f"CREATE TABLE {name} {columns}"
