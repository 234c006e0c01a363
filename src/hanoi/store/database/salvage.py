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
from hanoi.store.database.game_rows import delete_damaged_games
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
# For each format of the data file, these are the primary key columns of the tables that have
# no rowid. Every other table is read in the order of its rowid.
_KEY_COLUMNS_OF_FORMAT = {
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
_ROWIDS_TRIED_IF_END_UNKNOWN = 5000  # This many are tried if the table's last row is unreadable.

_Values = tuple[Any, ...]
_RowsByKey = dict[_Values, _Values]  # The key of the row with rowid 7 is (7,).


def salvage(damaged: Path, new: Path) -> Message:
    """Write the file `new`, and return a message on what was lost. Raises SQLite or OS errors."""
    with closing(connect(damaged)) as source, closing(connect(new)) as target:
        version = _guess_version(source)
        keys = _KEY_COLUMNS_OF_FORMAT[version]
        target.execute("BEGIN")
        tables = schema.create_tables(target, version)
        tables_with_losses = []
        for table in tables:
            is_complete = _copy_table(table, keys.get(table, _ROWID), source, target)
            if not is_complete:
                tables_with_losses.append(table)
        schema.bring_up_to_date(target)
        if delete_damaged_games(target):
            tables_with_losses.append("games")
        # Check this now, because `add_missing_players` makes up rows.
        has_rescued_anything = any(_has_rows(target, table) for table in tables)
        add_missing_players(target)
        target.execute("COMMIT")
    if not tables_with_losses:
        return Message("Your data file was damaged, but everything in it was saved.")
    if not has_rescued_anything:
        return Message("Your data file was damaged, and nothing in it could be read.")
    return Message(
        "Your data file was damaged. Lost, in whole or in part: {lost}. All the rest was saved.",
        lost=_list_for_the_user(tables_with_losses),
    )


def _guess_version(source: Connection) -> int:
    """Return the damaged file's format, or the present format if that cannot be read."""
    with _ignoring_damage():
        # Without this, SQLite refuses to read anything from a file that has been cut short.
        source.execute("PRAGMA writable_schema = ON")
        version: int = source.execute("PRAGMA user_version").fetchone()[0]
        if version in schema.TABLES_OF_FORMAT:
            return version
    return schema.VERSION


def _copy_table(table: str, key: list[str], source: Connection, target: Connection) -> bool:
    """Copy the readable rows of a table, and return whether those were all of its rows."""
    if _query_or_none(source, f"SELECT * FROM {table} LIMIT 0") is None:
        return False  # The whole table is lost.
    first_rows, is_complete = _read_from_one_end(source, table, key, "ASC")
    rows = list(first_rows.values())
    if not is_complete:  # A row may now be read twice, but the new table refuses the second copy.
        last_rows, _ = _read_from_one_end(source, table, key, "DESC")
        rows += last_rows.values()
        if key == _ROWID:  # Only rowids are consecutive numbers, so no other key can be guessed.
            rows += _read_between(source, table, first_rows, last_rows)
    for row in rows:
        was_inserted = _insert(target, table, row)
        if not was_inserted or _has_a_cut_off_text(row):
            is_complete = False
    # A query can skip a bad row without an error, so SQLite's own check has the last word.
    return is_complete and _query_or_none(source, f"PRAGMA quick_check({table})") == [("ok",)]


def _has_a_cut_off_text(values: _Values) -> bool:
    """Return whether a text was cut off. SQLite reads the missing end of a file as zeros."""
    return any(isinstance(value, str) and "\0" in value for value in values)


def _has_rows(connection: Connection, table: str) -> bool:
    return connection.execute(f"SELECT 1 FROM {table}").fetchone() is not None


def _read_from_one_end(
    source: Connection, table: str, key: list[str], direction: Literal["ASC", "DESC"]
) -> tuple[_RowsByKey, bool]:
    """Return the rows before any damage, and whether the other end of the table was reached.

    Each row is fetched by a query of its own, because a query that meets damage also loses the row
    that it read just before.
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

    rows: _RowsByKey = {}
    found = _query_or_none(source, first_row_query)
    while found:
        row_key, values = found[0][: len(key)], found[0][len(key) :]
        if row_key in rows:
            break  # Damaged pages can point to each other in a circle.
        rows[row_key] = values
        found = _query_or_none(source, next_row_query, row_key)
    has_reached_the_end = found == []  # A query that meets damage gives None instead.
    return rows, has_reached_the_end


def _read_between(
    source: Connection, table: str, first_rows: _RowsByKey, last_rows: _RowsByKey
) -> list[_Values]:
    """Try each rowid between the rows that were read from the two ends, and return those found."""
    start = _rowid_next_to_the_damage(first_rows) + 1 if first_rows else 1
    stop = start + _ROWIDS_TRIED_IF_END_UNKNOWN
    if last_rows:
        stop = _rowid_next_to_the_damage(last_rows)
    rows: list[_Values] = []
    for rowid in range(start, min(stop, start + _MOST_ROWIDS_TRIED)):
        rows += _query_or_none(source, f"SELECT * FROM {table} WHERE rowid = ?", (rowid,)) or []
    return rows


def _rowid_next_to_the_damage(rows: _RowsByKey) -> int:
    (rowid,) = list(rows)[-1]
    return int(rowid)


def _insert(target: Connection, table: str, values: _Values) -> bool:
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
    return False  # The row's values do not fit the table.


def _query_or_none(source: Connection, query: str, values: _Values = ()) -> list[_Values] | None:
    """Return the rows that a query finds, or None if it meets damage."""
    with _ignoring_damage():
        return source.execute(query, values).fetchall()
    return None  # This line is reached if an error was suppressed.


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
