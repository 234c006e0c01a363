"""The SQLite file and its schema. docs/stored-data.md describes the format."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hanoi.play.game import Game, Snapshot
from hanoi.play.records import Record
from hanoi.play.settings import Settings
from hanoi.play.timeline import Segment, shared_length
from hanoi.store import codec

VERSION = 1
SCHEMA = {
    "settings": "(name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    "games": "(slot TEXT PRIMARY KEY, stamp TEXT NOT NULL, header TEXT NOT NULL) WITHOUT ROWID",
    "segments": "(slot TEXT, number INTEGER, moves TEXT NOT NULL, PRIMARY KEY (slot, number))"
    " WITHOUT ROWID",
    "records": "(id TEXT PRIMARY KEY, name TEXT, puzzle TEXT, moves TEXT, minimum TEXT,"
    " undos INTEGER, seconds REAL, date TEXT, assists TEXT, timeline TEXT)",
}
CURRENT, DROPPED = "current", "dropped"
LOCK_SECONDS = 2


class NewerVersion(Exception):
    """The file belongs to a later release, and must not be touched."""


def default_path() -> Path:
    if folder := os.environ.get("HANOI_DATA_DIR"):
        return Path(folder, "hanoi.sqlite3")
    import platformdirs

    return platformdirs.user_data_path("hanoi", appauthor=False) / "hanoi.sqlite3"


def is_busy(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def is_damage(error: Exception) -> bool:
    """As opposed to a sound file that cannot be reached or written."""
    damage = (None, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return not isinstance(error, OSError) and _code(error) in damage


def _code(error: Exception) -> int | None:
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return code and code & 0xFF


class Database:
    def __init__(self, path: Path | None) -> None:
        """In memory when there is no path. Raises sqlite3.Error, UnicodeError or NewerVersion."""
        self._sql = sqlite3.connect(
            path or ":memory:", timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._sql.text_factory = _decode_text
        # Per slot, the stamp and the segments that we know to be in the file.
        self._known: dict[str, tuple[str, tuple[Segment, ...]]] = {}
        try:
            self._prepare()
        except Exception:
            self.close()
            raise

    def _prepare(self) -> None:
        version, tables = self._sql.execute(
            "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
        ).fetchone()
        if version > VERSION:
            raise NewerVersion
        if not version and not tables:
            with self.transaction():
                for table, columns in SCHEMA.items():
                    self._sql.execute(f"CREATE TABLE IF NOT EXISTS {table} {columns}")
                self._sql.execute(f"PRAGMA user_version = {VERSION}")
            return
        query = "SELECT sql FROM sqlite_master WHERE type = 'table'"
        found = {sql for (sql,) in self._sql.execute(query)}
        whole = found >= {f"CREATE TABLE {table} {columns}" for table, columns in SCHEMA.items()}
        if not whole or self._sql.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("not a sound Tower of Hanoi file")

    def close(self) -> None:
        self._sql.close()

    def copy_in_memory(self) -> "Database":
        copy = Database(None)
        with suppress(sqlite3.Error):
            self._sql.backup(copy._sql)
        return copy

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[None]:
        self._sql.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        known = self._known.copy()
        try:
            yield
            self._sql.execute("COMMIT")
        except BaseException:
            self._known = known
            self._sql.rollback()
            raise

    def settings(self) -> Settings:
        return codec.decode_settings(self._sql.execute("SELECT name, value FROM settings"))

    def save_settings(self, settings: list[tuple[str, object]]) -> None:
        rows = [(name, codec.encode_setting(value)) for name, value in settings]
        self._sql.executemany("REPLACE INTO settings VALUES (?, ?)", rows)

    def game(self, slot: str) -> Game | None:
        """Raises one of codec.INVALID if the stored game is not a legal one."""
        with self.transaction(write=False):
            row = self._sql.execute(
                "SELECT stamp, header FROM games WHERE slot = ?", (slot,)
            ).fetchone()
            query = "SELECT moves FROM segments WHERE slot = ? ORDER BY number"
            texts = [moves for (moves,) in self._sql.execute(query, (slot,))]
        if row is None:
            return None
        game = codec.decode_game(row[1], texts)
        segments = tuple(game.timeline.segments)
        self._known[slot] = (
            row[0],
            segments if texts == [*map(codec.encode_segment, segments)] else (),
        )
        return game

    def save_game(self, slot: str, game: Snapshot | None) -> None:
        """Writes only the segments that changed, unless another window has written since."""
        ours = self._is_ours(slot)
        if game and slot == CURRENT and not ours:
            self._drop_current()
        kept = shared_length(game.segments, self._known[slot][1]) if game and ours else 0
        self._sql.execute("DELETE FROM segments WHERE slot = ? AND number >= ?", (slot, kept))
        self._sql.execute("DELETE FROM games WHERE slot = ?", (slot,))
        if game:
            stamp = os.urandom(8).hex()
            rows = [
                (slot, n, codec.encode_segment(s)) for n, s in enumerate(game.segments[kept:], kept)
            ]
            self._sql.executemany("INSERT INTO segments VALUES (?, ?, ?)", rows)
            self._sql.execute(
                "INSERT INTO games VALUES (?, ?, ?)", (slot, stamp, codec.encode_game(game))
            )
            self._known[slot] = stamp, game.segments

    def save_clock(self, game: Snapshot) -> None:
        """Time passing is no move, so it never displaces another window's game."""
        if self._is_ours(CURRENT):
            header = codec.encode_game(game)
            self._sql.execute("UPDATE games SET header = ? WHERE slot = ?", (header, CURRENT))

    def _is_ours(self, slot: str) -> bool:
        row = self._sql.execute("SELECT stamp FROM games WHERE slot = ?", (slot,)).fetchone()
        return slot in self._known and row == self._known[slot][:1]

    def _drop_current(self) -> None:
        """Another window's game can still be brought back."""
        if self._sql.execute("SELECT 1 FROM segments WHERE slot = ?", (CURRENT,)).fetchone():
            for table in "games", "segments":
                self._sql.execute(f"DELETE FROM {table} WHERE slot = ?", (DROPPED,))
                self._sql.execute(f"UPDATE {table} SET slot = ? WHERE slot = ?", (DROPPED, CURRENT))

    def records(self) -> list[Record]:
        """A row that cannot be read stays in the file, unlisted."""
        records = []
        for row in self._sql.execute("SELECT * FROM records").fetchall():
            with suppress(*codec.INVALID):
                records.append(codec.decode_record(row))
        return records

    def add_record(self, record: Record) -> None:
        self._sql.execute(
            "REPLACE INTO records VALUES (?, CAST(? AS TEXT), ?, ?, ?, ?, ?, ?, ?, ?)",
            codec.encode_record(record),
        )

    def rename_record(self, id: str, name: str) -> None:
        query = "UPDATE records SET name = CAST(? AS TEXT) WHERE id = ?"
        self._sql.execute(query, (codec.encode_name(name), id))

    def delete_record(self, id: str) -> None:
        self._sql.execute("DELETE FROM records WHERE id = ?", (id,))


def _decode_text(data: bytes) -> str:
    try:
        return data.decode(errors="surrogatepass")
    except UnicodeError:
        return data.decode(errors="replace")
