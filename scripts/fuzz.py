"""Coverage-guided fuzzing; needs atheris.

python scripts/fuzz.py lists|games|notebooks|classes|gradebooks|journeys [libFuzzer's flags]
"""

import json
import shutil
import sys
import tempfile
from contextlib import closing, suppress
from decimal import Decimal
from pathlib import Path
from threading import Event

import atheris

TESTS = Path(__file__).parents[1] / "tests"
sys.path.insert(0, str(TESTS))

with atheris.instrument_imports(include=["hanoi"]):
    from hanoi.checking import check
    from hanoi.core.errors import INVALID_DATA, HanoiError
    from hanoi.journey.finding_journeys import read_journeys
    from hanoi.journey.journey_file import decode_journey, encode_journey
    from hanoi.marking.classes.school_systems import Layout
    from hanoi.marking.classes.students import Student, students_in
    from hanoi.marking.gradebook.book import parse_gradebook
    from hanoi.marking.gradebook.filling import plan_filling
    from hanoi.marking.gradebook.sheet import split_rows
    from hanoi.marking.shown_run import listing_of
    from hanoi.running.languages import open_source_file
    from hanoi.store.database import fields, game_rows, record_rows, transactions
    from hanoi.store.database.player_rows import FIRST_PLAYER
    from hanoi.store.journeys import journey_of, merge_as_new_player, merge_into
    from hanoi.store.settings import decode_settings
    from hanoi.store.store import Store


def lists(data):
    given = [{}, {"disks": 3, "goal": "C"}, {"pattern": "{from} -> {to}"}, {"pegs": "A,mid,C"}]
    assert check(data, **given[len(data) % len(given)]).message.replace("\n", "").isprintable()


def list_seeds():
    from checking.test_checker import LAYOUTS, SHAPES, THREE, write

    flagged = [
        "# --rules cyclic --scramble 4\nA -> B",
        "# --rules four-pegs --start AB --goal D\nA D",
        "== 1 disk ==\nA -> C\n\n== 2 disks ==\nA -> B\nA -> C\nB -> C\n\nA -> C",
        "A -> C\nTraceback (most recent call last):\n  File\nNameError: n",
    ]
    return [*LAYOUTS.values(), *flagged, *("\n".join(write(THREE, shape)) for shape in SHAPES)]


def games(data):
    """A game's header and segments, or a record's columns, or a setting: one a line."""
    lines = data.decode(errors="replace").split("\n")
    decode_settings([(lines[0], lines[-1])])
    adopted = []
    with suppress(*INVALID_DATA):
        adopted.append(game_rows.StoredGame("", lines[0], lines[1:]).decode())
    with suppress(ValueError, IndexError):
        row = [*lines[:8], int(lines[8]), float(lines[9]), *lines[10:-1]]
        if record := record_rows.decode_record(row):
            adopted.append(record_rows.replay_of(record, lines[-1]))
    for game in filter(None, adopted):  # It must be playable, and must survive another save.
        timeline, snapshot = game.timeline, game.snapshot()
        assert timeline.shortest_solution_from_here().length == timeline.fewest_moves_left
        segments = map(fields.segment_text, snapshot.segments)
        again = game_rows.StoredGame("", game_rows.encode_header(snapshot), segments).decode()
        assert again.timeline.position == timeline.position


def game_seeds():
    with transactions.reading(TESTS / "fixtures" / "format-1.sqlite3") as connection:
        rows = connection.execute(f"SELECT {record_rows.COLUMNS}, timeline FROM records").fetchall()
        rows += connection.execute("SELECT name, value FROM settings")
        for id in game_rows.read_summaries(connection, FIRST_PLAYER):
            game = game_rows.read_game(connection, id)
            rows.append([game.header, *game.segments])
    return ["\n".join(map(str, row)) for row in rows]


def notebooks(data):
    with tempfile.TemporaryDirectory() as folder, suppress(HanoiError):
        (path := Path(folder, "a.ipynb")).write_bytes(data)
        listing_of(open_source_file(path))


def notebook_seeds():
    code = {"cell_type": "code", "source": ["%time x = 1\n", "!ls\n", "print(x)"]}
    return [json.dumps({"cells": [{"cell_type": "markdown", "source": "a"}, code]})]


def classes(data):
    """Nothing may be written beside the folder that it is given."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "a.zip")).write_bytes(data)
        with suppress(HanoiError):
            assert students_in([str(path)], Path(folder, "in"), Event(), of_any_language=False)
        assert {other.name for other in Path(folder).iterdir()} <= {"a.zip", "in"}


def class_seeds():
    from classes import LAYOUTS, files_of, zipped

    return [zipped(dict(list(files_of(layout).items())[:6])) for layout in LAYOUTS]


def gradebooks(data):
    """Filling a gradebook changes the matched cells, and no others."""
    from marking.test_gradebook import result_of

    students = [
        Student("Ann Lee", "a", school_id="71", layout=Layout.MOODLE),
        Student("kimbob", "b", school_id="72", layout=Layout.CANVAS),
        Student("zoe", "c", school_id="zoe", layout=Layout.BLACKBOARD),
        Student("Zoë Müller", "d"),
    ]
    results = [result_of(student, 85) for student in students]
    try:
        book = parse_gradebook(data)
        column = book.column_named((book.grade_columns or [""])[0])
        filling = plan_filling(book, column, Decimal(10), students, results)
        filled = filling.as_bytes()
    except HanoiError:
        return
    assert book.sheet.with_cells(column, {}) == data
    grades = {match.row: match.new for match in filling.matches}
    text = filled.decode(book.sheet.encoding, "surrogateescape")
    for old, new in zip(book.sheet.rows, split_rows(text, book.sheet.separator), strict=True):
        for index in range(len(book.column_names)):
            is_filled = index == column and old in grades
            assert new.cell(index) == (grades[old] if is_filled else old.cell(index))


def gradebook_seeds():
    from marking.test_gradebook import BLACKBOARD, CANVAS, MOODLE

    encodings = ("utf-8-sig", "utf-16", "cp1252")
    return [text.encode(name) for text in (MOODLE, CANVAS, BLACKBOARD) for name in encodings]


def journeys(data):
    """A file or a zip is refused or read. What is read can be merged, twice to the same effect."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "a.zip" if data.startswith(b"PK") else "a.hanoi")
        path.write_bytes(data)
        found, errors = read_journeys([path])
    assert found or errors
    for _, journey in found:
        store = Store(None)
        key = merge_as_new_player(store, journey).key
        once = encode_journey(journey_of(store, key))
        merge_into(store, decode_journey(once, "again"), key)
        assert encode_journey(journey_of(store, key)) == once


def journey_seeds():
    from classes import zipped

    with tempfile.TemporaryDirectory() as folder:
        path = Path(shutil.copy(TESTS / "fixtures" / "format-4.sqlite3", folder))
        with closing(Store(path)) as store:
            files = [encode_journey(journey_of(store, each.key)) for each in store.players.all()]
    return [*files, zipped({"a.hanoi": files[1].decode()})]


TARGETS = {
    "lists": (lists, list_seeds),
    "games": (games, game_seeds),
    "notebooks": (notebooks, notebook_seeds),
    "classes": (classes, class_seeds),
    "gradebooks": (gradebooks, gradebook_seeds),
    "journeys": (journeys, journey_seeds),
}

if __name__ == "__main__":
    target, seeds = TARGETS[sys.argv[1]]
    corpus = tempfile.mkdtemp(prefix="hanoi-corpus-")
    for number, seed in enumerate(seeds()):
        Path(corpus, str(number)).write_bytes(seed if isinstance(seed, bytes) else seed.encode())
    atheris.Setup([sys.argv[0], corpus, "-timeout=20", *sys.argv[2:]], target)
    atheris.Fuzz()
