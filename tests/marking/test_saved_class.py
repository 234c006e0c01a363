"""The teacher's reviews, scoring and goal come back, and never reach the wrong student."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from threading import Event

import pytest

from hanoi.checking import LineParser
from hanoi.marking.classes.homework import Homework
from hanoi.marking.classes.results import Review
from hanoi.marking.groups import Group
from hanoi.marking.scoring import Scoring
from hanoi.marking.task import Check, Task
from hanoi.store.store import Store
from hanoi.ui.screens.marking.saved_class import SavedClass

WEEK_1 = {"ann/a.py": "print('ann')", "bob/b.py": "print('bob')", "cy/c.py": "print('cy')"}
WEEK_2 = {name: code + " # week 2" for name, code in WEEK_1.items()}
GOOD = Review(90, "Good")


class Window:
    def __init__(self, store, paths):
        self.store = store
        self.homework = Homework(list(map(str, paths)), Task(LineParser(), goal="C"), pytest.fail)
        self.homework.unpack(Event())
        self.saved = SavedClass.load_into(self.homework, store)

    def save(self):
        self.saved.save()
        self.store.writer.flush()

    def review(self, index, review=GOOD):
        self.homework.reviews[index] = review
        self.save()

    def score_crashes(self, score):
        self.homework.scoring.group_scores[Group.CRASH] = score
        self.save()


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data" / "hanoi.sqlite3"


@pytest.fixture
def window(data):
    with ExitStack() as cleanup:

        def open_window(*paths, store=None):
            opened = Window(store or Store(data), paths)
            cleanup.callback(opened.store.close)
            cleanup.callback(opened.homework.close)
            return opened

        yield open_window


@pytest.fixture
def folder(tmp_path_factory):
    def write(files):
        """A text of None makes an empty folder."""
        root = tmp_path_factory.mktemp("class")
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            if text is None:
                (root / name).mkdir()
            else:
                (root / name).write_text(text)
        return root

    return write


def sql(data, statement):
    with closing(sqlite3.connect(data, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def test_a_review_comes_back_from_a_zip_with_more_students(window, folder, tmp_path):
    window(folder(WEEK_1)).review(0)
    later = shutil.make_archive(tmp_path / "later", "zip", folder({**WEEK_1, "al/a.py": "1"}))
    assert window(later).homework.reviews == {1: GOOD}


def test_the_suffix_that_canvas_adds_does_not_matter(window, folder):
    bob = {"kimbob_72_903_hanoi.py": "2"}
    window(folder({**bob, "leeann_71_901_hanoi.py": "1"})).review(1)
    assert window(folder({**bob, "leeann_71_955_hanoi-2.py": "1"})).homework.reviews == {1: GOOD}


def test_a_single_file_counts_without_its_neighbours(window, folder):
    window(folder({"ann.py": "1"}) / "ann.py").review(0)
    assert window(folder({"ann.py": "1", "x.txt": "2"}) / "ann.py").homework.reviews == {0: GOOD}


def test_the_chosen_program_comes_back_even_among_copies(window, folder):
    path = folder({**WEEK_1, "ann/z.py": WEEK_1["ann/a.py"]})
    first = window(path)
    first.review(0, Review(program=max(first.homework.students[0].candidates)))
    second = window(path).homework
    assert second.reviews[0].program == max(second.students[0].candidates)


def test_a_cleared_review_stays_cleared(window, folder):
    first = window(folder(WEEK_1))
    first.review(0)
    first.review(0, Review())
    assert window(folder(WEEK_1)).homework.reviews == {}


def test_the_file_holds_no_name_and_no_code(window, folder, data):
    first = window(folder({**WEEK_1, "annabel/mytower.py": "secret = 1"}))
    first.review(1, Review(program=first.homework.students[1].candidates[0]))
    for text in b"annabel", b"mytower", b"secret":
        assert text not in data.read_bytes()


def test_the_scoring_and_the_goal_come_back(window, folder):
    first = window(folder(WEEK_1))
    first.homework.scoring.required.add(Check.PRINTS)
    first.homework.scoring.deductions[Check.PRINTS] = 5
    del first.homework.scoring.group_scores[Group.MOVE]
    first.homework.set_goal("B")
    first.save()
    second = window(folder(WEEK_1))
    assert second.homework.scoring == first.homework.scoring
    assert second.saved.stored_goal == "B"
    assert second.saved.scoring_to_offer is None


def test_a_student_who_handed_in_again_has_an_earlier_review(window, folder):
    window(folder(WEEK_1)).review(0)
    later = window(folder({**WEEK_1, "ann/a.py": "new"})).homework
    assert later.reviews == {}
    assert later.earlier_reviews == {0: GOOD}


def test_a_later_review_is_not_shown_as_an_earlier_one(window, folder):
    window(folder(WEEK_1)).review(1)
    window(folder({**WEEK_1, "ann/a.py": "new"})).review(0)
    assert window(folder(WEEK_1)).homework.earlier_reviews == {}


def test_another_homework_is_a_new_class(window, folder):
    first = window(folder(WEEK_1))
    first.review(0)
    first.score_crashes(20)
    second = window(folder({**WEEK_2, "cy/c.py": WEEK_1["cy/c.py"]}))
    assert second.homework.earlier_reviews == {}
    assert second.homework.scoring == Scoring()
    assert second.saved.stored_goal is None
    assert second.saved.scoring_to_offer == first.homework.scoring


@pytest.mark.parametrize("nothing", [{"di": None}, {"di/d.py": ""}, {"di.zip": "bad"}])
def test_a_score_for_nothing_stays_in_its_class(window, folder, nothing):
    window(folder(WEEK_1 | nothing)).review(3)
    assert window(folder(WEEK_1 | nothing)).homework.reviews == {3: GOOD}
    assert window(folder(WEEK_2 | nothing)).homework.reviews == {}


def test_a_class_in_which_most_have_nothing_is_recognised(window, folder):
    path = folder({"ann/a.py": "1", "bob": None, "cy": None})
    window(path).review(1)
    assert window(path).homework.reviews == {1: GOOD}


@pytest.mark.parametrize("code", ["same", ""])
def test_namesakes_with_the_same_files_keep_their_own_reviews(window, folder, code):
    one, other = folder({**WEEK_1, "ann/a.py": code}), folder({"ann/a.py": code, "di/d.py": "1"})
    window(one, other).review(0)
    assert window(other, one).homework.reviews == {2: GOOD}


def test_a_namesake_does_not_get_the_others_review_as_an_earlier_one(window, folder):
    other = folder({"ann/a.py": "other", "di/d.py": "1"})
    window(folder(WEEK_1), other).review(0)
    assert window(other).homework.earlier_reviews == {}


def test_two_windows_keep_each_others_work(window, folder):
    path = folder({**WEEK_1, "di": None})
    one, other = window(path), window(path)
    one.review(3)
    one.score_crashes(20)
    other.review(1)
    third = window(path).homework
    assert third.reviews == {1: GOOD, 3: GOOD}
    assert third.scoring == one.homework.scoring


def test_changes_that_wait_in_the_writer_are_seen(window, folder):
    store = Store(None)
    first = window(folder(WEEK_1), store=store)
    first.review(0)
    first.score_crashes(20)
    second = window(folder(WEEK_1), store=store).homework
    assert second.reviews == {0: GOOD}
    assert second.scoring == first.homework.scoring


def test_nothing_is_stored_until_something_changes(window, folder):
    store = Store(None)
    window(folder(WEEK_1), store=store).review(0, Review())
    assert store.writer.waiting == []


@pytest.mark.parametrize(
    "value", ["x'ff'", "'['", "'7'", """'{"score": 101, "comment": "", "program": null}'"""]
)
def test_rows_that_make_no_sense_are_ignored(window, folder, data, value):
    first = window(folder(WEEK_1))
    first.review(0)
    first.score_crashes(20)
    sql(data, f"UPDATE reviews SET body = {value}")
    sql(data, f"UPDATE class_settings SET value = {value}")
    second = window(folder(WEEK_1))
    assert second.homework.reviews == {}
    assert second.homework.scoring == Scoring()
    assert second.saved.stored_goal is None


def test_reviews_survive_damage_to_another_table(window, folder, data):
    window(folder(WEEK_1)).review(0)
    [(page,)] = sql(data, "SELECT rootpage FROM sqlite_master WHERE name = 'class_settings'")
    with data.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    second = window(folder(WEEK_1))
    assert second.homework.reviews == {0: GOOD}
    assert "scores and comments" in str(second.store.file.damage)


def test_a_new_file_gets_the_stored_goal_and_not_that_of_a_flag(window, folder, data):
    first = window(folder(WEEK_1))
    first.homework.set_goal("B")
    first.review(0)
    second = window(folder(WEEK_1))  # Its homework keeps the goal "C", as with `--goal C`.
    data.write_bytes(b"not a database" * 100)
    second.store.read_settings()  # This finds the damage.
    second.save()
    third = window(folder(WEEK_1))
    assert third.homework.reviews == {0: GOOD}
    assert third.saved.stored_goal == "B"


KILLED = """
import os, sqlite3, sys
from pathlib import Path
from test_saved_class import Store, Window
data, path, statement = sys.argv[1:]
connect = sqlite3.connect
def doomed(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.execute("PRAGMA cache_size = 0")  # So that pages reach the file early.
    connection.set_trace_callback(lambda sql: sql.startswith(statement) and os._exit(9))
    return connection
sqlite3.connect = doomed
window = Window(Store(Path(data)), [path])
window.homework.close()
window.review(1)
"""


def kill_at(statement, data, path):
    code = f"import sys; sys.path.insert(0, {str(Path(__file__).parent)!r})\n{KILLED}"
    assert subprocess.run([sys.executable, "-c", code, data, path, statement]).returncode == 9


@pytest.mark.slow
def test_a_kill_while_saving_keeps_the_earlier_work(window, folder, data):
    window(folder(WEEK_1)).review(0)
    kill_at("COMMIT", data, folder(WEEK_1))
    assert window(folder(WEEK_1)).homework.reviews == {0: GOOD}


@pytest.mark.slow
def test_a_kill_while_migrating_leaves_format_3(folder, data):
    data.parent.mkdir()
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "format-3.sqlite3", data)
    before = sql(data, "SELECT sql FROM sqlite_master")
    kill_at("CREATE TABLE reviews", data, folder(WEEK_1))
    assert sql(data, "PRAGMA user_version") == [(3,)]
    assert sql(data, "SELECT sql FROM sqlite_master") == before
