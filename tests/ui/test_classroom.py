"""These tests mark a class's homework in the window, as a teacher would."""

import csv
import sqlite3
import time
from contextlib import closing

import pygame
import pytest
from classes import RIGHT, WRONG, files_of, zipped
from course import type_in
from games import finish_class
from processes import hanoi, hanoi_process

from hanoi import cli
from hanoi.marking.classes.results import Review
from hanoi.store.database.location import default_path


@pytest.fixture
def homework(tmp_path):
    return zipped(files_of("canvas"), tmp_path / "homework.zip")


def names_in(ui):
    return [c.label.partition(".")[0] for c in ui.controls.all if c.id.startswith("students:")]


def drop(ui, path):
    ui.send(pygame.DROPFILE, file=str(path))
    finish_class(ui)


def mark(ui, path):
    drop(ui, path)
    ui.click("run")
    finish_class(ui)


def scores_in(ui):
    return {result.student.name: result.score for result in ui.navigator.screen.homework.results}


def type_into(ui, id, text):
    ui.click(id)
    type_in(ui, text)


@pytest.fixture
def small_class(tmp_path):
    files = {"ann.py": RIGHT, "bob.py": WRONG, "cy.py": "1 / 0", "dee.py": "2 / 0", "eve.docx": "x"}
    return zipped(files, tmp_path / "small.zip")


@pytest.fixture
def marked(ui, small_class):
    mark(ui, small_class)
    return ui


@pytest.fixture
def unmarked(ui, tmp_path):
    """Return the driver of a class of documents, of whom the first, ann, has the score 80."""
    drop(ui, zipped({f"{name}.docx": name for name in ("ann", "bob")}, tmp_path / "class.zip"))
    type_into(ui, "student-score:0", "80")
    ui.press("esc")
    return ui


@pytest.fixture
def gradebook(tmp_path):
    path = tmp_path / "grades.csv"
    path.write_bytes(b"Name,Quiz,Hanoi\r\nann,1,3\r\nbob,2,4\r\nzed,3,\r\n")
    return path


@pytest.mark.slow
def test_nothing_runs_before_the_teacher_is_warned(ui, homework, choose_file):
    choose_file(ui, homework, lambda: ui.click("screen:code", "open"))
    finish_class(ui)
    assert "with your rights" in ui.words()
    assert ui.navigator.screen.homework.marks == {}


@pytest.mark.slow
def test_the_saved_marks_are_those_of_the_command(ui, homework, tmp_path, choose_file):
    mark(ui, homework)
    ui.click("check:recursive")
    type_into(ui, "group-score:second-call", "60")
    choose_file(ui, tmp_path / "mine.csv", lambda: ui.click("save"))
    assert "4 students have no score" in ui.words()
    flags = ["--goal", "C", "--require", "recursive", "--scores", "second-call=60"]
    hanoi("mark", homework, *flags, "--csv", tmp_path / "cli.csv")
    assert (tmp_path / "mine.csv").read_bytes() == (tmp_path / "cli.csv").read_bytes()


@pytest.mark.slow
def test_hidden_names_are_nowhere_in_the_window(ui, homework):
    mark(ui, homework)
    ui.click("hide-names")
    shown = ui.words() + " ".join(control.label for control in ui.controls.all)
    assert not any(words in shown for words in ("bob", "李明", "random", "homework"))


@pytest.mark.slow
def test_a_group_is_scored_at_once_and_no_row_moves(marked):
    names = names_in(marked)
    type_into(marked, "group-score:crash", "90")
    assert scores_in(marked) == {"ann": 100, "bob": 50, "cy": 90, "dee": 90, "eve": None}
    assert names_in(marked) == names
    assert not marked.controls.find("group-score:unreadable")


@pytest.mark.slow
@pytest.mark.parametrize("text", ["500", "8.5", "-3", "x"])
def test_what_is_no_score_is_refused_and_changes_nothing(marked, text):
    type_into(marked, "group-score:second-call", text)
    assert "whole number from 0 to 100" in marked.words()
    assert scores_in(marked)["bob"] == 50


@pytest.mark.slow
def test_pressing_a_group_shows_only_its_students(marked):
    marked.click("group:crash")
    assert names_in(marked) == ["cy", "dee"]
    marked.click("group:crash")
    assert len(names_in(marked)) == 5


@pytest.mark.slow
def test_f8_opens_a_student_who_has_no_score(marked):
    marked.press("f8")
    type_in(marked, "70")
    marked.click("screen:class")
    assert scores_in(marked)["eve"] == 70


@pytest.mark.slow
def test_another_goal_marks_again_and_keeps_the_teachers_scores(marked):
    type_into(marked, "student-score:2", "85")
    marked.click("goal:B")
    finish_class(marked)
    assert scores_in(marked)["cy"] == 85
    assert scores_in(marked)["ann"] == 75


@pytest.mark.slow
def test_the_scores_come_back_in_the_next_window(marked, open_game, path, small_class):
    type_into(marked, "group-score:crash", "30")
    type_into(marked, "student-score:2", "85")
    marked.close()
    ui = open_game(3, data=path)
    mark(ui, small_class)
    assert scores_in(ui) == {"ann": 100, "bob": 50, "cy": 85, "dee": 30, "eve": None}


@pytest.mark.slow
def test_one_press_takes_over_the_scoring_of_the_last_class(marked, tmp_path):
    type_into(marked, "group-score:crash", "30")
    mark(marked, zipped({"xi.py": "3 / 0", "yan.py": "4 / 0"}, tmp_path / "other.zip"))
    assert scores_in(marked) == {"xi": None, "yan": None}
    marked.click("last-scoring")
    assert scores_in(marked) == {"xi": 30, "yan": 30}


@pytest.mark.slow
def test_the_flags_override_only_what_they_name(marked, small_class, path, tmp_path, monkeypatch):
    type_into(marked, "group-score:crash", "30")
    type_into(marked, "group-score:second-call", "10")
    type_into(marked, "student-score:4", "85")
    marked.click("goal:B")
    marked.close()

    def close_once_marked(window, navigator):
        while navigator.screen.needs_frames:
            time.sleep(0.01)

    monkeypatch.setattr("hanoi.cli.window.default_path", lambda: path)
    monkeypatch.setattr("hanoi.ui.shell.launch.play", close_once_marked)
    table = tmp_path / "marks.csv"
    flags = ["--goal", "C", "--scores", "crash=5", "--csv", str(table)]
    cli.main(["mark", str(small_class), "--show", *flags])
    rows = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    assert [row["score"] for row in rows] == ["100", "10", "5", "5", "85"]


@pytest.mark.parametrize("key", ["ctrl+n", "j", "k"])
def test_a_class_can_be_returned_to(unmarked, key):
    unmarked.press(key)
    assert unmarked.navigator.screen.tab != "class"
    unmarked.click("screen:class")
    assert scores_in(unmarked) == {"ann": 80}


def test_closing_a_class_removes_its_tab_and_its_files(unmarked):
    folder = unmarked.navigator.screen.homework.students[0].files.folder
    unmarked.press("ctrl+w")
    assert not unmarked.controls.find("screen:class")
    assert not folder.exists()


def test_the_arrow_keys_reach_a_score_that_is_out_of_view(ui, tmp_path):
    drop(ui, zipped({f"s{n:02}.docx": str(n) for n in range(20)}, tmp_path / "class.zip"))
    ui.click("student-score:0")
    ui.press(*["down"] * 15, "7")
    assert scores_in(ui) == {"s15": 7}


def test_the_feedback_never_replaces_what_was_handed_in(unmarked, tmp_path, choose_file):
    choose_file(unmarked, tmp_path / "class.zip", lambda: unmarked.click("feedback"))
    assert "one of the inputs" in unmarked.words()


def choose_the_last_column(ui):
    ui.click("columns:1")
    type_in(ui, "10")


def test_a_copy_of_the_gradebook_is_filled_in(unmarked, gradebook, tmp_path, choose_file):
    choose_file(unmarked, gradebook, lambda: unmarked.click("gradebook"))
    choose_the_last_column(unmarked)
    assert "Replacing a grade: 1" in unmarked.words()
    assert "zed" in unmarked.words()
    choose_file(unmarked, tmp_path / "copy.csv", lambda: unmarked.press("enter"))
    expected = gradebook.read_bytes().replace(b"ann,1,3", b"ann,1,8")
    assert (tmp_path / "copy.csv").read_bytes() == expected
    assert "1 student has no score" in unmarked.words()


def test_a_score_that_arrives_while_the_file_is_chosen_is_in_the_copy(
    unmarked, gradebook, tmp_path, choose_file
):
    def save_while_bob_gets_a_score():
        unmarked.click("save-copy")
        homework.reviews[1] = Review(50)

    homework = unmarked.navigator.screen.homework
    drop(unmarked, gradebook)
    choose_the_last_column(unmarked)
    choose_file(unmarked, tmp_path / "copy.csv", save_while_bob_gets_a_score)
    assert b"bob,2,5" in (tmp_path / "copy.csv").read_bytes()


def test_a_gradebook_needs_its_highest_grade(unmarked, gradebook):
    drop(unmarked, gradebook)
    unmarked.click("columns:1")
    assert not unmarked.controls.find("save-copy").press


def test_the_original_gradebook_is_never_overwritten(unmarked, gradebook, choose_file):
    original = gradebook.read_bytes()
    drop(unmarked, gradebook)
    choose_the_last_column(unmarked)
    choose_file(unmarked, gradebook, lambda: unmarked.click("save-copy"))
    assert "one of the inputs" in unmarked.words()
    assert gradebook.read_bytes() == original


def test_another_class_s_gradebook_cannot_be_saved(unmarked, gradebook):
    gradebook.write_text("Name,Quiz,Hanoi\nxi,1,\nyan,2,\n")
    drop(unmarked, gradebook)
    choose_the_last_column(unmarked)
    assert "No row of the gradebook matches" in unmarked.words()
    assert not unmarked.controls.find("save-copy").press


def test_the_order_of_the_rows_gives_no_hidden_name_away(ui, tmp_path):
    drop(ui, zipped({f"s{n:02}.docx": str(n) for n in range(20)}, tmp_path / "class.zip"))
    ui.click("hide-names")
    names = [name for name in names_in(ui) if name != "Scroll bar"]
    assert names[:5] == [f"Student {n}" for n in range(1, 6)]


def test_hidden_names_stay_hidden_in_the_gradebook(unmarked, gradebook):
    unmarked.click("hide-names")
    drop(unmarked, gradebook)
    choose_the_last_column(unmarked)
    assert not any(name in unmarked.words() for name in ("ann", "bob", "zed"))


def test_marking_can_be_stopped(ui, tmp_path):
    sleepers = {f"{name}.py": "import time\ntime.sleep(600)" for name in "abc"}
    ui.send(pygame.DROPFILE, file=str(zipped(sleepers, tmp_path / "slow.zip")))
    finish_class(ui)
    ui.press("f5")
    assert "Stop" in ui.words()
    ui.click("run")
    assert not ui.navigator.screen.needs_frames
    assert ui.navigator.screen.homework.marks == {}


def test_a_bad_zip_leaves_the_open_class_alone(unmarked, tmp_path):
    (path := tmp_path / "bad.zip").write_text("no zip")
    drop(unmarked, path)
    assert "The zip is damaged" in unmarked.words()
    assert scores_in(unmarked) == {"ann": 80}


def test_a_good_zip_takes_over_the_class_s_tab(unmarked, tmp_path):
    drop(unmarked, zipped({"xi.docx": "x", "yan.docx": "y"}, tmp_path / "other.zip"))
    unmarked.click("screen:play", "screen:class")
    assert names_in(unmarked) == ["xi", "yan"]


def test_a_student_who_has_handed_in_again_is_listed_first(unmarked, tmp_path):
    type_into(unmarked, "student-score:1", "20")
    drop(unmarked, zipped({"ann.docx": "ann", "bob.docx": "better"}, tmp_path / "later.zip"))
    assert names_in(unmarked) == ["bob", "ann"]


@pytest.fixture
def opened_while_locked(unmarked, path, tmp_path):
    """Return the driver, after the class was opened again while the data file was locked."""
    unmarked.navigator.store.writer.flush()
    with closing(sqlite3.connect(path)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        drop(unmarked, tmp_path / "class.zip")
    return unmarked


@pytest.mark.slow
def test_the_teacher_is_told_that_earlier_scores_cannot_be_read(opened_while_locked):
    assert "Earlier scores are missing" in opened_while_locked.words()


@pytest.mark.slow
def test_a_score_that_could_not_be_read_is_not_overwritten(opened_while_locked, tmp_path):
    type_into(opened_while_locked, "student-score:0", "5")
    drop(opened_while_locked, tmp_path / "class.zip")
    assert scores_in(opened_while_locked) == {"ann": 80}


@pytest.mark.slow
def test_a_crash_is_described_by_its_line_and_its_error(marked):
    rows = [control.label for control in marked.controls.all]
    assert "cy. cy.py. Line 1: ZeroDivisionError" in rows


@pytest.mark.slow
def test_groups_that_wait_for_a_score_are_listed_before_the_mistakes(ui, tmp_path):
    files = {"ann.py": RIGHT, "bob.py": WRONG, "cy.py": WRONG, "dee.py": "1 / 0"}
    mark(ui, zipped(files, tmp_path / "class.zip"))
    groups = [control.id for control in ui.controls.all if control.id.startswith("group:")]
    assert groups == ["group:optimal", "group:crash", "group:second-call"]


def test_several_candidates_are_listed_under_the_name(ui, tmp_path):
    files = {"ann/one.py": RIGHT, "ann/two.py": WRONG, "bob/hanoi.py": RIGHT}
    drop(ui, zipped(files, tmp_path / "class.zip"))
    assert "one.py, two.py" in ui.words()


def test_a_bad_zip_is_refused_with_its_cause(ui, tmp_path):
    (path := tmp_path / "bad.zip").write_text("no zip")
    ui.send(pygame.DROPFILE, file=str(path))
    finish_class(ui)
    assert "The zip is damaged" in ui.words()


@pytest.mark.slow
def test_a_picture_of_the_finished_table(tmp_path):
    path = zipped({"ann.docx": "", "bob.docx": ""}, tmp_path / "class.zip")
    result = hanoi_process(
        "mark", path, "--show", "--screenshot", tmp_path / "a.png", "--size", "900x600"
    )
    assert result.returncode == 1
    assert not default_path().parent.exists()
    assert pygame.image.load(tmp_path / "a.png").size == (900, 600)
