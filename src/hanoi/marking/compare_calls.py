"""Finds a student's mistake by comparing each recorded call with what the textbook's would do.

    def hanoi(n, source, spare, target):
        if n > 0:
            hanoi(n - 1, source, target, spare)  # Action 1 is the first call.
            print(source, target)                # Action 2 is the move.
            hanoi(n - 1, spare, source, target)  # Action 3 is the second call.

We start at the outermost call, such as `hanoi(3, "A", "B", "C")`, and work inwards. The first call
that does not take these three actions shows the mistake. For example, if its third action has the
pegs in another order, we return a SECOND_CALL finding with the line of that action.

Pegs are compared by their `roles` in the call that takes the action. So a right move always has
the roles (SOURCE, TARGET), whichever pegs those are.
"""

from collections import deque
from dataclasses import dataclass

from hanoi.checking import Diagnosis
from hanoi.core.message import Message
from hanoi.marking.call_actions import (
    RIGHT_ACTIONS,
    RIGHT_MOVE,
    SOURCE,
    TARGET,
    Action,
    CallReader,
    reader_for,
)
from hanoi.marking.findings import (
    Finding,
    base_case_finding,
    early_return_finding,
    general_finding,
    wrong_action_finding,
    wrong_peg_finding,
    wrong_size_finding,
)
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.task import Task
from hanoi.stepping.recording import TracedCall

_DIAGNOSIS_OF_EACH_ACTION = (Diagnosis.FIRST_CALL, Diagnosis.MOVE, Diagnosis.SECOND_CALL)
_MOST_CALLS_COMPARED = 300


def compare_calls(run: JudgedRun, code: str, task: Task) -> Finding | None:
    """Return the first mistake, or None if there is none or the calls cannot be compared."""
    function = run.move_format.function
    outermost = run.outermost_index  # Calls are identified by their indexes in `run.tree.calls`.
    if not function or not function.disks_parameter or not function.pegs:
        return None  # We have not found which parameters hold the number of disks and the pegs.
    if outermost is None or not run.report.puzzle or len(run.peg_letters) < 2:
        return None  # We do not know the outermost call, the moves, or what the pegs are called.
    if not _has_traced_the_work(run, outermost):
        return None

    reader = reader_for(run, function, outermost, task)
    outermost_pegs = reader.pegs_of(outermost)
    if not outermost_pegs:
        return None  # Its arguments are not three different pegs.
    if finding := _Comparison(run, reader, function.name, code).first_mistake(outermost):
        return finding

    # The function is right, so perhaps the main program gives it the wrong pegs. A run with one
    # disk cannot tell us so, since a single move does not prove that the function is right.
    has_right_pegs = outermost_pegs[SOURCE] == "A" and task.may_end_on(outermost_pegs[TARGET])
    if has_right_pegs or run.size == 1:
        return None
    return wrong_peg_finding(run.tree.calls[outermost].called_at.line, reader.peg_parameters)


def _has_traced_the_work(run: JudgedRun, outermost: int) -> bool:
    """Return whether we saw the function's lines run, and any moves come from those lines."""
    # The lines of an imported function are not traced, so the order of its actions is unknown.
    if not any(step.call == outermost for step in run.recording.steps):
        return False
    if not run.report.moves:
        return True
    # For each move, `run.trace_points` tells which call was running when the move was made.
    return bool(run.trace_points and run.tree.point_in_function(run.trace_points[0]))


@dataclass(frozen=True)
class _Comparison:
    """Checks the calls of one run. Each method returns a mistake, or None if it finds none.

    `disks` is always the number of disks that a call ought to move, whatever its arguments say.
    """

    run: JudgedRun
    reader: CallReader
    function_name: str
    code: str

    def first_mistake(self, outermost: int) -> Finding | None:
        """Check the outermost call, then the calls that it makes, then theirs, and so on."""
        whole_tower = self.run.size or 0
        queue = deque([(outermost, whole_tower)])
        for _ in range(_MOST_CALLS_COMPARED):
            if not queue:
                break
            call_index, disks = queue.popleft()
            actions = self.reader.actions_of(call_index)
            miscount = self._check_counts_down(call_index, actions)
            if finding := miscount or self._check_call(call_index, actions, disks):
                return finding
            queue.extend((inner, disks - 1) for inner in _inner_calls_among(actions))
        return None

    def _check_call(self, call_index: int, actions: list[Action], disks: int) -> Finding | None:
        call = self.run.tree.calls[call_index]
        if disks < 1:  # There is nothing to move, so any move is a mistake.
            makes_a_move = any(action.is_a_move for action in actions)
            return self._blame_base_case(call, actions) if makes_a_move else None
        if not _inner_calls_among(actions):
            return self._check_call_without_recursion(call, actions, disks)
        if len(actions) > len(RIGHT_ACTIONS):
            # With one disk, the base case has probably made its move and then failed to return.
            # With more disks, we cannot tell which action is the extra one.
            return base_case_finding(self.run, self.code) if disks == 1 else None
        unprinted_move = self._check_move_is_printed(call_index, actions)
        return unprinted_move or self._check_three_actions(call, actions)

    def _check_counts_down(self, call_index: int, actions: list[Action]) -> Finding | None:
        """Check that `hanoi(n, …)` passes `n - 1` to each of its recursive calls."""
        tree = self.run.tree
        n = tree.disks_given_to(call_index)
        if n is None:
            return None
        for inner in _inner_calls_among(actions):
            if tree.disks_given_to(inner) != n - 1:
                return wrong_size_finding(tree.calls[inner].called_at.line, self.function_name)
        return None

    def _check_call_without_recursion(
        self, call: TracedCall, moves: list[Action], disks: int
    ) -> Finding | None:
        """Such a call is right only if it has one disk, and moves that from source to target."""
        if disks == 1 and len(moves) == 1:
            if moves[0].roles == RIGHT_MOVE:
                return None
            return wrong_action_finding(Diagnosis.MOVE, moves[0], self.reader.peg_parameters)
        # A call that crashed is blamed only if it had already moved more disks than it was given.
        if _has_returned(call) or len(moves) > disks:
            return self._blame_base_case(call, moves)
        return None

    def _blame_base_case(self, call: TracedCall, actions: list[Action]) -> Finding | None:
        # If the call did something first, a misplaced `return` may have ended it.
        early_return = early_return_finding(call, self.code) if actions else None
        return early_return or base_case_finding(self.run, self.code)

    def _check_move_is_printed(self, call_index: int, actions: list[Action]) -> Finding | None:
        """In a run with no moves, blame a line that ran between the two recursive calls.

        That is where the move belongs, so the line probably makes it without printing it.
        """
        if self.run.report.moves:
            return None
        calls = [action for action in actions if not action.is_a_move]
        # A step of the recording is one line that ran.
        steps_between = self.run.recording.steps[calls[0].step : calls[-1].step]
        lines = {step.line for step in steps_between if step.call == call_index}
        lines -= {action.line for action in actions}
        if not lines:
            return None
        return Finding(line=min(lines), advice=Message("Have it print each move."))

    def _check_three_actions(self, call: TracedCall, actions: list[Action]) -> Finding | None:
        """Look for a missing action, then for a wrong order, and then for wrong pegs."""
        if _has_returned(call) and len(actions) < len(RIGHT_ACTIONS):
            return self._locate_missing_action(call, actions)
        wrong_index = _index_of_first_wrong(actions)
        if wrong_index is None:
            return None
        action = actions[wrong_index]
        diagnosis = _DIAGNOSIS_OF_EACH_ACTION[wrong_index]
        should_be_a_move = diagnosis is Diagnosis.MOVE
        are_only_shuffled = sorted(each.roles for each in actions) == sorted(RIGHT_ACTIONS)
        if are_only_shuffled or action.is_a_move != should_be_a_move:
            return general_finding(Diagnosis.ORDER, action.line)
        return wrong_action_finding(diagnosis, action, self.reader.peg_parameters)

    def _locate_missing_action(self, call: TracedCall, actions: list[Action]) -> Finding:
        """Blame a line of a call that has returned after only one or two actions."""
        wrong_index = _index_of_first_wrong(actions)
        if wrong_index is not None:  # The missing action belongs before this one.
            return general_finding(Diagnosis.MISSING_STEP, actions[wrong_index].line)
        # The actions are right as far as they go, so the call has ended too soon.
        early_return = early_return_finding(call, self.code)
        return early_return or general_finding(Diagnosis.MISSING_STEP, actions[-1].line)


def _inner_calls_among(actions: list[Action]) -> list[int]:
    return [action.inner_call for action in actions if action.inner_call is not None]


def _has_returned(call: TracedCall) -> bool:
    """A call that a crash has interrupted cannot be blamed for what it had yet to do."""
    return bool(call.end_step)


def _index_of_first_wrong(actions: list[Action]) -> int | None:
    for index, action in enumerate(actions):
        if action.roles != RIGHT_ACTIONS[index]:
            return index
    return None
