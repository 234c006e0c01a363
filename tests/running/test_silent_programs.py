"""A program that prints nothing is judged by its pegs, whatever it does to its other lists."""

import pytest
from marks import mark_source

pytestmark = pytest.mark.slow

FUNCTION = """\
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        pegs[c].append(pegs[a].pop())
        hanoi(n - 1, b, a, c)
def begin():
    pass
n = int(input())
sizes, done = [9, n], []
disks = list(range(1, n + 1))
"""
PEGS = "pegs = {'A': disks[::-1], 'B': [], 'C': []}\n"
NO_DISKS = "pegs = {'A': [], 'B': [], 'C': []}\n"
BEGIN = "begin()\n"
NOT_A_MOVE = "done.append(sizes.pop())\n"
SOLVE = "hanoi(n, 'A', 'B', 'C')\n"
PROGRAMS = {
    "before the pegs exist": BEGIN + NOT_A_MOVE + PEGS + SOLVE,
    "before the moves": PEGS + BEGIN + NOT_A_MOVE + SOLVE,
    "after the moves": PEGS + SOLVE + NOT_A_MOVE,
    "disks are popped": NO_DISKS + BEGIN + "while disks: pegs['A'].append(disks.pop())\n" + SOLVE,
    "disks are copied": NO_DISKS + BEGIN + "for d in disks[::-1]: pegs['A'].append(d)\n" + SOLVE,
    "a goal like the pegs": PEGS + "goal = {'A': [], 'B': [], 'C': disks[::-1]}\n" + SOLVE,
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_other_lists_do_not_spoil_a_right_program(tmp_path, name):
    mark = mark_source(tmp_path / "mine.py", FUNCTION + PROGRAMS[name], (1, 3))
    assert mark.verdict == "optimal", str(mark.message)


@pytest.mark.parametrize("name", PROGRAMS)
def test_other_lists_do_not_hide_a_mistake(tmp_path, name):
    source = FUNCTION.replace("1, b, a, c", "1, c, a, b") + PROGRAMS[name]
    mark = mark_source(tmp_path / "mine.py", source, (1, 3))
    assert mark.diagnosis == "second-call", str(mark.message)
