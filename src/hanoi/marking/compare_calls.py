"""Compares each recorded call of a student's function with the textbook's, from the outside in.

The textbook's `hanoi(n, source, spare, target)` takes three actions. We describe an action by the
roles that its pegs have in the call that takes it:

    hanoi(n - 1, source, target, spare)    has the roles (SOURCE, TARGET, SPARE)
    print(source, target)                  has the roles (SOURCE, TARGET)
    hanoi(n - 1, spare, source, target)    has the roles (SPARE, SOURCE, TARGET)

The first call that takes any other actions shows the student's mistake. SOURCE, SPARE and TARGET
are 0, 1 and 2, so they also serve as indexes: in the pegs "ABC", `pegs[TARGET]` is "C".

The recording has one "step" for each line that ran. A "moment" is a step together with its call and
line, and `judged.moments` has the moment of each move. `judged.letters` maps the program's own
names for the pegs to ours, as in {"1": "A"}. A call's `count` is the number of disks that it was
really given, while `disks` is the number that it would carry in the textbook's function.
"""

from collections import defaultdict, deque
from itertools import permutations
from typing import NamedTuple

from hanoi.checking import Diagnosis, letters_for_peg_names
from hanoi.core.message import Message
from hanoi.core.rules import CLASSIC
from hanoi.marking.findings import (
    SOURCE,
    SPARE,
    TARGET,
    UNKNOWN_ROLE,
    Finding,
    base_case_finding,
    early_return_finding,
    general_finding,
    wrong_count_finding,
    wrong_peg_finding,
    wrong_step_finding,
)
from hanoi.marking.judge import JudgedRun
from hanoi.marking.task import Task
from hanoi.stepping.call_tree import TARGET_NAME, RecursiveFunction
from hanoi.stepping.recording import TracedCall

_RIGHT_MOVE = (SOURCE, TARGET)
_RIGHT_ACTIONS = [(SOURCE, TARGET, SPARE), _RIGHT_MOVE, (SPARE, SOURCE, TARGET)]
_DIAGNOSIS_OF_ACTION = (Diagnosis.FIRST_CALL, Diagnosis.MOVE, Diagnosis.SECOND_CALL)
_MOST_CALLS_COMPARED = 300


class _Action(NamedTuple):
    """A move or an inner call that one call makes."""

    step: int  # It happens at this step of the recording.
    is_a_move: bool
    roles: tuple[int, ...]
    line: int
    given_count: int | None = None  # An inner call is given this number of disks.


def compare_calls(judged: JudgedRun, code: str, task: Task) -> Finding | None:
    """Return the first mistake, or None if there is none or the calls cannot be compared."""
    function = judged.move_format.function
    if not function or not function.disks_parameter or not function.pegs:
        return None  # We have not found which parameters hold the number of disks and the pegs.
    if judged.outermost_index is None or not judged.report.puzzle or len(judged.letters) < 2:
        return None  # We do not know the first call, the puzzle, or what the pegs are called.
    first_move = judged.moments[0] if judged.moments else None
    if judged.report.moves and not judged.tree.moment_in_function(first_move):
        return None  # The moves come from some other code than this function.
    if not any(step.call == judged.outermost_index for step in judged.run.recording.steps):
        return None  # An imported function is not traced, so the order of its actions is unknown.
    return _Comparison(judged, function, judged.outermost_index, code, task).first_mistake()


class _Comparison:
    """Looks for the first mistake in the calls of one run."""

    def __init__(
        self, judged: JudgedRun, function: RecursiveFunction, outermost: int, code: str, task: Task
    ) -> None:
        self._judged = judged
        self._tree = judged.tree
        self._function = function
        self._outermost = outermost
        self._code = code
        self._task = task
        # This maps the index of a call to the moves that it makes itself, as (moment, route).
        self._moves_by_call = defaultdict(list)
        for moment, route in zip(judged.moments, judged.report.routes(), strict=False):
            if in_function := self._tree.moment_in_function(moment):
                self._moves_by_call[in_function.call].append((in_function, route))
        # These name the function's peg parameters, in the order of source, spare and target.
        # Students declare them in any order, so we take the order that best fits the run.
        self._peg_parameters = function.pegs
        if len(function.pegs) == 3:
            self._peg_parameters = min(permutations(function.pegs), key=self._objections_to)

    def first_mistake(self) -> Finding | None:
        first_pegs = self._pegs_of(self._outermost, self._peg_parameters)
        if not first_pegs:
            return None
        return self._mistake_in_function() or self._mistake_in_first_pegs(first_pegs)

    def _mistake_in_function(self) -> Finding | None:
        """Go through the calls level by level, each with the number of disks that it must carry."""
        waiting = deque([(self._outermost, self._judged.size or 0)])
        for _ in range(_MOST_CALLS_COMPARED):
            if not waiting:
                break
            call_index, disks = waiting.popleft()
            actions = self._actions_of(call_index, self._peg_parameters)
            if finding := self._mistake_in_call(call_index, actions, disks):
                return finding
            # Queue the inner calls, each recognised by its first step. A call `hanoi(1, …)` that
            # stands for the move has counted as a move, and so it is left out.
            steps_of_calls = {action.step for action in actions if not action.is_a_move}
            for inner in self._tree.inner_calls[call_index]:
                if self._tree.calls[inner].first_step in steps_of_calls:
                    waiting.append((inner, disks - 1))
        return None

    def _mistake_in_first_pegs(self, pegs: str) -> Finding | None:
        """Check the pegs with which a right function was started."""
        if self._judged.size == 1:
            return None  # A single move does not prove that the function is right.
        if pegs[SOURCE] == "A" and self._may_end_on(pegs[TARGET]):
            return None
        return wrong_peg_finding(
            self._tree.calls[self._outermost].caller.line, self._peg_parameters
        )

    def _may_end_on(self, peg: str) -> bool:
        return self._task.goal is None or self._task.goal == peg

    def _objections_to(self, parameters: tuple[str, ...]) -> tuple[object, ...]:
        """Return what speaks against these parameters being source, spare and target, in order.

        The result is a sort key. The most serious objection is first, and the best guess is lowest.
        """
        pegs = self._pegs_of(self._outermost, parameters) or "???"  # "?" equals no peg.
        roles = [action.roles for action in self._actions_of(self._outermost, parameters)]
        # With peg names of the student's own invention, we cannot tell which peg is the goal.
        are_names_known = (
            letters_for_peg_names(list(self._judged.letters)) or self._task.grammar.peg_names
        )
        target = parameters[TARGET]

        makes_the_function_wrong = roles != _RIGHT_ACTIONS
        starts_elsewhere = pegs[SOURCE] != "A"
        misses_the_goal = bool(are_names_known) and not self._may_end_on(pegs[TARGET])
        wrong_actions = [action for action in roles if action not in _RIGHT_ACTIONS]
        has_an_odd_target_name = not TARGET_NAME.search(target)
        # If all else is equal, the target is taken to be the parameter that is declared last.
        parameters_after_target = self._function.parameters[::-1].index(target)
        return (
            makes_the_function_wrong,
            starts_elsewhere,
            misses_the_goal,
            len(wrong_actions),
            has_an_odd_target_name,
            parameters_after_target,
        )

    def _pegs_of(self, call_index: int, parameters: tuple[str, ...]) -> str:
        """Return a call's source, spare and target, such as "ABC". Return "" if any is unclear."""
        values = map(self._tree.calls[call_index].value_of, parameters)
        letters = "".join(self._judged.letters.get(value, "") for value in values)
        if len(letters) == len(parameters) == 2:
            source, target = letters[0], letters[1]  # The function works out the spare by itself.
            letters = source + CLASSIC.spare(source, target) + target
        return letters if len(set(letters)) == 3 else ""

    def _actions_of(self, call_index: int, parameters: tuple[str, ...]) -> list[_Action]:
        """Return the moves and the inner calls that a call makes, in the order of time."""
        own_pegs = self._pegs_of(call_index, parameters)

        def role_of(peg: str) -> int:
            return own_pegs.index(peg) if peg in own_pegs else UNKNOWN_ROLE

        actions = [
            _Action(moment.step, is_a_move=True, roles=tuple(map(role_of, route)), line=moment.line)
            for moment, route in self._moves_by_call[call_index]
        ]
        inner_calls = self._tree.inner_calls[call_index]
        for inner in inner_calls:
            call = self._tree.calls[inner]
            count = self._tree.disks_given_to(inner)
            roles = tuple(map(role_of, self._pegs_of(inner, parameters)))
            # Some students write the move as a third call, `hanoi(1, …)`, between the other two.
            is_a_move = len(inner_calls) == 3 and inner == inner_calls[1] and count == 1
            if is_a_move and roles:
                roles = (roles[SOURCE], roles[TARGET])
            actions.append(_Action(call.first_step, is_a_move, roles, call.caller.line, count))
        # A call begins before a move of the same step.
        return sorted(actions, key=lambda action: (action.step, action.is_a_move))

    def _mistake_in_call(
        self, call_index: int, actions: list[_Action], disks: int
    ) -> Finding | None:
        """Return what is wrong with a call that has to carry this many disks."""
        call = self._tree.calls[call_index]
        count = self._tree.disks_given_to(call_index)
        inner_calls = [action for action in actions if not action.is_a_move]
        for inner in inner_calls:
            if count is not None and inner.given_count != count - 1:
                return wrong_count_finding(inner.line, self._function.name)
        if not inner_calls or disks < 1:
            return self._mistake_in_base_case(call, actions, disks)
        if len(actions) > len(_RIGHT_ACTIONS):
            # With one disk, the base case has probably made its move and then failed to return.
            return base_case_finding(self._judged, self._code) if disks == 1 else None
        return self._mistake_of_not_printing(call_index, actions) or self._mistake_in_actions(
            call, actions
        )

    def _mistake_in_base_case(
        self, call: TracedCall, actions: list[_Action], disks: int
    ) -> Finding | None:
        """Check a call that makes no inner call, or that has no disk to carry.

        It is right if it makes one move for one disk, or no move for no disk.
        """
        moves = [action for action in actions if action.is_a_move]
        if disks == 1 and len(moves) == 1 and moves[0].roles != _RIGHT_MOVE:
            return self._wrong_action(Diagnosis.MOVE, moves[0])
        moves_too_much = len(moves) > max(disks, 0)
        has_returned = bool(call.end_step)
        leaves_disks_unmoved = disks > 1 or len(moves) < disks
        returns_too_soon = has_returned and leaves_disks_unmoved
        if not (moves_too_much or returns_too_soon):
            return None
        # A call that returned without doing anything took the base case, so that is at fault.
        early_return = early_return_finding(call, self._code) if actions else None
        return early_return or base_case_finding(self._judged, self._code)

    def _mistake_of_not_printing(self, call_index: int, actions: list[_Action]) -> Finding | None:
        """If no move was seen, point at the line between the two calls, where the move belongs."""
        if self._judged.report.moves:
            return None
        calls = [action for action in actions if not action.is_a_move]
        between = self._tree.recording.steps[calls[0].step : calls[-1].step]
        lines = {step.line for step in between if step.call == call_index}
        lines -= {action.line for action in actions}
        return Finding(None, min(lines), Message("Have it print each move.")) if lines else None

    def _mistake_in_actions(self, call: TracedCall, actions: list[_Action]) -> Finding | None:
        """Compare up to three actions with the textbook's three."""
        first_wrong = _place_of_first_wrong_action(actions)
        has_returned = bool(call.end_step)
        if has_returned and len(actions) < len(_RIGHT_ACTIONS):
            if first_wrong is not None:
                return general_finding(Diagnosis.MISSING_STEP, actions[first_wrong].line)
            early_return = early_return_finding(call, self._code)
            return early_return or general_finding(Diagnosis.MISSING_STEP, actions[-1].line)
        if first_wrong is None:
            return None
        action = actions[first_wrong]
        diagnosis = _DIAGNOSIS_OF_ACTION[first_wrong]
        should_be_a_move = diagnosis is Diagnosis.MOVE
        has_the_right_actions = sorted(each.roles for each in actions) == sorted(_RIGHT_ACTIONS)
        if has_the_right_actions or action.is_a_move != should_be_a_move:
            return general_finding(Diagnosis.ORDER, action.line)
        return self._wrong_action(diagnosis, action)

    def _wrong_action(self, diagnosis: Diagnosis, action: _Action) -> Finding:
        return wrong_step_finding(diagnosis, action.line, action.roles, self._peg_parameters)


def _place_of_first_wrong_action(actions: list[_Action]) -> int | None:
    for place, action in enumerate(actions):
        if action.roles != _RIGHT_ACTIONS[place]:
            return place
    return None
