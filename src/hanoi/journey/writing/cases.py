"""Tests the code that a player has typed on each case of the level's exercise.

A case is one call of the player's function, such as hanoi(2, "A", "B", "C"). The code runs in a
child process, which reports each call of move() as a request. A failed case gets a remark that says
what went wrong and asks a leading question, without giving away the answer. For example:

    Line 2: Disk 2 cannot land on B: disk 1 is in the way.
    Where can disk 2 go now?
"""

from collections.abc import Sequence
from itertools import takewhile
from threading import Event
from typing import NamedTuple

from hanoi.core import Move, Puzzle
from hanoi.core.message import Message, Plural, quoted
from hanoi.editing.remark import Remark
from hanoi.journey.replay import MoveFault, ReplayedMoves, replay
from hanoi.journey.writing.code_structure import (
    count_recursive_calls,
    last_line_of,
    line_after_a_return,
    line_of_def,
)
from hanoi.journey.writing.errors import explain
from hanoi.journey.writing.exercise import Case, Exercise
from hanoi.running.level_code import TIME_IS_UP, run_level_code
from hanoi.stepping.recording import CaseResult, MoveRequest, RaisedError

_PEG_OF_REPR = {repr(peg): peg for peg in "ABC"}  # A request gives its arguments as their reprs.
_FEWEST_DISKS_THAT_TAKE_LONG = 15  # With fewer disks, running out of time means an endless loop.
_LONGEST_ERROR_TEXT = 160


class CaseOutcome(NamedTuple):
    """Records what the code did on one case."""

    case: Case
    failure: Remark | None = None
    moves: Sequence[Move] = ()
    lines: Sequence[int] = ()  # For each move, this has the number of the line that made it.
    refused_move: Move | None = None  # This is the move that broke the rules, if one did.
    value: str = ""  # This is the repr of what the function returned.

    @property
    def puzzle(self) -> Puzzle:
        return _puzzle_of(self.case)


def try_code(code: str, exercise: Exercise, cancel: Event) -> tuple[list[CaseOutcome], str]:
    """Return the outcome of each case, and what the code printed. Raises CannotRun or Cancelled.

    The outcomes end with the first case in which the code raised an exception.
    """
    results, printed = _run_cases(code, exercise, cancel)
    outcomes: list[CaseOutcome] = []
    sizes_passed: set[int] = set()
    for case, result in zip(exercise.cases, results, strict=False):
        if exercise.only_counts:
            failure = _count_failure(code, exercise.function, case.disks, result)
            outcome = CaseOutcome(case, failure, value=result.value)
        else:
            outcome = _judge_moves(code, exercise.function, case, result)
        if outcome.failure is None:
            sizes_passed.add(case.disks)
        elif case.disks in sizes_passed and not outcome.failure.code:
            # It passed with other pegs and Python reported no error, so a peg may be hard-coded.
            outcome = outcome._replace(failure=_ask_about_peg_names(outcome.failure, case))
        outcomes.append(outcome)
    return outcomes, printed


def _run_cases(code: str, exercise: Exercise, cancel: Event) -> tuple[list[CaseResult], str]:
    """Run the code, and return the result of each case and what was printed."""
    if not exercise.function:  # The top-level code makes the moves, so loading it is the only case.
        run = run_level_code(code, "", [], cancel)
        return [run.loading], run.printed
    calls = [exercise.arguments_of(case) for case in exercise.cases]
    run = run_level_code(code, exercise.function, calls, cancel)
    if run.loading.error:
        return [run.loading._replace(requests=[])], run.printed
    return run.cases, run.printed


def _puzzle_of(case: Case) -> Puzzle:
    if not case.pegs:  # A case that only counts has no moves to show, so one disk will do.
        return Puzzle("A", "C")
    source = case.pegs[0]
    target = case.pegs[-1]
    return Puzzle(source * case.disks, target * case.disks)


def _ask_about_peg_names(failure: Remark, case: Case) -> Remark:
    question = Message(
        "Now source is {source} and target is {target}. Does every move use the names?",
        source=case.pegs[0],
        target=case.pegs[-1],
    )
    return failure._replace(advice=question)


def _error_failure(error: RaisedError, code: str, function: str) -> Remark:
    sentence, line = explain(error, code, function)
    headline = _at_line(line, sentence) if line else sentence
    if not error.message:
        return Remark(headline, None, line)
    error_text = f"{error.kind}: {quoted(error.message, _LONGEST_ERROR_TEXT)}"
    return Remark(headline, None, line, code=error_text)


def _at_line(line: int, sentence: Message) -> Message:
    return Message("Line {line:d}: {what}", line=line, what=sentence)


# Exercises in which the code moves disks


def _judge_moves(code: str, function: str, case: Case, result: CaseResult) -> CaseOutcome:
    """Replay the requested moves, and report the first thing that went wrong."""
    requests = result.requests
    valid_requests = list(takewhile(_names_two_pegs, requests))
    routes = [(_PEG_OF_REPR[valid.source], _PEG_OF_REPR[valid.target]) for valid in valid_requests]
    replayed = replay(_puzzle_of(case), routes)
    lines = [_innermost_line(request) for request in requests[: len(replayed.moves)]]

    has_a_wrong_move = replayed.fault in (MoveFault.IMPOSSIBLE, MoveFault.WASTEFUL)
    never_stops = result.error is not None and result.error.kind == "RecursionError"
    failure = None
    refused_move = None
    if has_a_wrong_move and not never_stops:
        failure = _wrong_move_failure(requests, replayed)
        refused_move = replayed.refused_move
    elif len(valid_requests) < len(requests):
        failure = _unknown_peg_failure(requests[len(valid_requests)])
    elif result.error:
        failure = _error_failure(result.error, code, function)
    elif replayed.message:
        question, line = _question_on_missing_moves(code, function, case.disks, requests)
        failure = Remark(replayed.message, question, line)
    return CaseOutcome(case, failure, replayed.moves, lines, refused_move)


def _names_two_pegs(request: MoveRequest) -> bool:
    return request.source in _PEG_OF_REPR and request.target in _PEG_OF_REPR


def _wrong_move_failure(requests: list[MoveRequest], replayed: ReplayedMoves) -> Remark:
    assert replayed.message
    refused = replayed.refused_move
    if refused is None:  # The move was wasteful, and so it is the last one that was made.
        line = _line_to_blame(requests[len(replayed.moves) - 1])
        question = Message("Where should that disk have gone?")
    else:
        line = _line_to_blame(requests[len(replayed.moves)])
        if refused.disk:
            question = Message("Where can disk {disk} go now?", disk=refused.disk)
        else:
            question = _question_on_empty_peg(requests, replayed.moves, line)
    return Remark(_at_line(line, replayed.message), question, line)


def _question_on_empty_peg(
    requests: list[MoveRequest], moves: list[Move], wrong_line: int
) -> Message:
    """Ask about the other line that last moved disk 1, since it left the small tower elsewhere."""
    for request, move in reversed(list(zip(requests, moves, strict=False))):
        line = _line_to_blame(request)
        if move.disk == 1 and line != wrong_line:
            return Message("Where did line {line:d} leave its disks?", line=line)
    return Message("Where do the disks stand now?")


def _unknown_peg_failure(request: MoveRequest) -> Remark:
    name = request.target if request.source in _PEG_OF_REPR else request.source
    word = str(name).strip("'")
    if word in ("source", "spare", "target"):
        advice = Message("In quotes, {name} is only a word. What is it without them?", name=word)
    else:
        advice = Message('The pegs are "A", "B" and "C". Which one did you mean?')
    line = _innermost_line(request)
    sentence = Message("There is no peg {name}.", name=quoted(str(name)))
    return Remark(_at_line(line, sentence), advice, line)


def _question_on_missing_moves(
    code: str, function: str, disks: int, requests: list[MoveRequest]
) -> tuple[Message, int]:
    """Return a question for code that stopped before the goal, and the line to look at."""
    if line := line_after_a_return(code):
        return Message("Can line {line:d} ever run, after the return above it?", line=line), line
    if requests:
        line = _line_to_blame(requests[-1])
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


def _innermost_line(request: MoveRequest) -> int:
    """Return the number of the line that called move(), or 0 if it is unknown."""
    if not request.frames:
        return 0
    _, line = request.frames[-1]
    return line


def _line_to_blame(request: MoveRequest) -> int:
    """Return the number of the line that is at fault if this move is wrong, or 0 if it is unknown.

    The smaller towers have passed already, so the fault is in the outermost call. But if that call
    only starts a recursive helper function, the fault is in the helper's first call.
    """
    if not request.frames:
        return 0
    functions = [function for function, _ in request.frames]
    lines = [line for _, line in request.frames]
    if len(functions) > 2 and functions[0] != functions[1] and functions[1] == functions[2]:
        return lines[1]
    return lines[0]


# The exercise in which the code counts moves


def _count_failure(code: str, function: str, disks: int, result: CaseResult) -> Remark | None:
    """Return what is wrong with the count that the function returned, or None if it is right."""
    if result.error:
        ran_out = result.error.kind in (TIME_IS_UP, "MemoryError")
        if ran_out and disks >= _FEWEST_DISKS_THAT_TAKE_LONG:
            return _too_slow_failure(code, function)
        return _error_failure(result.error, code, function)
    if result.value == "None":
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
        value=quoted(result.value),
        right=right_count,
    )
    question = _question_on_wrong_count(code, result.value)
    return Remark(headline, question, line_of_def(code, function))


def _too_slow_failure(code: str, function: str) -> Remark:
    headline = Message("The numbers are right, but with 64 disks it would outlast a lifetime.")
    if count_recursive_calls(code, function) > 1:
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
