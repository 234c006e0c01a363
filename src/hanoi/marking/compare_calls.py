"""Finds a student's mistake by comparing each recorded call with what the textbook's would do.

    def hanoi(n, source, spare, target):
        if n > 0:
            hanoi(n - 1, source, target, spare)  # The first call has (SOURCE, TARGET, SPARE).
            print(source, target)                # The move has (SOURCE, TARGET).
            hanoi(n - 1, spare, source, target)  # The second call has (SPARE, SOURCE, TARGET).

These are the three "actions" of a call, each with the roles that its pegs have in that call.
`TEXTBOOK_ROLES` lists these three tuples of roles.

We start at the outermost call, such as `hanoi(3, "A", "B", "C")`, and work inwards. The first call
that does not take these three actions shows the mistake. For example, if its third action has the
pegs in another order, we return a SECOND_CALL finding with the line of that action.
"""

from collections import Counter, deque
from dataclasses import dataclass

from hanoi.checking import Diagnosis
from hanoi.core.message import Message
from hanoi.marking.call_actions import MOVE_ROLES, TEXTBOOK_ROLES, Action, CallReader
from hanoi.marking.findings import (
    Finding,
    base_case_finding,
    early_return_finding,
    general_finding,
    wrong_action_finding,
    wrong_peg_finding,
    wrong_size_finding,
)
from hanoi.marking.guess_roles import reader_for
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
    if not run.report.puzzle:
        return None  # The checker could not replay the output on any tower.
    if outermost is None or not _has_traced_the_work(run, outermost):
        return None

    reader = reader_for(run, function, outermost, task)
    outermost_pegs = reader.pegs_of(outermost)
    if not outermost_pegs:
        return None  # Its arguments are not three different pegs.
    if finding := _Comparison(run, reader, function.name, code).first_mistake(outermost):
        return finding

    # The function is right, so perhaps the main program gives it the wrong pegs. A run with one
    # disk cannot tell us so, since a single move does not prove that the function is right.
    has_right_pegs = outermost_pegs.source == "A" and task.may_end_on(outermost_pegs.target)
    if has_right_pegs or run.size == 1:
        return None
    return wrong_peg_finding(run.tree.calls[outermost].called_at.line, reader.peg_parameters)


def _has_traced_the_work(run: JudgedRun, outermost: int) -> bool:
    """Return whether the function's lines were traced, and made the first move if there is one."""
    # The lines of an imported function are not traced, so the order of its actions is unknown.
    if not any(step.call == outermost for step in run.recording.steps):
        return False
    if not run.report.move_count:
        return True
    # For each move, `run.trace_points` tells which call was running when the move was made.
    return bool(run.trace_points and run.tree.point_in_function(run.trace_points[0]))


@dataclass(frozen=True)
class _Comparison:
    """Checks the calls of one run. Each method returns a mistake, or None if it finds none.

    `disks` is how many disks a call ought to move: the whole tower for the outermost call, and one
    fewer at each level below. It is not the call's argument, which is 2 for a tower of 3 disks if
    the program counts from 0.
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
            if finding := self._find_wrong_size(call_index, actions):
                return finding
            if finding := self._find_mistake_in_call(call_index, actions, disks):
                return finding
            queue.extend((inner, disks - 1) for inner in _inner_calls_among(actions))
        return None

    def _find_wrong_size(self, call_index: int, actions: list[Action]) -> Finding | None:
        """Find a recursive call to which `hanoi(n, …)` passes something other than `n - 1`."""
        tree = self.run.tree
        n = tree.disks_given_to(call_index)
        if n is None:
            return None
        for inner in _inner_calls_among(actions):
            if tree.disks_given_to(inner) != n - 1:
                return wrong_size_finding(tree.calls[inner].called_at.line, self.function_name)
        return None

    def _find_mistake_in_call(
        self, call_index: int, actions: list[Action], disks: int
    ) -> Finding | None:
        call = self.run.tree.calls[call_index]
        if disks < 1:  # There is nothing to move, so any move is a mistake.
            makes_a_move = any(action.is_a_move for action in actions)
            return self._blame_base_case(call, actions) if makes_a_move else None
        if not _inner_calls_among(actions):
            return self._find_mistake_in_base_case(call, actions, disks)
        if len(actions) > len(TEXTBOOK_ROLES):
            # With one disk, the base case has probably made its move and then failed to return.
            # With more disks, we cannot tell which action is the extra one.
            return base_case_finding(self.run, self.code) if disks == 1 else None
        unprinted_move = self._find_unprinted_move(call_index, actions)
        return unprinted_move or self._find_wrong_action(call, actions)

    def _find_mistake_in_base_case(
        self, call: TracedCall, moves: list[Action], disks: int
    ) -> Finding | None:
        """A call that does not recurse must have one disk, and move that from source to target."""
        if disks == 1 and len(moves) == 1:
            if moves[0].roles == MOVE_ROLES:
                return None
            return wrong_action_finding(Diagnosis.MOVE, moves[0], self.reader.peg_parameters)
        # The call has made too few moves or too many. Too few may only be due to a crash.
        if _has_returned(call) or len(moves) > disks:
            return self._blame_base_case(call, moves)
        return None

    def _blame_base_case(self, call: TracedCall, actions: list[Action]) -> Finding | None:
        # If the call did something first, a misplaced `return` may have ended it.
        early_return = early_return_finding(call, self.code) if actions else None
        return early_return or base_case_finding(self.run, self.code)

    def _find_unprinted_move(self, call_index: int, actions: list[Action]) -> Finding | None:
        """In a run with no moves, blame a line that ran between the two recursive calls.

        That is where the move belongs, so the line probably makes it without printing it.
        """
        if self.run.report.move_count:
            return None
        calls = [action for action in actions if not action.is_a_move]
        # A step of the recording is one line that ran.
        steps_between = self.run.recording.steps[calls[0].step : calls[-1].step]
        lines = {step.line for step in steps_between if step.call == call_index}
        lines -= {action.line for action in actions}
        if not lines:
            return None
        return Finding(line=min(lines), advice=Message("Have it print each move."))

    def _find_wrong_action(self, call: TracedCall, actions: list[Action]) -> Finding | None:
        """Look for a missing action, then for a wrong order, and then for wrong pegs."""
        if _has_returned(call) and len(actions) < len(TEXTBOOK_ROLES):
            return self._locate_missing_action(call, actions)
        wrong_index = _index_of_first_wrong(actions)
        if wrong_index is None:
            return None
        action = actions[wrong_index]
        diagnosis = _DIAGNOSIS_OF_EACH_ACTION[wrong_index]
        should_be_a_move = diagnosis is Diagnosis.MOVE
        are_only_shuffled = Counter(each.roles for each in actions) == Counter(TEXTBOOK_ROLES)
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
    """Return False if a crash or a limit interrupted the call."""
    return bool(call.end_step)


def _index_of_first_wrong(actions: list[Action]) -> int | None:
    for index, action in enumerate(actions):
        if action.roles != TEXTBOOK_ROLES[index]:
            return index
    return None
