"""Groups, their scores, and what the table and the feedback say of them."""

import csv
import io
import json
import zipfile
from pathlib import Path

import pytest
from classes import RIGHT, WRONG
from marks import mark_source
from processes import hanoi
from solvers import BASE_CASES, source_of, wrong_steps

from hanoi.checking import Outcome
from hanoi.core.message import Message
from hanoi.marking.classes import feedback, table
from hanoi.marking.classes.results import Review, StudentResult
from hanoi.marking.classes.students import Student
from hanoi.marking.groups import Group
from hanoi.marking.mark import Mark, needs_a_look
from hanoi.marking.scoring import Scoring
from hanoi.marking.task import Check

slow = pytest.mark.slow
MOVE_AND_CALL = 'def move(n, a, b):\n    print(a, "->", b)\nh(int(input()), "A", "B", "C")\n'
OWN_SIZE = RIGHT.replace("int(input())", "3")
CALL = '"A", "B", "C")'


@pytest.fixture
def mark(tmp_path, low_limits):
    return lambda source, **task: mark_source(tmp_path / "mine.py", source, **task)


@slow
@pytest.mark.parametrize(
    ("source", "group", "score"),
    [
        (RIGHT, "optimal", 100),
        ("import nothing_of_the_kind", "unreadable", None),
        (source_of("pass") + MOVE_AND_CALL, "never-stops", None),
        (RIGHT + "1 / 0", "crash", None),
        (RIGHT + "(", "crash", None),
        ("print('Hello')", "no-moves", None),
        ("input()\nprint('A -> C')", "fixed-size", None),
        ("print('A -> B')\nprint('A -> B')", "fixed-size", None),
        (OWN_SIZE.replace("(3,", "(2,"), "fixed-size", None),
        (RIGHT.replace(CALL, '"A", "C", "B")'), "wrong-peg", 75),
        (RIGHT.replace(CALL, '"B", "A", "C")'), "illegal", None),
        (WRONG, "second-call", 50),
        (source_of("if n == 1: return") + MOVE_AND_CALL, "base-case", 50),
        (source_of("if n == 1: return move(n, a, b)") + MOVE_AND_CALL, "move", 50),
        (RIGHT + "print('C -> A')\nprint('A -> C')", "solved", 75),
        (WRONG.replace("1, a, c, b", "1, a, b, c"), "illegal", None),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_the_group_and_its_default_score(mark, source, group, score):
    found = mark(source)
    assert found.group == group, str(found.message)
    assert Scoring().score_of(found) == score


@slow
@pytest.mark.parametrize("base_case", BASE_CASES)
@pytest.mark.parametrize(("kind", "steps"), wrong_steps())
def test_each_single_mistake_is_in_its_own_group(mark, base_case, kind, steps):
    found = mark(source_of(BASE_CASES[base_case], steps) + MOVE_AND_CALL, sizes=(1, 2, 3))
    assert found.group == (kind if found.makes_moves else "no-moves"), str(found.message)


@slow
def test_extra_moves_with_one_size_do_not_hide_an_illegal_move_with_another(mark):
    detour = "print('C -> A')\nprint('A -> C')\nif n == 4: print('A -> B')"
    found = mark("n = int(input())\n" + RIGHT.replace("int(input())", "n") + detour)
    assert found.verdict == "solved"
    assert found.group == "illegal"


@slow
def test_a_mistake_that_the_runs_do_not_bear_out_is_not_named(mark):
    found = mark("print('B -> C')")
    assert "calls" not in str(found.message)


@slow
def test_a_tower_that_ends_on_b_is_only_right_if_that_is_the_task(mark):
    found = mark(RIGHT.replace(CALL, '"A", "C", "B")'), goal=None)
    assert "only if the task is to end on B" in str(found.message)


def mark_in(group, **checks):
    named = {Check(name.replace("_", "-")): holds for name, holds in checks.items()}
    return Mark(Outcome.ILLEGAL, Group(group), Message("Seen."), dict.fromkeys(Check, True) | named)


@pytest.mark.parametrize(
    ("found", "score"),
    [
        (mark_in("optimal", prints=False), 85),
        (mark_in("optimal", prints=False, recursive=False), 25),
        (mark_in("optimal", reads_size=False), 100),
        (mark_in("move", recursive=False), 0),
        (mark_in("optimal", recursive=None), None),
        (mark_in("crash", prints=False, recursive=None), 30),
    ],
)
def test_required_checks_count_only_in_the_groups_that_have_a_default(found, score):
    scoring = Scoring(required={Check.PRINTS, Check.RECURSIVE})
    scoring.deductions[Check.RECURSIVE] = 60
    scoring.group_scores[Group.CRASH] = 30
    assert scoring.score_of(found) == score


def result_for(found, review=None, **scoring):
    student = Student("ann", "ann.py", [Path("ann.py")])
    return StudentResult(student, found, review or Review(), Scoring(**scoring))


def feedback_for(result):
    with zipfile.ZipFile(io.BytesIO(feedback.as_zip([result]))) as archive:
        return archive.read("ann.txt").decode("utf-8-sig").splitlines()


def test_the_teachers_score_and_comment_reach_the_table():
    result = result_for(mark_in("optimal"), Review(0, "=1+1"))
    (row,) = csv.DictReader(io.StringIO(table.as_csv([result]).decode("utf-8-sig")))
    assert row["score"] == "0"
    assert row["comment"] == "'=1+1"
    assert list(row)[-5:] == ["recursive", "id", "late", "group", "comment"]


def test_feedback_opens_with_the_score_and_the_comment():
    lines = feedback_for(
        result_for(needs_a_look(Message("Add --input.")), Review(85, "See /a/b/c"))
    )
    assert lines[2:] == ["Your score: 85 of 100", "", "See /a/b/c"]


def test_feedback_has_no_score_line_without_a_score():
    assert not any("score" in line for line in feedback_for(result_for(mark_in("crash"))))


def test_feedback_shows_only_the_checks_that_tell_something():
    found = mark_in("move", legal=False, goal=False, prints=False, recursive=False)
    lines = feedback_for(result_for(found, required={Check.PRINTS}))
    checks = [line for line in lines if ": no" in line or ": yes" in line]
    assert checks == ["Every move is allowed: no", "It prints its moves: no (−15)"]


@pytest.fixture
def answers(tmp_path):
    sources = {"ann": OWN_SIZE, "bob": WRONG, "cy": "1 / 0", "dee": "pass", "eve": " "}
    for name, source in sources.items():
        (tmp_path / f"{name}.py").write_text(source)
    return tmp_path


@slow
@pytest.mark.parametrize(
    ("flags", "scores", "without_a_score"),
    [
        ("", [100, 50, None, None, None], "3 students have"),
        ("--scores crash=30,second-call=60", [100, 60, 30, None, None], "2 students have"),
        ("--scores rest=0,crash=30", [100, 50, 30, 0, None], "1 student has"),
        ("--require reads-size --scores reads-size=40", [60, 50, None, None, None], "3 students"),
    ],
)
def test_the_flag_sets_scores_and_deductions(answers, flags, scores, without_a_score):
    result = hanoi("mark", "*.py", "--sizes", "1-3", "--json", *flags.split(), cwd=answers)
    assert [json.loads(line)["score"] for line in result.stdout.splitlines()] == scores
    assert without_a_score in result.stderr


@pytest.mark.parametrize(
    ("scores", "words"),
    [
        ("unreadable=0", "one by one"),
        ("crashes=1", "takes any of"),
        ("crash", "whole number"),
        ("crash=101", "whole number"),
        ("crash=-1", "whole number"),
    ],
)
def test_scores_that_make_no_sense_are_refused(answers, scores, words):
    result = hanoi("mark", "ann.py", "--scores", scores, cwd=answers)
    assert result.returncode == 2
    assert words in result.stderr
