"""Guesses which parameter of a student's function is the source peg, the spare and the target.

One student writes `hanoi(n, source, spare, target)`, another `hanoi(n, source, target, spare)`, and
a third `hanoi(n, a, b, c)`. So we try all six orders of the three parameters, and take the one with
which the program looks most nearly correct.
"""

from itertools import permutations
from typing import NamedTuple

from hanoi.checking import letters_for_peg_names
from hanoi.marking.call_actions import TEXTBOOK_ROLES, CallReader, moves_by_call_in
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.task import Task
from hanoi.stepping.call_tree import RecursiveFunction
from hanoi.stepping.parameter_roles import TARGET_NAME


class _Plausibility(NamedTuple):
    """How right the program looks with one guess. Earlier fields count for more than later ones."""

    function_is_correct: bool
    tower_starts_on_peg_a: bool
    tower_ends_on_the_goal: bool
    correct_action_count: int  # The textbook's function has three: a call, a move and a call.
    target_has_a_usual_name: bool  # Examples are `target` and `dest`.
    position_of_target: int  # The target is usually the last parameter.


def reader_for(
    run: JudgedRun, function: RecursiveFunction, outermost: int, task: Task
) -> CallReader:
    """Return a reader of the run's calls that uses the best guess.

    `outermost` is the index of the call that starts the recursion.
    """
    peg_parameters = function.pegs
    moves_by_call = moves_by_call_in(run)
    if len(peg_parameters) == 2:  # These can only be the source and the target.
        return CallReader(run, peg_parameters, moves_by_call)
    # Each order is a guess at (source, spare, target).
    guesses = [CallReader(run, order, moves_by_call) for order in permutations(peg_parameters)]
    return max(guesses, key=lambda guess: _plausibility_of(guess, function, outermost, task))


def _plausibility_of(
    guess: CallReader, function: RecursiveFunction, outermost: int, task: Task
) -> _Plausibility:
    pegs = guess.pegs_of(outermost)
    roles_of_actions = [action.roles for action in guess.actions_of(outermost)]
    _, _, target_parameter = guess.peg_parameters
    return _Plausibility(
        function_is_correct=roles_of_actions == TEXTBOOK_ROLES,
        tower_starts_on_peg_a=pegs is not None and pegs.source == "A",
        tower_ends_on_the_goal=(
            pegs is not None
            and _can_tell_b_from_c(guess.run, task)
            and task.may_end_on(pegs.target)
        ),
        correct_action_count=sum(roles in TEXTBOOK_ROLES for roles in roles_of_actions),
        target_has_a_usual_name=bool(TARGET_NAME.search(target_parameter)),
        position_of_target=function.parameters.index(target_parameter),
    )


def _can_tell_b_from_c(run: JudgedRun, task: Task) -> bool:
    """We can for "left, middle, right", but not for "red, green, blue", unless the teacher says."""
    names_in_the_run = list(run.letter_by_peg_name)
    have_a_usual_order = bool(letters_for_peg_names(names_in_the_run))
    teacher_gave_the_order = bool(task.parser.peg_names)
    return have_a_usual_order or teacher_gave_the_order
