"""Copies all that can still be read of a damaged file into a new one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import reduce
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from hanoi.core.message import Message
from hanoi.store.database import schema
from hanoi.store.database.errors import is_damage, result_code
from hanoi.store.database.transactions import connect
from hanoi.store.game_rows import delete_games_that_are_not_legal

_PART_OF_TABLE = {
    "settings": Message("the settings"),
    "games": Message("the saved games"),
    "segments": Message("the saved games"),
    "records": Message("the records"),
    "progress": Message("the stars"),
    "drafts": Message("unfinished levels and code"),
}
_KEYS = {"settings": "name", "progress": "item", "segments": "game, number"}  # Others have a rowid.
_KEYS_OF_FORMAT_1 = {**_KEYS, "games": "slot", "segments": "slot, number"}
_MOST_ROWS_TRIED = 200_000  # One by one, between two damaged pages.
_ROWS_TRIED_BLINDLY = 5000  # Where the last page is damaged too.

_Row = tuple[Any, ...]


def salvage(damaged: Path, new: Path) -> Message:
    """Write `new`, and return what was saved and what was not. Raises one of FILE_FAILURES."""
    with closing(connect(damaged)) as old, closing(connect(new)) as copy:
        version = schema.VERSION
        with _passing_over_damage():
            old.execute("PRAGMA writable_schema = ON")  # Or a file that is cut short is refused.
            (stored,) = old.execute("PRAGMA user_version").fetchone()
            version = stored if stored in schema.TABLES_OF_FORMAT else version
        copy.execute("BEGIN")
        tables = schema.create_tables(copy, version)
        keys = _KEYS_OF_FORMAT_1 if version == 1 else _KEYS
        lost = [table for table in tables if not _copy(table, keys.get(table, "rowid"), old, copy)]
        schema.bring_up_to_date(copy)
        if delete_games_that_are_not_legal(copy):
            lost.append("games")
        saved = [table for table in tables if copy.execute(f"SELECT 1 FROM {table}").fetchone()]
        copy.execute("COMMIT")
    if not lost:
        return Message("Your data file was damaged, but everything in it was saved.")
    if not saved:
        return Message("Your data file was damaged, and nothing in it could be read.")
    return Message(
        "Your data file was damaged. Lost, in whole or in part: {lost}. All the rest was saved.",
        lost=_listed(lost),
    )


def _copy(table: str, key: str, old: Connection, copy: Connection) -> bool:
    """Read from each end up to any damage, and then try the rows between. True if all are read."""
    if not _is_defined(table, old):
        return False
    forwards, is_whole = _rows_from_one_end(old, table, key, "ASC")
    rows = forwards
    if not is_whole:
        backwards, _ = _rows_from_one_end(old, table, key, "DESC")
        rows = forwards + backwards
        if key == "rowid":
            first = forwards[-1][0] + 1 if forwards else 1
            last = backwards[-1][0] if backwards else first + _ROWS_TRIED_BLINDLY
            for rowid in range(first, min(last, first + _MOST_ROWS_TRIED)):
                with _passing_over_damage():
                    rows += old.execute(f"SELECT rowid, * FROM {table} WHERE rowid = ?", (rowid,))
    for row in rows:
        values = row[key.count(",") + 1 :]
        # A text goes as its bytes, since sqlite3 refuses a name with half a surrogate pair.
        places = ", ".join("CAST(? AS TEXT)" if isinstance(v, str) else "?" for v in values)
        data = [v.encode(errors="surrogatepass") if isinstance(v, str) else v for v in values]
        with _passing_over_damage():
            copy.execute(f"INSERT OR IGNORE INTO {table} VALUES ({places})", data)
    return is_whole


def _is_defined(table: str, old: Connection) -> bool:
    with _passing_over_damage():
        old.execute(f"SELECT * FROM {table} LIMIT 0")
        return True
    return False


def _rows_from_one_end(old: Connection, table: str, key: str, way: str) -> tuple[list[_Row], bool]:
    """Return rows that begin with their keys, and whether the other end was reached.

    Each takes a query of its own, since a failure loses the row that was read before it.
    """
    columns = key.split(", ")
    order = ", ".join(f"{column} {way}" for column in columns)
    onwards = f"({key}) {'>' if way == 'ASC' else '<'} ({', '.join('?' * len(columns))})"
    rows: dict[_Row, _Row] = {}
    last: _Row = ()
    with _passing_over_damage():
        while True:
            query = f"SELECT {key}, * FROM {table} WHERE {onwards if last else 1} ORDER BY {order}"
            row = old.execute(f"{query} LIMIT 1", last).fetchone()
            if not row or (last := row[: len(columns)]) in rows:  # Damage can lead in a circle.
                return list(rows.values()), not row
            rows[last] = row
    return list(rows.values()), False


@contextmanager
def _passing_over_damage() -> Iterator[None]:
    """A lock or a full disk is no damage, and must not be taken for the loss of any rows."""
    try:
        yield
    except (sqlite3.Error, UnicodeError) as error:
        if not (is_damage(error) or result_code(error) == sqlite3.SQLITE_ERROR):
            raise


def _listed(tables: list[str]) -> Message:
    parts = {str(_PART_OF_TABLE[table]): _PART_OF_TABLE[table] for table in tables}.values()
    return reduce(lambda a, b: Message("{first}, {second}", first=a, second=b), parts)
