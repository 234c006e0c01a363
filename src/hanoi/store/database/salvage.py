"""Copies every row that can still be read from a damaged data file into a new one.

Damage usually ruins a few pages in the middle of a table. So each table is read forwards as far as
the damage, and backwards as far as the damage, and then the rows between are tried one by one.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Literal

from hanoi.core.message import Message
from hanoi.store.database import schema
from hanoi.store.database.errors import is_damage, result_code
from hanoi.store.database.game_rows import delete_games_that_are_not_legal
from hanoi.store.database.player_rows import add_missing_players
from hanoi.store.database.transactions import connect

_NAME_FOR_THE_USER = {
    "settings": Message("the settings"),
    "games": Message("the saved games"),
    "segments": Message("the saved games"),
    "records": Message("the records"),
    "progress": Message("the stars"),
    "drafts": Message("unfinished levels and code"),
    "players": Message("the list of players"),
    "class_members": Message("the scores and comments for homework"),
    "class_settings": Message("the scores and comments for homework"),
    "reviews": Message("the scores and comments for homework"),
}
# For each version of the file format, these are the primary key columns of the tables that have
# no rowid. Every other table is read in the order of its rowid.
_KEYS_OF_FORMAT = {
    1: {"settings": ["name"], "segments": ["slot", "number"], "games": ["slot"]},
    2: {"settings": ["name"], "segments": ["game", "number"], "progress": ["item"]},
    3: {"settings": ["name"], "segments": ["game", "number"], "progress": ["item"]},
    4: {
        "settings": ["player", "name"],
        "segments": ["game", "number"],
        "progress": ["player", "item"],
    },
}
_ROWID = ["rowid"]
_MOST_ROWIDS_TRIED = 200_000  # No more than this many rows of a table are tried one by one.
_ROWIDS_TRIED_WITHOUT_AN_END = 5000  # This many are tried if the table's last row is unreadable.

_Row = tuple[Any, ...]


def salvage(damaged: Path, new: Path) -> Message:
    """Write the file `new`, and return a message on what was lost. Raises one of FILE_FAILURES."""
    with closing(connect(damaged)) as source, closing(connect(new)) as target:
        version = _guess_version(source)
        keys = _KEYS_OF_FORMAT[version]
        target.execute("BEGIN")
        tables = schema.create_tables(target, version)
        tables_with_losses = []
        for table in tables:
            is_complete = _copy_table(table, keys.get(table, _ROWID), source, target)
            if not is_complete:
                tables_with_losses.append(table)
        schema.bring_up_to_date(target)
        if delete_games_that_are_not_legal(target):
            tables_with_losses.append("games")
        # This comes before players are added, since those rows were not rescued from the file.
        tables_with_rows = [table for table in tables if _has_rows(target, table)]
        add_missing_players(target)
        target.execute("COMMIT")
    return _describe_result(tables_with_losses, tables_with_rows)


def _guess_version(source: Connection) -> int:
    """Return the damaged file's format, or the present format if that cannot be read."""
    with _ignoring_damage():
        # Without this, SQLite refuses to read anything from a file that has been cut short.
        source.execute("PRAGMA writable_schema = ON")
        version: int = source.execute("PRAGMA user_version").fetchone()[0]
        if version in schema.TABLES_OF_FORMAT:
            return version
    return schema.VERSION


def _describe_result(lost: list[str], saved: list[str]) -> Message:
    """Tell the user the result, given the tables that lost rows and those that have any left."""
    if not lost:
        return Message("Your data file was damaged, but everything in it was saved.")
    if not saved:
        return Message("Your data file was damaged, and nothing in it could be read.")
    return Message(
        "Your data file was damaged. Lost, in whole or in part: {lost}. All the rest was saved.",
        lost=_list_for_the_user(lost),
    )


def _copy_table(table: str, key: list[str], source: Connection, target: Connection) -> bool:
    """Copy the readable rows of a table, and return whether those were all of its rows."""
    if not _has_table(source, table):
        return False
    rows, is_complete = _read_from_one_end(source, table, key, "ASC")
    if not is_complete:
        last_rows, _ = _read_from_one_end(source, table, key, "DESC")
        # Only rowids are consecutive numbers, so no other key can be guessed.
        middle_rows = _read_between(source, table, rows, last_rows) if key == _ROWID else []
        rows = rows + last_rows + middle_rows
    for row in rows:
        values = row[len(key) :]  # Each row was read with an extra copy of its key in front.
        was_inserted = _insert(target, table, values)
        if not was_inserted or _has_a_cut_off_text(values):
            is_complete = False
    return is_complete and _has_sound_pages(source, table)


def _has_a_cut_off_text(values: _Row) -> bool:
    """Return whether a text was cut off. SQLite reads the missing end of a file as zeros."""
    return any(isinstance(value, str) and "\0" in value for value in values)


def _has_sound_pages(source: Connection, table: str) -> bool:
    """Return whether a table passes SQLite's check. A query can skip a bad row without an error."""
    with _ignoring_damage():
        return source.execute(f"PRAGMA quick_check({table})").fetchall() == [("ok",)]
    return False  # The statement met damage.


def _has_rows(connection: Connection, table: str) -> bool:
    return connection.execute(f"SELECT 1 FROM {table}").fetchone() is not None


def _has_table(source: Connection, table: str) -> bool:
    with _ignoring_damage():
        source.execute(f"SELECT * FROM {table} LIMIT 0")
        return True
    return False  # The statement met damage.


def _read_from_one_end(
    source: Connection, table: str, key: list[str], direction: Literal["ASC", "DESC"]
) -> tuple[list[_Row], bool]:
    """Return the rows before any damage, and whether the other end of the table was reached.

    Each row is preceded by the columns of its key. Each is fetched by a query of its own, because
    a query that meets damage also loses the row that it read just before.
    """
    key_columns = ", ".join(key)
    placeholders = ", ".join("?" for _ in key)
    comparison = ">" if direction == "ASC" else "<"
    order = ", ".join(f"{column} {direction}" for column in key)
    select = f"SELECT {key_columns}, * FROM {table}"
    first_row_query = f"{select} ORDER BY {order} LIMIT 1"
    next_row_query = (
        f"{select} WHERE ({key_columns}) {comparison} ({placeholders}) ORDER BY {order} LIMIT 1"
    )

    rows_by_key: dict[_Row, _Row] = {}
    has_reached_the_end = False
    with _ignoring_damage():
        row = source.execute(first_row_query).fetchone()
        while row is not None:
            row_key = row[: len(key)]
            if row_key in rows_by_key:
                break  # Damaged pages can point to each other in a circle.
            rows_by_key[row_key] = row
            row = source.execute(next_row_query, row_key).fetchone()
        has_reached_the_end = row is None
    return list(rows_by_key.values()), has_reached_the_end


def _read_between(
    source: Connection, table: str, read_forwards: list[_Row], read_backwards: list[_Row]
) -> list[_Row]:
    """Try each rowid between the rows that were read from the two ends, and return those found."""
    start = 1
    if read_forwards:
        start = _last_rowid(read_forwards) + 1
    stop = start + _ROWIDS_TRIED_WITHOUT_AN_END
    if read_backwards:
        stop = _last_rowid(read_backwards)
    rows: list[_Row] = []
    for rowid in range(start, min(stop, start + _MOST_ROWIDS_TRIED)):
        with _ignoring_damage():
            rows += source.execute(f"SELECT rowid, * FROM {table} WHERE rowid = ?", (rowid,))
    return rows


def _last_rowid(rows: list[_Row]) -> int:
    rowid, *_ = rows[-1]
    return int(rowid)


def _insert(target: Connection, table: str, values: _Row) -> bool:
    """Insert a row, and return False if the table refuses it."""
    placeholders = []
    parameters = []
    for value in values:
        if isinstance(value, str):
            # Pass a text as bytes, because sqlite3 refuses a str with half a surrogate pair.
            placeholders.append("CAST(? AS TEXT)")
            parameters.append(value.encode(errors="surrogatepass"))
        else:
            placeholders.append("?")
            parameters.append(value)
    statement = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join(placeholders)})"
    with _ignoring_damage():
        return target.execute(statement, parameters).rowcount == 1
    return False  # The statement met damage.


@contextmanager
def _ignoring_damage() -> Iterator[None]:
    """Suppress the errors that damage causes.

    Other errors, such as a lock or a full disk, are raised, so that they are not taken for lost
    rows.
    """
    try:
        yield
    except (sqlite3.Error, UnicodeError) as error:
        # SQLite gives its general error code for a table or a column that has been lost.
        is_caused_by_damage = is_damage(error) or result_code(error) == sqlite3.SQLITE_ERROR
        if not is_caused_by_damage:
            raise


def _list_for_the_user(tables: list[str]) -> Message:
    """Return a list such as "the settings, the records", in which no name is repeated."""
    names = [_NAME_FOR_THE_USER[table] for table in tables]
    names_by_text = {str(name): name for name in names}  # Several tables share one name.
    listed, *others = names_by_text.values()
    for name in others:
        listed = Message("{first}, {second}", first=listed, second=name)
    return listed
