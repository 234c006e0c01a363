"""Describes what each recorded call of a student's function did, in terms of the roles of its pegs.

Suppose that the call `hanoi(2, "A", "B", "C")` has A as its source, B as its spare and C as its
target. If the function is right, that call takes these three actions:

    it calls hanoi(1, "A", "C", "B")    the roles of these pegs are (SOURCE, TARGET, SPARE)
    it prints "A -> C"                  the roles of these pegs are (SOURCE, TARGET)
    it calls hanoi(1, "B", "A", "C")    the roles of these pegs are (SPARE, SOURCE, TARGET)

In a right function these roles are the same for every call, whatever its pegs are.
`compare_calls.py` finds a mistake by looking for an action with other roles.

`reader_for` decides which parameter has which role, and returns a `CallReader` that lists actions.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from hanoi.checking import letters_for_peg_names
from hanoi.core.rules import CLASSIC
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.task import Task
from hanoi.stepping.call_tree import RecursiveFunction
from hanoi.stepping.parameter_roles import TARGET_NAME
from hanoi.stepping.recording import TracePoint

# A role is also an index into a call's pegs: if those are "ABC", then `pegs[TARGET]` is "C".
SOURCE, SPARE, TARGET = range(3)
UNKNOWN_ROLE = -1
RIGHT_MOVE = (SOURCE, TARGET)
RIGHT_ACTIONS = [(SOURCE, TARGET, SPARE), RIGHT_MOVE, (SPARE, SOURCE, TARGET)]

# This maps a call to the moves that it makes itself, each as (when it is made, its two pegs).
_MovesByCall = defaultdict[int, list[tuple[TracePoint, tuple[str, ...]]]]


class Action(NamedTuple):
    """A move, or a recursive call, that one call makes."""

    step: int  # This many lines of the program had run before, so it orders the actions in time.
    line: int
    roles: tuple[int, ...]
    inner_call: int | None = None  # A recursive call has this index. A move has None.

    @property
    def is_a_move(self) -> bool:
        return self.inner_call is None


@dataclass(frozen=True)
class CallReader:
    """Reads the calls of one run. A call is identified by its index in `run.tree.calls`."""

    run: JudgedRun
    # These are the function's names for source, spare and target, or for source and target only.
    peg_parameters: tuple[str, ...]
    moves_by_call: _MovesByCall

    def pegs_of(self, call_index: int) -> str:
        """Return a call's source, spare and target, such as "ABC". Return "" if any is unclear."""
        arguments = map(self.run.tree.calls[call_index].value_of, self.peg_parameters)
        # `peg_letters` turns the student's name for a peg, such as "left", into our letter.
        letters = "".join(self.run.peg_letters.get(argument, "") for argument in arguments)
        if len(letters) == len(self.peg_parameters) == 2:
            source, target = letters[0], letters[1]  # The function works out the spare by itself.
            letters = source + CLASSIC.spare(source, target) + target
        return letters if len(set(letters)) == 3 else ""

    def actions_of(self, call_index: int) -> list[Action]:
        """Return the moves and the recursive calls that a call makes, in the order of time."""
        tree = self.run.tree
        own_pegs = self.pegs_of(call_index)

        def role_of(peg: str) -> int:
            return own_pegs.index(peg) if peg in own_pegs else UNKNOWN_ROLE

        actions = [
            Action(trace_point.step, trace_point.line, roles=tuple(map(role_of, pegs)))
            for trace_point, pegs in self.moves_by_call[call_index]
        ]
        inner_calls = tree.inner_calls[call_index]
        for inner in inner_calls:
            call = tree.calls[inner]
            roles = tuple(map(role_of, self.pegs_of(inner)))
            # Some students write the move as a third call, `hanoi(1, …)`, between the other two.
            is_middle_call = len(inner_calls) == 3 and inner == inner_calls[1]
            if is_middle_call and tree.disks_given_to(inner) == 1:
                move_roles = (roles[SOURCE], roles[TARGET]) if roles else ()
                actions.append(Action(call.first_step, call.called_at.line, move_roles))
            else:
                actions.append(Action(call.first_step, call.called_at.line, roles, inner))
        # A call has begun before its first step runs, so it precedes a move made at that step.
        return sorted(actions, key=lambda action: (action.step, action.is_a_move))


def reader_for(
    run: JudgedRun, function: RecursiveFunction, outermost: int, task: Task
) -> CallReader:
    """Work out which parameter has which role. `outermost` is the call that starts the recursion.

    One student writes `hanoi(n, source, spare, target)`, and another `hanoi(n, source, target,
    spare)`. So we try every order, and take the one by which the program looks most nearly right.
    """
    moves_by_call = _moves_by_call(run)
    if len(function.pegs) != 3:  # Only three parameters have an order that is in doubt.
        return CallReader(run, function.pegs, moves_by_call)
    readers = [CallReader(run, order, moves_by_call) for order in permutations(function.pegs)]
    return min(readers, key=lambda reader: _objections_to(reader, function, outermost, task))


def _moves_by_call(run: JudgedRun) -> _MovesByCall:
    """Group the moves by call. A move that a helper prints belongs to the helper's caller."""
    moves_by_call: _MovesByCall = defaultdict(list)
    for trace_point, pegs in zip(run.trace_points, run.report.routes(), strict=False):
        # A trace point has the step, the call and the line that were running at the move.
        if point_in_function := run.tree.point_in_function(trace_point):
            moves_by_call[point_in_function.call].append((point_in_function, pegs))
    return moves_by_call


def _objections_to(
    reader: CallReader, function: RecursiveFunction, outermost: int, task: Task
) -> tuple[int, ...]:
    """Return a sort key of what speaks against the reader's order, the most serious thing first."""
    pegs = reader.pegs_of(outermost) or "???"  # "?" equals no peg.
    all_roles = [action.roles for action in reader.actions_of(outermost)]
    # We can tell which peg is the goal only if the pegs have usual names, or names that the teacher
    # has given us.
    has_usual_names = bool(letters_for_peg_names(list(reader.run.peg_letters)))
    is_goal_known = has_usual_names or bool(task.parser.peg_names)
    target_parameter = reader.peg_parameters[TARGET]

    makes_the_function_wrong = all_roles != RIGHT_ACTIONS
    does_not_start_on_a = pegs[SOURCE] != "A"
    misses_the_goal = is_goal_known and not task.may_end_on(pegs[TARGET])
    wrong_action_count = sum(roles not in RIGHT_ACTIONS for roles in all_roles)
    has_an_odd_target_name = not TARGET_NAME.search(target_parameter)
    # If all else is equal, the target is taken to be the parameter that is declared last.
    parameters_after_target = function.parameters[::-1].index(target_parameter)
    return (
        makes_the_function_wrong,
        does_not_start_on_a,
        misses_the_goal,
        wrong_action_count,
        has_an_odd_target_name,
        parameters_after_target,
    )
