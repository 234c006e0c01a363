"""These tests open one student of a class, as a teacher would, and score them."""

import sys

import pygame
import pytest
from classes import zipped
from course import type_in
from games import drop_program, finish_class
from processes import sql
from styles import right, with_second_call_wrong

from hanoi.marking.classes.results import LONGEST_COMMENT, Review
from hanoi.marking.groups import Group
from hanoi.ui.screens.marking import student_documents
from hanoi.ui.screens.marking.student_screen import StudentScreen
from hanoi.ui.shell.actions import ACTION_OF_KEY
from hanoi.ui.toolkit.drawing.styles import Face

RIGHT = right("plain")
WRONG, _ = with_second_call_wrong("plain")
BROKEN = RIGHT + "print(\n"
PDF = b"%PDF-1.4\n\0"


@pytest.fixture
def open_student(tmp_path):
    """Return a function that opens the first student of a class with these files."""

    def open_first(ui, files, *, is_marked=True, hides_names=False):
        path = zipped({"zoe/essay.doc": b"\0", **files}, tmp_path / "class.zip")
        ui.send(pygame.DROPFILE, file=str(path))
        finish_class(ui)
        homework = ui.navigator.screen.homework
        if is_marked:
            ui.press("f5")
            finish_class(ui)
        if hides_names:
            ui.click("hide-names")
        ui.click(f"students:{ui.navigator.screen.classroom.in_order().index(0)}")
        finish_class(ui)
        return homework

    return open_first


@pytest.fixture
def viewed(monkeypatch):
    """Return the list of the files that are handed to the system's viewer."""
    paths = []
    monkeypatch.setattr(student_documents, "_start_viewer", paths.append)
    return paths


@pytest.fixture
def homework(ui, open_student):
    """Open a student who handed in no program, and return the homework of their class."""
    return open_student(ui, {"ann/a.txt": "Sorry", "bob/b.txt": "Me too"})


def check_of(ui, name):
    return ui.controls.find(f"check:{name}").label.rpartition(": ")[2]


@pytest.mark.slow
def test_a_marked_student_shows_the_group_the_checks_and_the_output(ui, open_student):
    open_student(ui, {"ann/a.py": WRONG})
    assert "Second call wrong" in ui.words()
    assert "This group gets 50" in ui.words()
    assert "A -> C" in ui.words()
    assert check_of(ui, "runs") == "yes"
    assert check_of(ui, "legal") == "no"


@pytest.mark.slow
def test_a_students_program_can_be_stepped(ui, open_student):
    open_student(ui, {"ann/a.py": RIGHT})
    ui.press("i", "i", "o")
    assert ui.navigator.screen.session.timeline.position == "BBA"


@pytest.mark.slow
def test_nothing_runs_before_the_teacher_agrees(ui, open_student, tmp_path):
    sign = tmp_path / "ran"
    open_student(ui, {"ann/a.py": f"open({str(sign)!r}, 'w')"}, is_marked=False)
    assert "Not marked yet" in ui.words()
    assert not sign.exists()
    ui.click("run")
    finish_class(ui)
    assert sign.exists()


def test_a_student_with_a_bad_zip_opens_with_the_reason(ui, open_student):
    open_student(ui, {"ann/work.zip": "no zip"})
    assert "damaged" in ui.words()
    assert ui.controls.find("score")


def test_a_text_file_is_shown(ui, homework):
    assert "Sorry" in ui.words()


def test_any_of_many_files_can_be_reached_by_keyboard(ui, open_student):
    open_student(ui, {f"ann/{n:02}.txt": f"Page{n}" for n in range(40)}, is_marked=False)
    ui.tab_to("all-files")
    ui.press("enter", *["page down"] * 4, "enter")
    assert "Page39" in ui.words()


def test_the_viewer_gets_a_copy_of_a_document(ui, open_student, viewed):
    student = open_student(ui, {"ann/Ann & co.PDF": PDF}).students[0]
    ui.click("open-document")
    assert [path.name for path in viewed] == ["document.pdf"]
    assert viewed[0].read_bytes() == PDF
    assert not viewed[0].is_relative_to(student.files.folder)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.pdf.scr", PDF),
        ("a.docm", b"PK\x03\x04\0"),
        ("a.odt", b"PK\x03\x04\0"),
        ("a.html", "<p>"),
        ("a.svg", "<svg/>"),
        ("a.bat", "dir"),
        ("a.pdf", "#!/bin/sh"),
    ],
)
def test_a_file_that_could_run_is_not_offered_to_the_viewer(ui, open_student, name, content):
    open_student(ui, {f"ann/{name}": content})
    assert name in ui.words()
    assert ui.controls.find("open-document") is None


def test_a_missing_viewer_is_reported(ui, open_student, monkeypatch):
    def fail(path):
        raise FileNotFoundError(2, "No such file")

    monkeypatch.setattr(student_documents, "_start_viewer", fail)
    open_student(ui, {"ann/a.pdf": PDF})
    ui.click("open-document")
    assert "The viewer could not be started" in ui.words()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux needs xdg-open.")
def test_a_missing_opener_is_named(ui, open_student, monkeypatch):
    open_student(ui, {"ann/a.pdf": PDF})
    monkeypatch.setenv("PATH", "")
    ui.click("open-document")
    assert "To open documents, install xdg-open." in ui.words()


def test_the_score_and_the_comment_are_kept_as_they_are_typed(ui, homework):
    ui.click("score")
    type_in(ui, "85")
    ui.press("tab")
    ui.click("comment")
    type_in(ui, "Gần đúng.\n很好")
    assert homework.reviews[0] == Review(85, "Gần đúng.\n很好")


def test_nothing_typed_in_the_comment_is_a_shortcut(ui, homework):
    letters = "".join(key for key in ACTION_OF_KEY if len(key) == 1) + " abc123"
    screen = ui.navigator.screen
    ui.click("comment")
    type_in(ui, letters)
    assert homework.reviews[0].comment == letters
    assert ui.navigator.screen is screen
    assert ui.navigator.dialog is None


def test_a_comment_that_is_too_long_is_cut_with_a_notice(ui, homework):
    pygame.scrap.put_text("word " * LONGEST_COMMENT)
    ui.click("comment")
    ui.press("ctrl+v")
    assert len(homework.reviews[0].comment) == LONGEST_COMMENT
    assert "at most 2,000 characters" in ui.words()


@pytest.mark.parametrize("comment", ["word " * 30, "汉" * 70], ids=["words", "chinese"])
def test_a_comment_is_wrapped_within_its_field(ui, homework, comment):
    ui.click("comment")
    ui.send(pygame.TEXTINPUT, text=comment)
    rows = [item for item in ui.drawn() if comment[0] * 2 in item.words or "word" in item.words]
    assert "".join(row.words for row in rows).replace(" ", "") == comment.replace(" ", "")
    assert all(ui.controls.find("comment").rect.contains(row.rect) for row in rows)


def test_up_moves_to_the_row_above_in_a_comment(ui, homework):
    ui.click("comment")
    type_in(ui, "ab\nab")
    ui.press("up", "backspace")
    assert homework.reviews[0].comment == "a\nab"


def test_a_click_past_the_end_of_a_row_without_spaces_stays_in_that_row(ui, homework):
    ui.click("comment")
    ui.navigator.controls.focused_entry.type("好" * 60)
    ui.refresh()
    first_row = next(item for item in ui.drawn() if "好好" in item.words)
    point = first_row.rect.right + 2, first_row.rect.centery
    ui.click(point)
    caret = ui.controls.find("comment").caret
    assert caret.top < first_row.rect.centery < caret.bottom


@pytest.mark.parametrize("key", ["enter", "f8"])
def test_the_next_student_opens_with_the_focus_in_the_score(ui, homework, key):
    ui.click("score")
    type_in(ui, "10")
    ui.press(key)
    type_in(ui, "20")
    assert homework.reviews == {0: Review(10), 1: Review(20)}


def test_after_the_last_student_the_class_is_shown(ui, homework):
    ui.click("score")
    for score in "1", "2", "3":
        assert isinstance(ui.navigator.screen, StudentScreen)
        type_in(ui, score + "\n")
    assert ui.controls.find("students")


def test_a_late_student_is_shown_as_late(ui, homework):
    assert "Late" not in ui.words()
    homework.students[0] = homework.students[0]._replace(is_late=True)
    assert "Late" in ui.words()


def test_an_earlier_review_is_shown_but_not_taken_over(ui, homework):
    homework.earlier_reviews[0] = Review(40, "Try again")
    assert "Handed in again. Earlier score: 40. Try again" in ui.words()
    assert homework.result_of(0).score is None


def test_hidden_names_stay_hidden(ui, open_student):
    files = {"annika/annika.txt": "Hello", "annika/annika.pdf": PDF, "annika/by.annika": "Hi"}
    open_student(ui, files, hides_names=True)
    assert "annika" not in ui.words()
    assert not any("annika" in control.label + control.tip for control in ui.controls.all)


def test_comments_are_hidden_along_with_the_names(ui, open_student):
    homework = open_student(ui, {"annika/notes.txt": "Hello"}, hides_names=True)
    homework.reviews[0] = Review(65, "Annika, see me")
    homework.earlier_reviews[0] = Review(40, "Try again, Annika")
    assert "Earlier score: 40." in ui.words()
    assert "Annika" not in ui.words()
    assert not any("Annika" in control.label for control in ui.controls.all)


@pytest.mark.slow
def test_the_teacher_runs_each_program_and_chooses_one(ui, open_student):
    homework = open_student(ui, {"ann/a.py": WRONG, "ann/b.py": RIGHT})
    assert check_of(ui, "legal") == "no"
    ui.click("file:1")
    finish_class(ui)
    assert check_of(ui, "legal") == "yes"
    assert homework.marks[0].group is Group.UNREADABLE
    ui.click("choose-program")
    finish_class(ui)
    assert homework.result_of(0).score == 100
    assert "This is the program that is marked" in ui.words()


@pytest.mark.slow
def test_a_change_runs_as_a_copy_and_leaves_no_trace(ui, open_student, path):
    homework = open_student(ui, {"ann/a.py": BROKEN})
    ui.click("edit")
    ui.press("ctrl+end")
    type_in(ui, ")")
    ui.press("f5", "ctrl+s")
    finish_class(ui)
    assert "This is a copy" in ui.words()
    assert "Optimal: 7 moves" in ui.words()
    ui.click("original")
    assert "This is a copy" not in ui.words()
    assert "does not compile" in ui.words()
    assert homework.marks[0].group is Group.CRASH
    assert homework.students[0].candidates[0].read_text() == BROKEN
    ui.close()
    assert sql(path, "SELECT * FROM drafts") == []


def size_of_code(ui):
    """Return the size in pixels of the keyword `def` in the listing."""
    texts = (item.stroke[2] for item in ui.drawn())
    return next(size for words, _, size, face, _ in texts if (words, face) == ("def", Face.MONO))


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1280, 800), (1920, 1080)])
@pytest.mark.parametrize("is_in_a_class", [True, False])
def test_on_a_projector_code_is_as_large_as_the_textbook(
    open_game, open_student, tmp_path, size, is_in_a_class
):
    ui = open_game(3, size=size, text_size=125)
    ui.press("k")
    textbook_size = size_of_code(ui)
    source = RIGHT.replace(":\n", ":  # " + "very " * 20 + "long\n", 1) + "# more\n" * 30
    if is_in_a_class:
        open_student(ui, {"ann/a.py": source})
    else:
        drop_program(ui, tmp_path / "a.py", source)
    ui.hover("listing")
    ui.send(pygame.MOUSEWHEEL, y=20)
    assert size_of_code(ui) >= textbook_size
    assert "long" in ui.words()
