"""Tests how the recording of a student's program is read."""

import pytest

from hanoi.core import solve
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.parameter_roles import likeliest_order
from hanoi.stepping.program_state import ProgramState
from hanoi.stepping.recorded_run import RecordedRun, RunEnd
from hanoi.stepping.recording import NO_CALL, Recording, TracePoint


def test_a_move_that_the_tracer_missed_does_not_shift_the_later_ones():
    points = [TracePoint(step, NO_CALL, line=1) for step in range(10)]
    run = RecordedRun(
        ProgramState(""),
        CallTree(Recording(steps=points), function=None),
        outermost=None,
        letters={},
        moves=list(solve(3))[:5],
        move_trace_points=[points[4], points[2], None, points[7]],
        end=RunEnd.NORMAL_END,
    )
    assert [run.step_of_move(number) for number in range(1, 6)] == [4, 4, 7, 7, 9]


@pytest.mark.parametrize("target", ["to", "to_rod", "toRod", "toTower", "topeg"])
def test_the_name_tells_the_target_if_nothing_else_does(target):
    assert likeliest_order(["start", target, "tower"], []) == ("start", "tower", target)
