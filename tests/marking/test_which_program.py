"""Of a student's several files, every candidate is run, and none is dropped on a guess."""

import json

import pytest
from classes import RIGHT, SPLIT, WRONG, zipped
from processes import hanoi

pytestmark = pytest.mark.slow

FUNCTION = SPLIT["tower.py"]
OWN_SIZE = FUNCTION + "hanoi(3, 'A', 'B', 'C')"
FACTORIAL = "def factorial(n):\n    return n * factorial(n - 1) if n else 1\nprint(factorial(5))"
TEST_FUNCTION = "\ndef test_one_disk():\n    hanoi(1, 'A', 'B', 'C')\n"


@pytest.fixture
def row_for(tmp_path):
    """Returns the row of a student who has handed in these files."""

    def row(files):
        folder = "Ann_1_assignsubmission_file"
        zipped({f"{folder}/{name}": text for name, text in files.items()}, tmp_path / "class.zip")
        flags = "--goal", "C", "--sizes", "1-3", "--json"
        return json.loads(hanoi("mark", "class.zip", *flags, cwd=tmp_path).stdout)

    return row


@pytest.mark.parametrize(
    ("files", "marked", "verdict"),
    [
        ({"hanoi.py": RIGHT + TEST_FUNCTION, "old.py": FACTORIAL}, "hanoi.py", "optimal"),
        ({"a.py": "print('Hello')", "hanoi.py": WRONG}, "hanoi.py", "illegal"),
        ({"example.py": OWN_SIZE, "mine.py": RIGHT}, "mine.py", "optimal"),
        ({"v1/hanoi.py": OWN_SIZE, "v2/hanoi.py": RIGHT}, "v2/hanoi.py", "optimal"),
    ],
)
def test_candidates_that_agree_give_the_best_mark_and_name_its_file(
    row_for, files, marked, verdict
):
    row = row_for(files)
    assert row["verdict"] == verdict
    assert row["file"].replace("\\", "/").endswith(marked)
    assert row["message"].startswith(f"{marked}: ")


@pytest.mark.parametrize(
    "files",
    [
        {"Version 1/hanoi.py": WRONG, "Version 2/hanoi.py": RIGHT},
        {"hanoi.py": RIGHT, "old.py": "1 / 0"},
        {"hanoi.py": RIGHT, "old.py": "import no_such_module"},
        {"factorial.py": FACTORIAL, "hello.py": "print('Hello')"},
        {f"{number}.py": RIGHT for number in range(9)},
    ],
    ids=["they differ", "one fails", "one is unreadable", "none moves", "more than eight"],
)
def test_any_other_candidates_need_a_look(row_for, files):
    row = row_for(files)
    assert row["verdict"] == "unreadable"
    assert all(name in row["message"] for name in files)


@pytest.mark.parametrize(
    ("other_files", "marked"),
    [
        ({"test_tower.py": "import tower\nassert not tower"}, "tower.py"),
        ({"checks.py": "from tower import *" + TEST_FUNCTION}, "tower.py"),
        ({"main.py": SPLIT["main.py"] + TEST_FUNCTION}, "main.py"),
        ({"hanoi_latest.py": SPLIT["main.py"]}, "hanoi_latest.py"),
        ({"main.py": SPLIT["main.py"], "__init__.py": "", "unused.c": "int f() {}"}, "main.py"),
    ],
)
def test_tests_helpers_and_files_that_cannot_start_are_no_candidates(row_for, other_files, marked):
    row = row_for({"tower.py": FUNCTION, **other_files})
    assert row["verdict"] == "optimal"
    assert row["file"].endswith(marked)


def test_a_file_named_like_a_test_that_imports_nothing_is_a_candidate(row_for):
    assert row_for({"test.py": WRONG, "hanoi.py": RIGHT})["verdict"] == "unreadable"


def test_a_word_file_is_named(row_for):
    assert "my answer.docx" in row_for({"my answer.docx": "x"})["message"]
