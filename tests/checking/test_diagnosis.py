"""These tests check that the mistake in a solver is named from its moves alone."""

import oracle
import pytest
from checking.test_checker import write
from solvers import BASE_CASES, moves_of, source_of, wrong_steps

from hanoi.core import CYCLIC, check

NAMED = "Move disk {d} from {s} to {t}"


def mistakes_that_print_moves(sizes, pegs="ABC"):
    """Return a test case for each wrong solver and size, unless it makes no move at all."""
    return [
        pytest.param(kind, steps, disks, moves, id=f"{name}-{pegs}-{disks}-{'; '.join(steps)}")
        for name, base_case in BASE_CASES.items()
        for kind, steps in wrong_steps()
        for disks in sizes
        if (moves := moves_of(source_of(base_case, steps), disks, pegs))
    ]


def test_all_the_mistakes_are_tried():
    assert len(wrong_steps()) == 23


@pytest.mark.parametrize("shape", ["{s} -> {t}", NAMED])
@pytest.mark.parametrize(
    ("kind", "steps", "disks", "moves"), mistakes_that_print_moves([2, 3, 4, 6])
)
def test_each_mistake_is_named(shape, kind, steps, disks, moves):
    assert check(write(moves, shape), disks=disks, goal="C").diagnosis == kind, steps


@pytest.mark.parametrize(
    ("kind", "steps", "disks", "moves"),
    mistakes_that_print_moves([3, 4, 5], "ABC") + mistakes_that_print_moves([3, 4, 5], "ACB"),
)
def test_it_needs_neither_the_size_nor_the_goal(kind, steps, disks, moves):
    verdict = check(write(moves, NAMED, "XYZ"))
    # One wrong move towards B prints the same as one wrong second call towards C.
    has_a_twin = "h(n - 1, c, b, a)" in steps[2:] or "move(n, a, b)" in steps
    assert verdict.diagnosis == kind or (has_a_twin and "--goal" in verdict.message)


@pytest.mark.parametrize(
    "base_case",
    ["if n == 1: return", "if n == 2: return move(n, a, c)", "if n == 0: return move(n, a, c)"],
)
@pytest.mark.parametrize("shape", ["{s} -> {t}", NAMED])
def test_a_base_case_off_by_one(base_case, shape):
    moves = moves_of(source_of(base_case), 4)
    assert check(write(moves, shape), disks=4).diagnosis == "base-case"


@pytest.mark.parametrize(("goal", "diagnosis"), [(None, None), ("B", None), ("C", "wrong-peg")])
def test_the_wrong_peg_needs_a_goal(goal, diagnosis):
    lines = write(oracle.textbook(3, "A", "C", "B"))
    assert check(lines, goal=goal).diagnosis == diagnosis


def test_no_diagnosis_without_exactly_one_match():
    right = oracle.textbook(4)
    assert check(write(right[:-2])).diagnosis is None
    assert check(write([*right[:5], *right[4:]])).diagnosis is None
    # Either a wrong move or a wrong goal would print this.
    assert check("A -> B", disks=1, goal="C").diagnosis is None
    assert check("A -> B\nA -> B\nB -> C", rules=CYCLIC).diagnosis is None


def test_the_message_asks_and_does_not_tell():
    message = check("A -> B\nA -> C\nB -> A").message
    assert "second recursive call" in message
    assert "Where does the second take it from" in message


@pytest.mark.parametrize(
    ("flags", "advice"), [({}, "Add --disks and --goal to"), ({"disks": 3}, "Add --goal to")]
)
def test_only_the_missing_flags_are_asked_for(flags, advice):
    steps = ["h(n - 1, a, c, b)", "move(n, a, b)", "h(n - 1, b, a, c)"]
    moves = moves_of(source_of("if n == 0: return", steps), 3)
    assert advice in check(write(moves, NAMED), **flags).message


def test_a_start_that_was_given_is_not_asked_for():
    assert "--start" not in check("B -> C", start="A").message


@pytest.mark.parametrize("flags", [{"disks": 2}, {"disks": 4}, {"goal": "cccc"}])
def test_a_right_list_for_another_size_is_said_to_be_right(flags):
    message = check(write(oracle.textbook(3)), **flags).message
    assert "right for 3 disks. If that was the task, use --disks 3." in message


def test_a_stack_overflow_before_any_move_points_to_the_base_case():
    output = "Traceback (most recent call last):\nRecursionError: maximum recursion depth exceeded"
    result = check(output)
    assert result.diagnosis == "base-case"
    assert "base case" in result.message
