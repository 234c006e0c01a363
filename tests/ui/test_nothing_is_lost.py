"""These tests quit while saving fails, save to read-only files, and break the file dialog."""

import sqlite3
import sys
from types import SimpleNamespace

import pygame
import pytest
from course import enter, type_in
from games import drop_program, paste

from hanoi.core.errors import HanoiError
from hanoi.editing.safe_files import check_writable, write_whole
from hanoi.ui.shell import gif_recording
from hanoi.ui.shell.system_dialog import choose_path

QUITS = {
    "key": lambda ui: ui.press("ctrl+q"),
    "close button": lambda ui: ui.send(pygame.WINDOWCLOSE),
    "menu": lambda ui: ui.click("menu", "menu:quit"),
}


@pytest.fixture
def full(ui, monkeypatch):
    """Return the driver of a game whose data file cannot be written."""

    def fail(*_):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        error.sqlite_errorname = "SQLITE_FULL"
        raise error

    monkeypatch.setattr(ui.store.file, "write", fail)
    return ui


@pytest.mark.parametrize("way", QUITS)
def test_a_quit_that_would_lose_code_is_stopped(full, way):
    paste(full, "print(1)")
    QUITS[way](full)
    assert full.navigator.window_status.is_open
    assert "The program program.py" in full.words()


def test_a_quit_is_not_stopped_for_moves(full):
    full.play("AC")
    full.settle()
    full.press("ctrl+q")
    assert not full.navigator.window_status.is_open


def test_a_quit_is_not_stopped_once_saving_works_again(full, monkeypatch):
    paste(full, "print(1)")
    full.settle()
    monkeypatch.delattr(full.store.file, "write")
    full.press("ctrl+q")
    assert not full.navigator.window_status.is_open


def test_quit_anyway_quits(full):
    paste(full, "print(1)")
    full.press("ctrl+q")
    full.click("quit-anyway")
    assert not full.navigator.window_status.is_open


def test_work_is_saved_elsewhere_without_replacing_a_file(full, tmp_path, choose_file):
    (tmp_path / "program.py").write_text("older")
    enter(full, "8.5")
    type_in(full, "# mine")
    full.press("ctrl+n")
    type_in(full, "print(1)")
    full.press("ctrl+q")
    choose_file(full, tmp_path, lambda: full.press("enter"))
    full.click("quit-now")
    assert (tmp_path / "level-8-5.py").read_text().endswith("# mine")
    assert (tmp_path / "program-2.py").read_text() == "print(1)"
    assert (tmp_path / "program.py").read_text() == "older"
    assert not full.navigator.window_status.is_open


def test_a_failure_to_save_elsewhere_asks_again(full, tmp_path, choose_file):
    paste(full, "print(1)")
    full.press("ctrl+q")
    choose_file(full, tmp_path / "gone", lambda: full.press("enter"))
    assert "Cannot write" in full.words()
    assert full.controls.find("save-elsewhere")


def drop_a_class(ui, folder):
    """Open a class of two students, and return its homework, which is not marked yet."""
    folder.mkdir()
    for name in "ann", "bob":
        (folder / f"{name}.py").write_text("print('A -> C')")
    ui.send(pygame.DROPFILE, file=str(folder))
    homework = ui.navigator.screen.homework
    while len(homework.students) < 2 or ui.navigator.screen.needs_frames:
        ui.step(0.01)
    return homework


def test_a_score_is_saved_elsewhere_before_the_class_is_marked(full, tmp_path, choose_file):
    homework = drop_a_class(full, tmp_path / "class")
    homework.reviews[0] = homework.review_of(0)._replace(score=37)
    full.refresh()
    full.press("ctrl+q")
    choose_file(full, tmp_path, lambda: full.press("enter"))
    assert ",ann,37," in (tmp_path / "marks.csv").read_text("utf-8")


def test_nothing_is_saved_elsewhere_if_a_comment_would_be_left_out(full, tmp_path, choose_file):
    paste(full, "print(1)")
    homework = drop_a_class(full, tmp_path / "class")
    homework.reviews[0] = homework.review_of(0)._replace(comment="Well tried")
    full.refresh()
    full.press("ctrl+q")
    choose_file(full, tmp_path, lambda: full.press("enter"))
    assert "0 of 2 marked" in full.words()
    assert not (tmp_path / "marks.csv").exists()
    assert not (tmp_path / "program.py").exists()


@pytest.mark.slow
def test_a_teachers_comment_is_saved_in_the_table_of_marks(full, tmp_path, choose_file):
    homework = drop_a_class(full, tmp_path / "class")
    homework.start()
    while homework.is_being_marked:
        full.step(0.01)
    homework.reviews[0] = homework.review_of(0)._replace(score=37, comment="Well tried")
    full.refresh()
    full.press("ctrl+q")
    assert "Your scores and comments" in full.words()
    choose_file(full, tmp_path, lambda: full.press("enter"))
    assert "Well tried" in (tmp_path / "marks.csv").read_text("utf-8")


@pytest.mark.parametrize("write", [check_writable, lambda path: write_whole(path, b"new")])
def test_a_read_only_file_is_refused(tmp_path, write):
    (path := tmp_path / "marks.csv").write_text("old")
    path.chmod(0o444)
    with pytest.raises(HanoiError, match="read-only"):
        write(path)
    assert path.read_text() == "old"


def test_an_interrupted_recording_leaves_the_earlier_file(ui, tmp_path, monkeypatch):
    def press_ctrl_c(*_):
        raise KeyboardInterrupt

    (path := tmp_path / "game.gif").write_text("old")
    monkeypatch.setattr(ui.session, "tick", press_ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        gif_recording.record(ui.navigator, path, (800, 560))
    assert path.read_text() == "old"


@pytest.mark.parametrize("trouble", ["read-only", "renamed"])
def test_a_save_that_fails_offers_save_as(ui, tmp_path, choose_file, trouble):
    (folder := tmp_path / "work").mkdir()
    drop_program(ui, folder / "a.py", "old", run=False)
    ui.press("ctrl+e")
    type_in(ui, "not ")
    if trouble == "read-only":
        (folder / "a.py").chmod(0o444)
    else:
        folder = folder.rename(tmp_path / "renamed")
    ui.press("ctrl+s")
    choose_file(ui, tmp_path / "b.py", lambda: ui.press("enter"))
    assert (folder / "a.py").read_text() == "old"
    assert (tmp_path / "b.py").read_text() == "not old"


def test_save_as_works_by_key_and_by_mouse(ui, tmp_path, choose_file):
    drop_program(ui, tmp_path / "a.py", "old", run=False)
    ui.press("ctrl+e")
    choose_file(ui, tmp_path / "b.py", lambda: ui.press("ctrl+shift+s"))
    ui.click("banner-ok")
    choose_file(ui, tmp_path / "c.py", lambda: ui.click("save-as"))
    assert (tmp_path / "b.py").read_text() == "old"
    assert (tmp_path / "c.py").read_text() == "old"


def test_a_dialog_that_fails_is_said_and_the_file_is_still_saved(ui, tmp_path, monkeypatch):
    def fail(title):
        raise OSError("no display")

    monkeypatch.setitem(sys.modules, "crossfiledialog", SimpleNamespace(save_file=fail))
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    paste(ui, "print(1)")
    ui.press("ctrl+s")
    while ui.navigator.file_dialog._thread:
        ui.step()
    assert "failed (no display). Saved as" in ui.words()
    assert (tmp_path / "program.py").read_text() == "print(1)"


@pytest.fixture
def run_zenity(tmp_path, monkeypatch):
    """Return a function that shows a dialog, for which a shell script stands in for zenity."""
    if sys.platform == "win32":
        pytest.skip("Windows has no zenity.")

    def open_file():
        pass

    def run(script):
        (tmp_path / "zenity").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "zenity").chmod(0o755)
        return choose_path(open_file, "Open", "", tmp_path)

    open_file.__module__ = "crossfiledialog.zenity"
    monkeypatch.setenv("PATH", str(tmp_path))
    return run


@pytest.mark.slow
def test_cancel_in_zenity_is_no_failure(run_zenity):
    assert run_zenity("echo a warning >&2; exit $ZENITY_CANCEL") == ""


@pytest.mark.slow
def test_a_zenity_that_fails_is_no_cancel(run_zenity):
    with pytest.raises(OSError, match="cannot open display"):
        run_zenity("echo cannot open display >&2; exit 1")


@pytest.mark.slow
def test_zenity_does_not_get_the_libraries_of_the_download(run_zenity, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/download")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/users-own")
    assert run_zenity("echo $LD_LIBRARY_PATH") == "/users-own"
