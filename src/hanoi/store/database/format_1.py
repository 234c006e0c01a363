"""Describes the first format of the data file, and copies its rows into format 2.

Format 1 kept two games, in "slots": the "current" one, and the "dropped" one that the player had
left for it. Format 2 keeps several, and orders them by `turn`, which is highest for the game played
last. In both, `segments` has the games' moves, and `records` has the wins.

Before the `copy_` functions run, `schema.py` has renamed the old tables to `old_games`,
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
PUZZLE_WORDS = 4  # A stored puzzle consists of its rules, start, goal and any seed.


def rename_settings(connection: Connection) -> None:
    """Turn the setting panel="recursion" into place="code", which opens the Code screen."""
    connection.execute(
        "UPDATE OR REPLACE settings SET name = 'place', value = '\"code\"'"
        " WHERE name = 'panel' AND value = '\"recursion\"'"
    )


def copy_games(connection: Connection) -> None:
    """Copy the dropped game as turn 1, and the current game as turn 2.

    The turn also serves as the number of the game's row, and the old stamp serves as its id.

    Format 2 lets the player go back to games that are marked as unfinished. A game without moves
    never gets that mark. The current game gets it unless it is won. The dropped game gets it even
    then, because format 1 let the player go back to it.
    """
    for turn, slot in enumerate(("dropped", "current"), 1):
        # `not_won` is a pattern for LIKE. Until a win, a game's JSON header has an empty "record".
        values = {"turn": turn, "slot": slot, "not_won": '%"record": ""%'}
        connection.execute(
            "INSERT INTO segments (game, number, moves)"
            " SELECT :turn, number, moves FROM old_segments WHERE slot = :slot",
            values,
        )
        connection.execute(
            "INSERT INTO games (row, turn, id, stamp, header, unfinished)"
            " SELECT :turn AS row, :turn AS turn, stamp AS id, stamp, header,"
            " EXISTS (SELECT 1 FROM segments WHERE game = :turn)"
            " AND (slot = 'dropped' OR header LIKE :not_won) AS unfinished"
            " FROM old_games WHERE slot = :slot",
            values,
        )


def copy_records(connection: Connection) -> None:
    """Copy the records, splitting each puzzle into four columns and adding `kind` and `stars`."""
    # In the SQL below, word('classic AAA CCC', 1) calls `_puzzle_word`, and gives 'AAA'. The puzzle
    # is passed as bytes, since a damaged one may not be valid UTF-8.
    connection.create_function("word", 2, _puzzle_word)
    connection.execute(
        f"INSERT INTO records ({COLUMNS}, kind, stars, timeline)"
        " SELECT id, name, word(puzzle_bytes, 0), word(puzzle_bytes, 1),"
        " word(puzzle_bytes, 2), word(puzzle_bytes, 3),"
        " moves, minimum, undos, seconds, date, assists, '', 0, timeline"
        " FROM (SELECT *, CAST(puzzle AS BLOB) AS puzzle_bytes FROM old_records)"
    )
    # `kind` and `stars` have begun as '' and 0. They stay so in a record that is damaged.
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
