"""Tests the code that a player has typed on each case of the level's exercise.

A case is one call of the player's function, such as hanoi(2, "A", "B", "C"). The code runs in a
child process, which reports each call of move() as a request. A failed case gets a remark that says
what went wrong and asks a leading question, without giving away the answer. For example:

    Line 2: Disk 2 cannot land on B: disk 1 is in the way.
    Where can disk 2 go now?

A request's `line` is the line with move() in it. Its `outer_line` is the line of the outermost call
that was running then, such as the line `two(source, target, spare)` in three().
"""

import re
from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, takewhile
from threading import Event
from typing import NamedTuple

from hanoi.core import IllegalMove, Move, Puzzle, solve
from hanoi.core.board import apply_move, checked_moves
from hanoi.core.message import Message, Plural, printable
from hanoi.core.puzzle import is_tower
from hanoi.editing.remark import Remark
from hanoi.journey.replay import MoveFault, ReplayedMoves, replay
from hanoi.journey.writing.code_structure import (
    always_counts_down,
    count_calls,
    lacks_a_test,
    last_line_of,
    line_after_a_return,
    line_of_def,
    line_of_empty_return,
)
from hanoi.journey.writing.errors import EMPTY_RETURN, at_line, remark_on_error
from hanoi.journey.writing.exercise import Case, Exercise
from hanoi.running.level_code import (
    TIME_IS_UP,
    LevelCall,
    LevelJob,
    run_level_code,
    trace_level_code,
)
from hanoi.stepping.recording import CaseResult, MoveRequest, Recording

_PEG_OF_REPR = {repr(peg): peg for peg in "ABC"}  # A request gives its arguments as their reprs.
_FEWEST_DISKS_THAT_TAKE_LONG = 15  # With fewer disks, running out of time means an endless loop.
_BASE_CASE_LESSON = Remark(
    Message("It never stops: 1 disk, 0, −1, −2… But with 0 disks there is nothing to do."),
    Message("Type this under the def line. == asks “is it equal?”, and return ends the call."),
    None,
    code="if n == 0:\n    return",
)


class CaseOutcome(NamedTuple):
    """Records what the code did on one case."""

    case: Case
    failure: Remark | None = None
    moves: Sequence[Move] = ()
    lines: Sequence[int] = ()  # For each move, this has the number of the line that made it.
    refused_move: Move | None = None  # This is the move that broke the rules, if one did.
    value: str = ""  # This is the repr of what the function returned.
    has_raised: bool = False  # The failure is an exception, and not a wrong or missing move.
    # If this is not 0, `failure` tells the player what to type. The editor is then to open a new
    # line under the line with this number, and to put the caret there.
    new_line_under: int = 0

    @property
    def puzzle(self) -> Puzzle:
        return self.case.puzzle


def try_code(code: str, exercise: Exercise, cancel: Event) -> tuple[list[CaseOutcome], str]:
    """Return the outcome of each case, and what the code printed. Raises CannotRun or Cancelled.

    The outcomes end with the first case in which the code raised an exception.
    """
    results, printed = _run_cases(code, exercise, cancel)
    outcomes: list[CaseOutcome] = []
    sizes_passed: set[int] = set()
    # A function that is given its pegs as parameters should not need a letter such as "A".
    may_have_fixed_pegs = "source" in exercise.parameters and _names_a_peg(code)
    for case, result in zip(exercise.cases, results, strict=False):
        if exercise.only_counts:
            failure = _count_failure(code, exercise, case.disks, result)
            has_raised = result.error is not None
            outcome = CaseOutcome(case, failure, value=result.value, has_raised=has_raised)
        else:
            outcome = _judge_moves(code, exercise, case, result)
        if outcome.failure is None:
            sizes_passed.add(case.disks)
        elif case.disks in sizes_passed and may_have_fixed_pegs and not outcome.has_raised:
            # It passed with other pegs and Python reported no error, so a peg may be hard-coded.
            outcome = outcome._replace(failure=_ask_about_peg_names(outcome.failure, case))
        outcomes.append(outcome)
    return outcomes, printed


def trace_case(code: str, exercise: Exercise, case: Case, cancel: Event) -> Recording:
    """Run one case under the tracer. Raises CannotRun or Cancelled.

    The recording's `requests` have the moment of each call of move(), and `is_too_deep` says that
    the calls never stopped. If the code could not be loaded, the recording has no steps.
    """
    return trace_level_code(code, _job_for(exercise, [case]), cancel)


def _job_for(exercise: Exercise, cases: Sequence[Case]) -> LevelJob:
    """Return the calls that the child process is to make, one for each case.

    A case for the third star is an optional challenge. It is "quick": it has a short time limit.
    """
    calls = [
        LevelCall(exercise.arguments_of(case), case.puzzle.start, is_quick=case.is_for_third_star)
        for case in cases
    ]
    return LevelJob(exercise.function, exercise.given, calls if exercise.function else [])


def _run_cases(code: str, exercise: Exercise, cancel: Event) -> tuple[list[CaseResult], str]:
    """Run the code, and return the result of each case and what was printed."""
    run = run_level_code(code, _job_for(exercise, exercise.cases), cancel)
    if not exercise.function:  # The top-level code makes the moves, so loading it is the only case.
        return [run.loading], run.printed
    if run.loading.error:  # The error fails the first case. Moves made while loading do not count.
        return [run.loading._replace(requests=[])], run.printed
    return run.cases, run.printed


def _names_a_peg(code: str) -> bool:
    """Return whether the code has a peg's letter in quotes."""
    return bool(re.search(r"""["'][ABC]["']""", code))


def _ask_about_peg_names(failure: Remark, case: Case) -> Remark:
    question = Message(
        "Now source is {source} and target is {target}. Does every move use the names?",
        source=case.pegs[0],
        target=case.pegs[-1],
    )
    return failure._replace(advice=question)


# Exercises in which the code moves disks


def _judge_moves(code: str, exercise: Exercise, case: Case, result: CaseResult) -> CaseOutcome:
    """Replay the requested moves, and report what went wrong.

    If several things did, the first of these is reported: a missing base case, a wrong move, an
    unknown peg, an exception, or missing moves. A move is wrong if it breaks the rules (it is
    "refused") or is legal but not on the shortest way to the goal (it is "wasteful").
    """
    function = exercise.function
    requests = result.requests
    valid_requests = list(takewhile(_names_two_pegs, requests))
    replayed = replay(case.puzzle, map(_route_of, valid_requests))
    lines = [request.line for request in requests[: len(replayed.moves)]]
    outcome = CaseOutcome(case, None, replayed.moves, lines)

    has_a_wrong_move = replayed.fault in (MoveFault.IMPOSSIBLE, MoveFault.WASTEFUL)
    never_stops = result.error is not None and result.error.kind == "RecursionError"
    if never_stops and exercise.teaches_base_case and _lacks_only_a_base_case(code, function):
        line = line_of_def(code, function)
        lesson = _BASE_CASE_LESSON._replace(line=line)
        return outcome._replace(failure=lesson, has_raised=True, new_line_under=line)
    # An endless recursion makes wrong moves too, but then the recursion is what has to be mended.
    if has_a_wrong_move and not never_stops:
        if replayed.fault is MoveFault.WASTEFUL:
            wasteful_index = len(replayed.moves) - 1
            if misplaced_tower := _misplaced_tower_outcome(case, valid_requests, wasteful_index):
                return misplaced_tower
        failure = _wrong_move_failure(requests, replayed)
        return outcome._replace(failure=failure, refused_move=replayed.refused_move)
    if len(valid_requests) < len(requests):
        return outcome._replace(
            failure=_unknown_peg_failure(requests[len(valid_requests)], exercise)
        )
    if result.error:
        failure = remark_on_error(result.error, code, exercise)
        return outcome._replace(failure=failure, has_raised=True)
    if replayed.message:
        question, line = _question_on_missing_moves(code, function, case.disks, requests)
        return outcome._replace(failure=Remark(replayed.message, question, line))
    return outcome


def _lacks_only_a_base_case(code: str, function: str) -> bool:
    """Return whether the function calls itself with fewer disks, but never tests their number."""
    return always_counts_down(code, function) and lacks_a_test(code, function)


def _misplaced_tower_outcome(
    case: Case, requests: list[MoveRequest], wasteful: int
) -> CaseOutcome | None:
    """Return a failure if the move at index `wasteful` begins to take a tower to the wrong peg.

    The outcome has all the moves of the call that carries the tower, because seeing where the
    tower lands tells the player more than seeing one move.
    """
    line = requests[wasteful].outer_line
    if requests[wasteful].line == line:  # The line calls move() itself.
        return None
    rest_of_call = takewhile(lambda request: request.outer_line == line, requests[wasteful:])
    played = [*requests[:wasteful], *rest_of_call]
    try:
        moves = list(checked_moves(case.puzzle.start, map(_route_of, played), case.puzzle.rules))
    except IllegalMove:
        return None
    largest_moved = max(move.disk for move in moves[wasteful:])
    # A position has each disk's peg, smallest disk first. In "BBA", disks 1 and 2 stand on B.
    position = reduce(apply_move, moves, case.puzzle.start)
    pegs_of_small_disks = position[:largest_moved]
    has_built_a_tower = largest_moved > 1 and is_tower(pegs_of_small_disks)
    positions_in_solution = accumulate(solve(case.puzzle), apply_move, initial=case.puzzle.start)
    if not has_built_a_tower or position in positions_in_solution:
        return None
    sentence = Message("This call put the small tower on {peg}.", peg=position[0])
    question = Message("The last name in the brackets says where it goes. Where should it go?")
    failure = Remark(at_line(line, sentence), question, line)
    return CaseOutcome(case, failure, moves, [request.line for request in played])


def _route_of(request: MoveRequest) -> tuple[str, str]:
    return _PEG_OF_REPR[request.source], _PEG_OF_REPR[request.target]


def _names_two_pegs(request: MoveRequest) -> bool:
    return request.source in _PEG_OF_REPR and request.target in _PEG_OF_REPR


def _wrong_move_failure(requests: list[MoveRequest], replayed: ReplayedMoves) -> Remark:
    assert replayed.message
    refused = replayed.refused_move
    if refused is None:  # The move was wasteful, and so it is the last one that was made.
        line = requests[len(replayed.moves) - 1].outer_line
        question = Message("Where should that disk have gone?")
    else:
        line = requests[len(replayed.moves)].outer_line
        if refused.disk:  # The disk is 0 if the source peg was empty.
            question = Message("Where can disk {disk} go now?", disk=refused.disk)
        else:
            question = _question_on_empty_peg(requests, replayed.moves, line)
    return Remark(at_line(line, replayed.message), question, line)


def _question_on_empty_peg(
    requests: list[MoveRequest], moves: list[Move], wrong_line: int
) -> Message:
    """Return a question for a move from an empty peg.

    The player expected the small tower there, so ask about the earlier line that last moved disk 1.
    """
    for request, move in reversed(list(zip(requests, moves, strict=False))):
        line = request.outer_line
        if move.disk == 1 and line != wrong_line:
            return Message("Where did line {line:d} leave its disks?", line=line)
    return Message("Where do the disks stand now?")


def _unknown_peg_failure(request: MoveRequest, exercise: Exercise) -> Remark:
    value = request.target if request.source in _PEG_OF_REPR else request.source
    word = value.strip("'")
    sentence = Message("There is no peg {name}.", name=printable(value))
    # This finds the name in a repr such as "<function two at 0x7f>" or "<class 'int'>".
    if function := re.match(r"<(?:built-in function|function|class) '?([\w.<>]*\w)", value):
        sentence = Message("{name} is a function, not a peg.", name=function[1])
    peg_names = [name for name in exercise.parameters if name != "n"]
    if word in peg_names:
        advice = Message("In quotes, {name} is only a word. What is it without them?", name=word)
    elif not word.isascii():  # The Cyrillic А, for one, looks just like the Latin A.
        advice = Message("Type the peg's letter with the English keyboard.")
    elif peg_names:
        advice = Message("move() needs two pegs, such as {names}.", names=", ".join(peg_names))
    else:
        advice = Message('The pegs are "A", "B" and "C". Which one did you mean?')
    return Remark(at_line(request.line, sentence), advice, request.line)


def _question_on_missing_moves(
    code: str, function: str, disks: int, requests: list[MoveRequest]
) -> tuple[Message, int]:
    """Return a question for code that stopped before the goal, and the line to look at."""
    if line := line_after_a_return(code):
        return Message("Can line {line:d} ever run, after the return above it?", line=line), line
    if requests:
        line = requests[-1].outer_line
        return Message("What has to happen after line {line:d}?", line=line), line
    line = line_of_def(code, function)
    last_function = code.rpartition("def ")[2]
    if "move(" not in last_function:
        return Message("Only move() moves a disk. Which line should call it here?"), line
    question = Plural(
        "Follow it with {n} disk. Does it ever get to move()?",
        "Follow it with {n} disks. Does it ever get to move()?",
        n=disks,
    )
    return question, line


# The exercise in which the code counts moves


def _count_failure(code: str, exercise: Exercise, disks: int, result: CaseResult) -> Remark | None:
    """Return what is wrong with the count that the function returned, or None if it is right."""
    function = exercise.function
    if result.error:
        ran_out = result.error.kind in (TIME_IS_UP, "MemoryError")
        if ran_out and disks >= _FEWEST_DISKS_THAT_TAKE_LONG:
            return _too_slow_failure(code, function)
        return remark_on_error(result.error, code, exercise)
    if result.value == "None":
        if line := line_of_empty_return(code, function):
            return Remark(at_line(line, EMPTY_RETURN), None, line)
        headline = Message("count({n}) gives nothing back.", n=disks)
        line = last_line_of(code, function) or line_of_def(code, function)
        return Remark(headline, Message("Is a return missing?"), line)
    right_count = 2**disks - 1
    if result.value.removesuffix(".0") == str(right_count):
        return None
    headline = Plural(
        "count({n}) gives {value}, but {n} disk takes {right}.",
        "count({n}) gives {value}, but {n} disks take {right}.",
        n=disks,
        value=printable(result.value),
        right=right_count,
    )
    question = _question_on_wrong_count(code, result.value)
    return Remark(headline, question, line_of_def(code, function))


def _too_slow_failure(code: str, function: str) -> Remark:
    headline = Message("The numbers are right, but with 64 disks it would outlast a lifetime.")
    if count_calls(code, function, inside=function) > 1:
        question = Message("It calls itself twice. What do the two calls have in common?")
    else:
        question = Message("Can you get the number without counting every move?")
    return Remark(headline, question, line_of_def(code, function))


def _question_on_wrong_count(code: str, value: str) -> Message:
    if "^" in code:
        return Message("In Python, a power is written with **. Did you mean that by ^?")
    if "e+" in value:  # The value is a large float, such as 1.8e+19.
        return Message("Numbers with a point are rounded. Can you keep to whole numbers?")
    return Message("Which three steps move a tower, and how many moves does each take?")
