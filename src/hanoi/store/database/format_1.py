"""Describes the first format of the data file, and copies its rows into format 2.

Before the `copy_` functions run, `schema` has renamed the old tables to `old_games`,
`old_segments` and `old_records`. Damaged rows are copied like the others, so that the migration
itself loses nothing.
"""

from sqlite3 import Connection

from hanoi.play.wins import kind_of
from hanoi.store.database.record_rows import COLUMNS, decode_record

TABLES = {
    "settings": "(name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    "games": "(slot TEXT PRIMARY KEY, stamp TEXT NOT NULL, header TEXT NOT NULL) WITHOUT ROWID",
    "segments": "(slot TEXT, number INTEGER, moves TEXT NOT NULL, PRIMARY KEY (slot, number))"
    " WITHOUT ROWID",
    "records": "(id TEXT PRIMARY KEY, name TEXT, puzzle TEXT, moves TEXT, minimum TEXT,"
    " undos INTEGER, seconds REAL, date TEXT, assists TEXT, timeline TEXT)",
}
PUZZLE_WORDS = 4  # A stored puzzle consists of its rules, start, goal and seed.


def rename_settings(connection: Connection) -> None:
    """Send a user who had the old Recursion panel open to the Code screen, which replaced it."""
    connection.execute(
        "UPDATE OR REPLACE settings SET name = 'place', value = '\"code\"'"
        " WHERE name = 'panel' AND value = '\"recursion\"'"
    )


def copy_games(connection: Connection) -> None:
    """Copy the two games that format 1 could hold: the current one and the one dropped for it.

    The dropped game is copied first, so that the current one counts as the last played. The dropped
    game is marked as unfinished even if it was won, because format 1 could bring it back.
    """
    for turn, slot in enumerate(("dropped", "current"), 1):
        # `turn` is highest for the last played game, and serves as the number of its row too.
        # The JSON header of a game that was never won has an empty "record".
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
    """Copy the records, splitting each puzzle into four columns and adding `kind` and `stars`."""
    # In the SQL below, word('classic AAA CCC', 1) calls `_puzzle_word`, and gives 'AAA'.
    connection.create_function("word", 2, _puzzle_word)
    connection.execute(
        f"INSERT INTO records ({COLUMNS}, kind, stars, timeline)"
        " SELECT id, name, word(words, 0), word(words, 1), word(words, 2),"
        " word(words, 3), moves, minimum, undos, seconds, date, assists, '', 0, timeline"
        " FROM (SELECT *, CAST(puzzle AS BLOB) AS words FROM old_records)"
    )
    rows = connection.execute(f"SELECT {COLUMNS} FROM records").fetchall()
    for row in rows:
        if record := decode_record(row):
            connection.execute(
                "UPDATE records SET kind = ?, stars = ? WHERE id = ?",
                (kind_of(record.puzzle), record.stars, record.id),
            )


def _puzzle_word(puzzle: bytes | None, index: int) -> str:
    """Return one word of "RULES START GOAL SEED", or "" if that word is missing."""
    words = (puzzle or b"").decode(errors="replace").split(maxsplit=PUZZLE_WORDS - 1)
    return words[index] if index < len(words) else ""
