"""Coverage-guided fuzzing; needs atheris. python scripts/fuzz.py lists|games [libFuzzer's flags]"""

import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import atheris

TESTS = Path(__file__).parents[1] / "tests"
sys.path.insert(0, str(TESTS))

with atheris.instrument_imports(include=["hanoi"]):
    from hanoi.checking import judge  # noqa: F401  (check imports it late)
    from hanoi.core import check
    from hanoi.store import codec


def lists(data):
    assert check(data).message.replace("\n", "").isprintable()


def list_seeds():
    from test_checker import LAYOUTS, SHAPES, THREE, write

    flagged = [
        "# --rules cyclic --scramble 4\nA -> B",
        "# --rules four-pegs --start AB --goal D\nA D",
    ]
    return [*LAYOUTS.values(), *flagged, *("\n".join(write(THREE, shape)) for shape in SHAPES)]


def games(data):
    """A game's header and segments, or a record's columns, or a setting: one a line."""
    lines = data.decode(errors="replace").split("\n")
    codec.decode_settings([(lines[0], lines[-1])])
    adopted = []
    with suppress(*codec.INVALID):
        adopted.append(codec.decode_game(lines[0], lines[1:]))
    with suppress(*codec.INVALID):
        row = [*lines[:5], int(lines[5]), float(lines[6]), *lines[7:]]
        adopted.append(codec.replay_of(codec.decode_record(row)))
    for game in adopted:  # What is adopted must be playable, and must survive another save.
        timeline, snapshot = game.timeline, game.snapshot()
        assert timeline.plan().length == timeline.to_go
        again = codec.decode_game(
            codec.encode_game(snapshot), map(codec.encode_segment, snapshot.segments)
        )
        assert again.timeline.position == timeline.position


def game_seeds():
    with closing(
        sqlite3.connect(f"{(TESTS / 'fixtures/format-1.sqlite3').as_uri()}?mode=ro", uri=True)
    ) as sql:
        rows = [*sql.execute("SELECT * FROM records"), *sql.execute("SELECT * FROM settings")]
        for slot, header in sql.execute("SELECT slot, header FROM games").fetchall():
            moves = sql.execute("SELECT moves FROM segments WHERE slot = ?", (slot,))
            rows.append([header, *(text for (text,) in moves)])
    return ["\n".join(map(str, row)) for row in rows]


if __name__ == "__main__":
    target, seeds = {"lists": (lists, list_seeds), "games": (games, game_seeds)}[sys.argv[1]]
    corpus = tempfile.mkdtemp(prefix="hanoi-corpus-")
    for number, seed in enumerate(seeds()):
        Path(corpus, str(number)).write_text(seed, encoding="utf-8")
    atheris.Setup([sys.argv[0], corpus, "-timeout=20", *sys.argv[2:]], target)
    atheris.Fuzz()
