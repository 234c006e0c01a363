"""Tests `hanoi check`, which judges lists of moves."""

import json
import os
import subprocess

import pytest
from checking.test_checker import gist
from processes import HANOI, ChildProcess, hanoi, hanoi_process, launched

from hanoi.core import CYCLIC, FOUR_PEGS, Puzzle, check, solve

RIGHT = "A -> B\nA -> C\nB -> C\n"
LONG = "A -> C\nC -> B\nA -> C\nB -> C\n"
SHORT = "A -> B\nA -> C\n"
WRONG = "A -> B\nA -> B\nB -> C\n"


@pytest.mark.parametrize("form", ["arrow", "text", "json"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_it_reads_what_solve_writes(form, language):
    moves = hanoi("solve", 10, "--format", form, "--lang", language).stdout
    assert hanoi("check", input=moves).stdout.startswith("Optimal: 1,023 moves")


@pytest.mark.parametrize(
    ("text", "flags", "status"),
    [
        (RIGHT, "--optimal", 0),
        (LONG, "-", 0),
        (LONG, "--optimal", 1),
        (SHORT, "-", 1),
        ("", "-", 2),
    ],
)
@pytest.mark.slow
def test_exit_status(text, flags, status):
    assert hanoi_process("check", flags, input=text).returncode == status


def test_an_illegal_move_is_shown_on_a_board():
    assert hanoi("check", input="Title\n" + WRONG).stdout.splitlines()[:7] == [
        "Illegal at move 2 (line 3). Disk 2 is larger than disk 1, so it cannot go on top.",
        "  Line 3: A -> B",
        "",
        "     |      |      |",
        "   ==2==   =1=     |",
        "     A      B      C",
        "",
    ]


def test_a_class_gets_a_line_each(tmp_path):
    for name, text in {"a": RIGHT, "b": WRONG}.items():
        (tmp_path / name).write_text(text)
    result = hanoi("check", "a", "b", "c", cwd=tmp_path)
    starts = [line[:10] for line in result.stdout.splitlines()]
    assert starts == ["a: Optimal", "b: Illegal", "c: Unreada"]
    assert result.returncode == 2


def test_json_has_the_verdict_and_the_line_of_the_fault(tmp_path):
    (tmp_path / "b").write_text(WRONG)
    entry = json.loads(hanoi("check", "b", "--json", "--goal", "C", cwd=tmp_path).stdout)
    expected = {
        "file": "b",
        "verdict": "illegal",
        "disks": 2,
        "goal": "CC",
        "moves": 3,
        "minimum": 3,
        "move": 2,
        "line": 2,
        "ignored_lines": [],
    }
    assert {key: entry[key] for key in expected} == expected


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(2**30 + 1)
    assert "1 GiB" in hanoi("check", tmp_path / "huge").stdout


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.slow
def test_at_a_terminal_it_says_what_it_waits_for():
    keyboard, terminal = os.openpty()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with ChildProcess([*HANOI, "check"], stdin=terminal, **pipes) as process:
        assert process.stderr.readline().startswith("Waiting for moves")
        os.write(keyboard, RIGHT.encode() + b"\x04")
        assert process.communicate(timeout=30)[0].startswith("Optimal")
    os.close(keyboard)
    os.close(terminal)


@pytest.mark.slow
def test_show_opens_the_window_before_the_fault(tmp_path):
    (tmp_path / "list").write_text(WRONG)
    assert launched("check", str(tmp_path / "list"), "--show").endswith("BA [] light")


def test_a_move_against_the_cyclic_rules_is_named():
    assert "A → C is not allowed" in check("A -> C", rules=CYCLIC).message


def test_a_list_for_four_pegs_is_read_only_under_those_rules():
    moves = [str(move) for move in solve(Puzzle.tower(15, rules=FOUR_PEGS))]
    assert gist(moves, rules=FOUR_PEGS)[:2] == ("optimal", 15)
    assert gist(moves[:-1], rules=FOUR_PEGS)[:2] == ("unfinished", 15)
    assert check(moves).verdict == "unreadable"


def test_wildcards_are_expanded_without_a_shell(tmp_path):
    (tmp_path / "class [1]").mkdir()
    for name in "b.txt", "a.txt", "c.py":
        (tmp_path / "class [1]" / name).write_text(RIGHT)
    result = hanoi("check", "class [1]/*.txt", "--json", cwd=tmp_path)
    assert [json.loads(line)["file"][-5:] for line in result.stdout.splitlines()] == [
        "a.txt",
        "b.txt",
    ]
    assert hanoi("check", "*.none", cwd=tmp_path).returncode == 2


def test_the_board_has_the_programs_own_labels():
    text = "0: red -> green\n1: red -> green\n"
    flags = "--pattern", "{disk}: {from} -> {to}", "--pegs", "red,green,blue"
    assert hanoi("check", *flags, input=text).stdout.splitlines()[4:6] == [
        "   ==1==   =0=     |",
        "    red   green   blue",
    ]


@pytest.mark.parametrize("name", ["empty", "missing", "binary", "."])
def test_the_wording_is_not_blamed_where_there_is_no_text(tmp_path, name):
    (tmp_path / "empty").touch()
    (tmp_path / "binary").write_bytes(bytes(range(256)))
    (line,) = hanoi("check", name, cwd=tmp_path).stdout.splitlines()
    assert line.startswith("Unreadable")
