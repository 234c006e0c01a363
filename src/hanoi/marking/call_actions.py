"""Describes what each recorded call of a student's function did, in terms of the roles of its pegs.

Suppose that the call `hanoi(2, "A", "B", "C")` has A as its source, B as its spare and C as its
target. If the function is right, that call takes these three actions:

    it calls hanoi(1, "A", "C", "B")    A, C and B are its own (SOURCE, TARGET, SPARE)
    it prints "A -> C"                  A and C are its own (SOURCE, TARGET)
    it calls hanoi(1, "B", "A", "C")    B, A and C are its own (SPARE, SOURCE, TARGET)

In a correct function these roles are the same for every call, whatever its pegs are.
`compare_calls.py` finds a mistake by looking for an action with other roles.

`reader_for` guesses which parameter has which role, and returns a `CallReader` that lists actions.
"""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple

from hanoi.checking import letters_for_peg_names
from hanoi.core.rules import CLASSIC
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.task import Task
from hanoi.stepping.call_tree import RecursiveFunction
from hanoi.stepping.parameter_roles import TARGET_NAME


class Role(Enum):
    SOURCE = auto()
    SPARE = auto()
    TARGET = auto()


MOVE_ROLES = (Role.SOURCE, Role.TARGET)
TEXTBOOK_ROLES = [
    (Role.SOURCE, Role.TARGET, Role.SPARE),
    MOVE_ROLES,
    (Role.SPARE, Role.SOURCE, Role.TARGET),
]


class Pegs(NamedTuple):
    """The letters of the pegs that one call was given."""

    source: str
    spare: str
    target: str


class Action(NamedTuple):
    """A move, or a recursive call, that one call makes."""

    step: int  # This many lines of the program had run before, so it orders the actions in time.
    line: int
    roles: tuple[Role, ...]  # This is () if we could not recognise the pegs.
    inner_call: int | None = None  # A recursive call has this index. A move has None.

    @property
    def is_a_move(self) -> bool:
        return self.inner_call is None


class _Move(NamedTuple):
    step: int
    line: int
    pegs: tuple[str, ...]  # This is like ("A", "C").


@dataclass(frozen=True)
class CallReader:
    """Reads the calls of one run. A call is identified by its index in `run.tree.calls`."""

    run: JudgedRun
    # These are the function's names for source, spare and target, or for source and target only.
    peg_parameters: tuple[str, ...]
    moves_by_call: defaultdict[int, list[_Move]]

    def pegs_of(self, call_index: int) -> Pegs | None:
        """Return a call's pegs, or None unless its arguments are different pegs that we know."""
        call = self.run.tree.calls[call_index]
        peg_names = [call.value_of(parameter) for parameter in self.peg_parameters]
        letters = [self.run.letter_by_peg_name.get(name, "") for name in peg_names]
        if "" in letters or len(set(letters)) < len(letters):
            return None
        if len(letters) == 2:  # The function works out the spare by itself.
            source, target = letters
            return Pegs(source, CLASSIC.spare(source, target), target)
        return Pegs(*letters)

    def actions_of(self, call_index: int) -> list[Action]:
        """Return the moves and the recursive calls that a call makes, in the order of time."""
        tree = self.run.tree
        own_pegs = self.pegs_of(call_index)
        actions = []
        inner_calls = tree.inner_calls[call_index]
        for inner in inner_calls:
            step, line = tree.calls[inner].first_step, tree.calls[inner].called_at.line
            roles = _roles_of(self.pegs_of(inner), own_pegs)
            # Some students write the move as a third call, `hanoi(1, …)`, between the other two.
            is_middle_call = len(inner_calls) == 3 and inner == inner_calls[1]
            if is_middle_call and tree.disks_given_to(inner) == 1:
                actions.append(Action(step, line, (roles[0], roles[-1]) if roles else ()))
            else:
                actions.append(Action(step, line, roles, inner))
        for move in self.moves_by_call[call_index]:
            actions.append(Action(move.step, move.line, _roles_of(move.pegs, own_pegs)))
        # If a call and a move have the same step, the call stays first, since it was added first.
        return sorted(actions, key=lambda action: action.step)


def _roles_of(pegs: tuple[str, ...] | None, callers_pegs: Pegs | None) -> tuple[Role, ...]:
    if not (pegs and callers_pegs and set(pegs) <= set(callers_pegs)):
        return ()
    role_of_peg = dict(zip(callers_pegs, Role, strict=True))
    return tuple(role_of_peg[peg] for peg in pegs)


def reader_for(
    run: JudgedRun, function: RecursiveFunction, outermost: int, task: Task
) -> CallReader:
    """Guess which parameter has which role. `outermost` is the call that starts the recursion.

    Two peg parameters are taken to be the source and the target. With three, one student writes
    `hanoi(n, source, spare, target)`, and another `hanoi(n, source, target, spare)`. So each order
    of the three is a guess, and we take the guess by which the program looks most nearly correct.
    """
    moves_by_call = _moves_by_call(run)
    if len(function.pegs) == 2:
        return CallReader(run, function.pegs, moves_by_call)
    guesses = [CallReader(run, order, moves_by_call) for order in permutations(function.pegs)]
    return max(guesses, key=lambda guess: _plausibility_of(guess, function, outermost, task))


def _moves_by_call(run: JudgedRun) -> defaultdict[int, list[_Move]]:
    """Group the moves by call. A move that a helper prints belongs to the helper's caller."""
    moves_by_call = defaultdict(list)
    for trace_point, pegs in zip(run.trace_points, run.report.routes(), strict=False):
        # This has the step, the call and the line of the recursive function that made the move.
        if origin := run.tree.point_in_function(trace_point):
            moves_by_call[origin.call].append(_Move(origin.step, origin.line, pegs))
    return moves_by_call


def _plausibility_of(
    guess: CallReader, function: RecursiveFunction, outermost: int, task: Task
) -> tuple[int, ...]:
    """Return a sort key of what would be true if the guess were right, weightiest fact first."""
    pegs = guess.pegs_of(outermost)
    roles_of_actions = [action.roles for action in guess.actions_of(outermost)]
    # We can tell which peg is the goal only if the pegs have usual names, or the teacher's names.
    peg_names = list(guess.run.letter_by_peg_name)
    is_goal_known = bool(letters_for_peg_names(peg_names) or task.parser.peg_names)
    target_parameter = guess.peg_parameters[-1]

    function_is_correct = roles_of_actions == TEXTBOOK_ROLES
    tower_starts_on_peg_a = pegs is not None and pegs.source == "A"
    tower_ends_on_the_goal = is_goal_known and pegs is not None and task.may_end_on(pegs.target)
    correct_action_count = sum(roles in TEXTBOOK_ROLES for roles in roles_of_actions)
    target_has_a_usual_name = bool(TARGET_NAME.search(target_parameter))
    return (
        function_is_correct,
        tower_starts_on_peg_a,
        tower_ends_on_the_goal,
        correct_action_count,
        target_has_a_usual_name,
        function.parameters.index(target_parameter),  # The target is usually declared last.
    )
