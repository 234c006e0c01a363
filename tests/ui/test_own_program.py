"""These tests write, open and save a program in the window."""

import sys

import pygame
import pytest
from course import enter, finish, type_in
from games import drop_program, finish_run, finish_work, paste
from marks import compiled
from styles import right

from hanoi.ui.shell.actions import ACTION_OF_KEY


def text_of(ui):
    return ui.controls.find("editor").entry.text


def point_at(ui, word):
    return next(item.rect for item in ui.drawn() if item.words.strip() == word)


def test_a_new_program_is_typed_run_and_saved(ui, tmp_path, choose_file):
    ui.click("screen:code", "new")
    type_in(ui, 'print("A -> C")')
    ui.press("f5")
    finish_run(ui)
    assert ui.program.timeline.length == 1
    ui.click("edit")
    assert ui.controls.find("step-into")
    ui.click("edit")
    type_in(ui, " # k")
    choose_file(ui, tmp_path / "mine", lambda: ui.press("ctrl+s"))
    assert (tmp_path / "mine.py").read_text() == 'print("A -> C") # k'
    assert "unsaved" not in ui.words()


def test_no_typed_character_is_a_shortcut(ui):
    writing = enter(ui, "8.5")
    letters = "".join(key for key in ACTION_OF_KEY if len(key) == 1) + "abcd1234 é汉"
    type_in(ui, letters)
    assert writing.text.value.endswith(letters)
    assert ui.navigator.screen.session == writing
    assert ui.navigator.dialog is None
    assert writing.notice is None
    ui.press("esc", "tab")
    assert ui.controls.focused_id == "word:return"  # This is the first word under the editor.


def test_an_input_method_composes_in_place(ui):
    writing = enter(ui, "8.5")
    ui.send(pygame.TEXTEDITING, text="nihao")
    assert "nihao" in ui.words()
    assert "nihao" not in writing.text.value
    ui.send(pygame.TEXTINPUT, text="你好")
    assert "nihao" not in ui.words()
    assert writing.text.value[-2:] == "你好"


def test_the_pointer_selects_and_the_clipboard_works(ui):
    paste(ui, "def f():\n    return 12345")
    text, number = text_of(ui), point_at(ui, "12345")
    ui.click(number.center)
    ui.click(number.center, double=True)
    assert text.selected == "12345"
    ui.drag(point_at(ui, "return").move(-2, 0).midleft, number.move(3, 0).midright)
    ui.press("ctrl+x")
    assert text.value == "def f():\n    "
    assert pygame.scrap.get_text() == "return 12345"


def test_the_caret_is_kept_in_view_and_the_wheel_scrolls(ui):
    paste(ui, "".join(f"print({n})\n" for n in range(7000, 8999)) + "x = '" + "y" * 300 + "end")
    assert all(words in ui.words() for words in ("2000", "yend"))
    ui.press("ctrl+home")
    ui.hover("editor")
    ui.send(pygame.MOUSEWHEEL, y=-10)
    assert "7000" not in ui.words()
    assert "7030" in ui.words()
    ui.press("enter")
    assert "holds 2,000 lines" in ui.words()


@pytest.mark.parametrize(
    ("source", "name"),
    [
        (right("plain"), "program.py"),
        (compiled("java"), "program.java"),
        (compiled("c"), "program.c"),
    ],
    ids=["py", "java", "c"],
)
def test_pasted_source_opens_in_the_editor_and_waits(ui, source, name):
    paste(ui, source)
    assert text_of(ui).value == source
    assert not ui.program.has_been_run
    assert name in ui.words()


def test_open_takes_a_program_or_a_list(ui, tmp_path, choose_file):
    for name, content in ("mine.py", right("plain")), ("moves.txt", "A -> C"):
        (tmp_path / name).write_text(content)
        choose_file(ui, tmp_path / name, lambda: ui.press("ctrl+o"))
    finish_work(ui)
    assert not ui.program.has_been_run
    assert ui.position == "A"


def test_with_no_dialog_it_says_to_drop_a_file_and_still_saves(ui, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "crossfiledialog", None)
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    ui.press("ctrl+o")
    assert "Drop a file on this window" in ui.words()
    (tmp_path / "program.py").write_text("older")
    paste(ui, "print(1)")
    ui.press("ctrl+s")
    assert [path.read_text() for path in sorted(tmp_path.glob("*.py"))] == ["print(1)", "older"]


@pytest.mark.parametrize(
    ("name", "head", "encoding"),
    [
        ("a.py", "", "utf-8-sig"),
        ("a.py", "# coding: gbk", "gbk"),
        ("A.java", "// 汉诺塔，把圆盘移到另一根柱子上", "gbk"),
        ("a.c", "// plain", "utf-8"),
        ("a.c", "// wide", "utf-16"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_saving_keeps_the_encoding_and_the_line_ends(ui, tmp_path, name, head, encoding, line_end):
    (path := tmp_path / name).write_bytes(f"{head}{line_end}x{line_end}".encode(encoding))
    ui.send(pygame.DROPFILE, file=str(path))
    ui.press("ctrl+e", "ctrl+end")
    type_in(ui, "塔\n")
    ui.press("ctrl+s")
    assert path.read_bytes() == line_end.join([head, "x", "塔", ""]).encode(encoding)


def test_a_save_that_fails_is_said_and_the_text_stays(ui, tmp_path):
    drop_program(ui, path := tmp_path / "a.py", "# coding: latin-1\n", run=False)
    ui.press("ctrl+e", "ctrl+end")
    type_in(ui, "塔")
    ui.press("ctrl+s")
    assert "has no “塔”" in ui.words()
    assert path.read_text() == "# coding: latin-1\n"
    assert text_of(ui).value[-1] == "塔"


@pytest.mark.parametrize("while_closed", [False, True])
def test_a_file_that_changes_under_edits_loses_neither_version(
    open_game, path, tmp_path, while_closed
):
    ui, mine = open_game(3, data=path), tmp_path / "mine.py"
    drop_program(ui, mine, "first", run=False)
    ui.press("ctrl+e")
    type_in(ui, "my ")
    if while_closed:
        ui.close()
    mine.write_text("theirs")
    ui = open_game(3, data=path) if while_closed else ui
    ui.wait(1)
    assert "Another program has changed this file" in ui.words()
    ui.press("ctrl+s")
    assert mine.read_text() == "my first"
    assert (tmp_path / "mine-other.py").read_text() == "theirs"


def test_a_change_by_another_editor_does_not_count_as_writing(ui, tmp_path):
    drop_program(ui, mine := tmp_path / "mine.py", "", run=False)
    mine.write_text(right("plain"))
    ui.wait(1)
    ui.click("editor", "run")
    finish_run(ui)
    assert ui.controls.find("step-into")


def test_unsaved_programs_come_back(open_game, path):
    ui = open_game(3, data=path)
    for source in "print(1)", "print(2)":
        ui.press("ctrl+n")
        type_in(ui, source)
    ui.close()
    ui = open_game(3, data=path)
    assert text_of(ui).value == "print(2)"
    ui.press("ctrl+w")
    ui.close()
    ui = open_game(3, data=path)
    ui.click("unsaved:1")
    assert text_of(ui).value == "print(1)"


@pytest.mark.parametrize(
    ("name", "source"),
    [("a.ipynb", '{"cells": []}'), ("a.py", "#\n" * 2001)],
    ids=["notebook", "long"],
)
def test_a_notebook_or_a_long_file_is_only_shown(ui, tmp_path, name, source):
    drop_program(ui, tmp_path / name, source, run=False)
    ui.press("ctrl+e", "ctrl+s")
    assert ui.controls.find("editor") is None
    assert name in ui.words()


@pytest.mark.slow
def test_the_editor_keeps_the_keys_after_a_run_and_after_a_pass(ui):
    finish(ui, "8.5")
    code = ui.navigator.screen.session.text.value
    type_in(ui, "# trick")
    assert ui.navigator.screen.session.text.value == code
    ui.press("esc", "ctrl+n")
    type_in(ui, 'move("A", "C")\n')
    ui.press("f5")
    finish_run(ui)
    assert "move() is not given" in ui.words()
    type_in(ui, "print")
    assert text_of(ui).value.endswith("print")


def test_a_program_that_ends_on_b_is_not_called_optimal(ui, tmp_path):
    drop_program(ui, tmp_path / "a.py", right("plain").replace('"B", "C"', '"C", "B"'))
    assert "right if the task is to end on B" in ui.words()
    assert "Optimal" not in ui.words()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("goal", "words"), [("B", "Optimal: 7 moves"), ("C", "The tower ends on B, not on C")]
)
def test_a_program_that_ends_on_b_is_judged_for_the_goal_that_is_chosen(ui, tmp_path, goal, words):
    drop_program(ui, tmp_path / "a.py", right("plain").replace('"B", "C"', '"C", "B"'))
    ui.click(f"goal:{goal}")
    finish_run(ui)
    assert words in ui.words()
    assert ui.controls.find(f"goal:{goal}").is_chosen


def test_a_program_that_ends_on_c_is_asked_for_no_goal(ui, tmp_path):
    drop_program(ui, tmp_path / "a.py", right("plain"))
    assert ui.controls.find("goal:B") is None
