"""Compares each recorded call of a student's function with the textbook's, from the outside in.

The textbook function takes three actions: a call from the source to the spare, a move from the
source to the target, and a call from the spare to the target. The first call that does anything
else shows the slip.
"""

from collections import defaultdict
from itertools import islice, permutations
from typing import NamedTuple

from hanoi.checking import ADVICE, Diagnosis, letters_of
from hanoi.core.message import Message
from hanoi.core.rules import CLASSIC
from hanoi.marking.findings import (
    SOURCE,
    SPARE,
    TARGET,
    Finding,
    base_case_finding,
    early_return_finding,
    wrong_count_finding,
    wrong_peg_finding,
    wrong_step_finding,
)
from hanoi.marking.judge import JudgedRun
from hanoi.marking.task import Task
from hanoi.stepping.call_tree import TARGET_NAME, RecursiveFunction
from hanoi.stepping.recording import TracedCall

# A call has the roles of its source, spare and target here, and a move its source and target.
_RIGHT_MOVE = (SOURCE, TARGET)
_RIGHT_ACTIONS = [(SOURCE, TARGET, SPARE), _RIGHT_MOVE, (SPARE, SOURCE, TARGET)]
_DIAGNOSIS_OF_ACTION = (Diagnosis.FIRST_CALL, Diagnosis.MOVE, Diagnosis.SECOND_CALL)
_MOST_CALLS_COMPARED = 300


class _MoveOrCall(NamedTuple):
    """A move or an inner call that one call makes."""

    step: int
    is_a_move: bool
    roles: tuple[int, ...]  # Its pegs have these roles in the call that makes it; -1 is unknown.
    line: int
    disks: int | None = None  # An inner call is given this number of disks.


def compare_calls(judged: JudgedRun, code: str, task: Task) -> Finding | None:
    """Return the first slip, or None if there is none or the calls cannot be compared."""
    function, outermost, moments = judged.move_format.function, judged.outermost, judged.moments
    if not (function and function.counter and function.pegs) or outermost is None:
        return None
    are_its_moves = not judged.report.moves or any(map(judged.tree.moment_in_function, moments[:1]))
    # An imported function has no steps, and without them the order of its actions is not known.
    has_steps = any(step.call == outermost for step in judged.run.recording.steps)
    if not (are_its_moves and has_steps and judged.report.puzzle and len(judged.letters) > 1):
        return None
    return _Comparison(judged, function, outermost, code, task).first_slip()


class _Comparison:
    def __init__(
        self, judged: JudgedRun, function: RecursiveFunction, outermost: int, code: str, task: Task
    ) -> None:
        self._judged = judged
        self._tree = judged.tree
        self._function = function
        self._outermost = outermost
        self._code = code
        self._task = task
        self._moves_by_call = defaultdict(list)
        for moment, route in zip(judged.moments, judged.report.routes(), strict=False):
            if in_function := self._tree.moment_in_function(moment):
                self._moves_by_call[in_function.call].append((in_function, route))
        self._parameters = function.pegs  # They are in the order of source, spare and target.
        if len(function.pegs) == 3:
            self._parameters = min(permutations(function.pegs), key=self._unlikelihood)

    def first_slip(self) -> Finding | None:
        pegs = self._pegs_of(self._outermost, self._parameters)
        if not pegs:
            return None
        waiting = [(self._outermost, self._judged.size or 0)]  # It grows while we go through it.
        for index, disks in islice(waiting, _MOST_CALLS_COMPARED):
            actions = self._actions_of(index, self._parameters)
            if finding := self._slip_in_call(index, actions, disks):
                return finding
            steps_of_calls = {action.step for action in actions if not action.is_a_move}
            for inner in self._tree.inner_calls[index]:
                if self._tree.calls[inner].first_step in steps_of_calls:
                    waiting.append((inner, disks - 1))
        # The function is right, so only the pegs that it was first given can be wrong.
        is_right_route = pegs[SOURCE] == "A" and self._task.goal in (None, pegs[TARGET])
        if is_right_route or self._judged.size == 1:
            return None
        return wrong_peg_finding(self._tree.calls[self._outermost].caller.line, self._parameters)

    def _unlikelihood(self, parameters: tuple[str, ...]) -> tuple[object, ...]:
        """Rank one order of the parameters as source, spare and target. The lowest is chosen.

        An order that makes the function right wins. After that, the task tells which is which.
        """
        pegs = self._pegs_of(self._outermost, parameters) or "???"
        roles = [action.roles for action in self._actions_of(self._outermost, parameters)]
        are_names_known = letters_of(list(self._judged.letters)) or self._task.grammar.peg_names
        misses_the_goal = bool(are_names_known) and self._task.goal not in (None, pegs[TARGET])
        return (
            roles != _RIGHT_ACTIONS,
            pegs[SOURCE] != "A",
            misses_the_goal,
            sum(action not in _RIGHT_ACTIONS for action in roles),
            not TARGET_NAME.search(parameters[TARGET]),
            -self._function.parameters.index(parameters[TARGET]),
        )

    def _pegs_of(self, index: int, parameters: tuple[str, ...]) -> str:
        """Return the letters of a call's source, spare and target, or "" unless they all differ."""
        values = map(self._tree.calls[index].value_of, parameters)
        letters = "".join(self._judged.letters.get(value, "") for value in values)
        if len(letters) == len(parameters) == 2:
            letters = letters[0] + CLASSIC.spare(*letters) + letters[1]
        return letters if len(set(letters)) == 3 else ""

    def _actions_of(self, index: int, parameters: tuple[str, ...]) -> list[_MoveOrCall]:
        """Return the moves and the inner calls that a call makes, in the order of time."""
        role_of = self._pegs_of(index, parameters).find
        actions = [
            _MoveOrCall(moment.step, True, tuple(map(role_of, route)), moment.line)
            for moment, route in self._moves_by_call[index]
        ]
        inner_calls = self._tree.inner_calls[index]
        for inner in inner_calls:
            call, count = self._tree.calls[inner], self._tree.count_of(inner)
            roles = tuple(map(role_of, self._pegs_of(inner, parameters)))
            # Of three calls, a middle one for a single disk is a way to move that disk.
            is_a_move = len(inner_calls) == 3 and inner == inner_calls[1] and count == 1
            if is_a_move and roles:
                roles = (roles[SOURCE], roles[TARGET])
            actions.append(_MoveOrCall(call.first_step, is_a_move, roles, call.caller.line, count))
        # A call begins before a move of the same step.
        return sorted(actions, key=lambda action: (action.step, action.is_a_move))

    def _slip_in_call(self, index: int, actions: list[_MoveOrCall], disks: int) -> Finding | None:
        """Return what is wrong with a call that has to carry this many disks."""
        call, count = self._tree.calls[index], self._tree.count_of(index)
        inner_calls = [action for action in actions if not action.is_a_move]
        for inner in inner_calls:
            if count is not None and inner.disks != count - 1:
                return wrong_count_finding(inner.line, self._function.name)
        if not inner_calls or disks < 1:
            return self._slip_in_base_case(call, actions, disks)
        if len(actions) > len(_RIGHT_ACTIONS):
            return base_case_finding(self._judged, self._code) if disks == 1 else None
        return self._unseen_move(index, actions) or self._slip_in_actions(call, actions)

    def _slip_in_base_case(
        self, call: TracedCall, actions: list[_MoveOrCall], disks: int
    ) -> Finding | None:
        moves = [action for action in actions if action.is_a_move]
        if len(moves) == disks == 1 and moves[0].roles != _RIGHT_MOVE:
            return self._wrong_action(Diagnosis.MOVE, moves[0])
        moves_too_much = len(moves) > max(disks, 0)
        returns_too_soon = call.end_step and (disks > 1 or len(moves) < disks)
        if not (moves_too_much or returns_too_soon):
            return None
        early_return = early_return_finding(call, self._code) if actions else None
        return early_return or base_case_finding(self._judged, self._code)

    def _unseen_move(self, index: int, actions: list[_MoveOrCall]) -> Finding | None:
        """In a run without moves, point at a line between the calls, which may be meant as one."""
        if self._judged.report.moves:
            return None
        calls = [action for action in actions if not action.is_a_move]
        between = self._tree.recording.steps[calls[0].step : calls[-1].step]
        lines = {step.line for step in between if step.call == index}
        lines -= {action.line for action in actions}
        return Finding(None, min(lines), Message("Have it print each move.")) if lines else None

    def _slip_in_actions(self, call: TracedCall, actions: list[_MoveOrCall]) -> Finding | None:
        """Compare up to three actions with the textbook's three."""
        wrong = [i for i, action in enumerate(actions) if action.roles != _RIGHT_ACTIONS[i]]
        if call.end_step and len(actions) < len(_RIGHT_ACTIONS):
            if not wrong and (early_return := early_return_finding(call, self._code)):
                return early_return
            line = actions[wrong[0]].line if wrong else actions[-1].line
            return Finding(Diagnosis.MISSING_STEP, line, ADVICE[Diagnosis.MISSING_STEP])
        if not wrong:
            return None
        action, diagnosis = actions[wrong[0]], _DIAGNOSIS_OF_ACTION[wrong[0]]
        has_the_right_actions = sorted(a.roles for a in actions) == sorted(_RIGHT_ACTIONS)
        is_of_the_wrong_kind = action.is_a_move != (diagnosis is Diagnosis.MOVE)
        if has_the_right_actions or is_of_the_wrong_kind:
            return Finding(Diagnosis.ORDER, action.line, ADVICE[Diagnosis.ORDER])
        return self._wrong_action(diagnosis, action)

    def _wrong_action(self, diagnosis: Diagnosis, action: _MoveOrCall) -> Finding:
        return wrong_step_finding(diagnosis, action.line, action.roles, self._parameters)
