"""Format 1, and how its rows become those of format 2.

The old tables have been renamed `old_games` and so on. Damaged rows are copied like the others,
so that the migration itself loses nothing.
"""

from sqlite3 import Connection

from hanoi.play.wins import kind_of
from hanoi.store.record_rows import COLUMNS, decode_record

TABLES = {
    "settings": "(name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    "games": "(slot TEXT PRIMARY KEY, stamp TEXT NOT NULL, header TEXT NOT NULL) WITHOUT ROWID",
    "segments": "(slot TEXT, number INTEGER, moves TEXT NOT NULL, PRIMARY KEY (slot, number))"
    " WITHOUT ROWID",
    "records": "(id TEXT PRIMARY KEY, name TEXT, puzzle TEXT, moves TEXT, minimum TEXT,"
    " undos INTEGER, seconds REAL, date TEXT, assists TEXT, timeline TEXT)",
}
PUZZLE_WORDS = 4  # The rules, the start, the goal and the seed.


def rename_settings(connection: Connection) -> None:
    """The Recursion panel has become the Code screen."""
    connection.execute(
        "UPDATE OR REPLACE settings SET name = 'place', value = '\"code\"'"
        " WHERE name = 'panel' AND value = '\"recursion\"'"
    )


def copy_games(connection: Connection) -> None:
    """The dropped game comes first, so that the current one has the later turn.

    The dropped one is kept even if it has been won, since format 1 could bring it back.
    """
    for turn, slot in enumerate(("dropped", "current"), 1):
        values = {"turn": turn, "slot": slot, "not_won": '%"record": ""%'}
        connection.execute(
            "INSERT INTO segments (game, number, moves)"
            " SELECT :turn, number, moves FROM old_segments WHERE slot = :slot",
            values,
        )
        connection.execute(
            "INSERT INTO games (row, turn, id, stamp, header, unfinished)"
            " SELECT :turn, :turn, stamp, stamp, header,"
            " EXISTS (SELECT 1 FROM segments WHERE game = :turn)"
            " AND (slot = 'dropped' OR header LIKE :not_won)"
            " FROM old_games WHERE slot = :slot",
            values,
        )


def copy_records(connection: Connection) -> None:
    """The puzzle's words get a column each, and the kind and the stars are worked out."""
    connection.create_function("word", 2, _puzzle_word)
    connection.execute(
        f"INSERT INTO records ({COLUMNS}, kind, stars, timeline)"
        " SELECT id, name, word(words, 0), word(words, 1), word(words, 2),"
        " word(words, 3), moves, minimum, undos, seconds, date, assists, '', 0, timeline"
        " FROM (SELECT *, CAST(puzzle AS BLOB) AS words FROM old_records)"
    )
    rows = connection.execute(f"SELECT {COLUMNS} FROM records").fetchall()
    connection.executemany(
        "UPDATE records SET kind = ?, stars = ? WHERE id = ?",
        ((kind_of(r.puzzle), r.stars, r.id) for r in map(decode_record, rows) if r),
    )


def _puzzle_word(puzzle: bytes | None, index: int) -> str:
    """One word of "RULES START GOAL SEED", or "" where there is none."""
    words = (puzzle or b"").decode(errors="replace").split(maxsplit=PUZZLE_WORDS - 1)
    return words[index] if index < len(words) else ""
