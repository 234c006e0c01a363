"""Tries typed code on each case of its level, and says what goes wrong but not the answer."""

from collections.abc import Sequence
from itertools import takewhile
from threading import Event
from typing import NamedTuple

from hanoi.core import Move, Puzzle
from hanoi.core.message import Message, Plural, quoted
from hanoi.editing.remark import Remark
from hanoi.journey.replay import MoveFault, replay
from hanoi.journey.writing.errors import (
    explain,
    last_line_of,
    line_after_a_return,
    line_of_def,
    own_calls,
)
from hanoi.journey.writing.exercise import Case, Exercise
from hanoi.running.level_code import TIME_IS_UP, run_level_code
from hanoi.stepping.recording import CaseResult, MoveRequest, RaisedError

_PEGS = {repr(peg): peg for peg in "ABC"}
_FEWEST_DISKS_THAT_TAKE_LONG = 15


class CaseOutcome(NamedTuple):
    """What the code did on one case."""

    case: Case
    failure: Remark | None = None
    moves: Sequence[Move] = ()
    lines: Sequence[int] = ()  # The one that makes each move.
    refused_move: Move | None = None
    value: str = ""  # What it returned.

    @property
    def puzzle(self) -> Puzzle:
        disks, pegs = self.case if self.case.pegs else (1, "ABC")
        return Puzzle(pegs[0] * disks, pegs[-1] * disks)


def try_code(code: str, exercise: Exercise, cancel: Event) -> tuple[list[CaseOutcome], str]:
    """Return a try for each case up to an error, and its output. Raises CannotRun or Cancelled."""
    calls = list(map(exercise.arguments_of, exercise.cases)) if exercise.function else []
    loading, results, printed = run_level_code(code, exercise.function, calls, cancel)
    if not exercise.function:
        results = [loading]
    elif loading.error:
        results = [loading._replace(requests=[])]
    judge = _count if exercise.only_counts else _moves
    tries = list[CaseOutcome]()
    for case, called in zip(exercise.cases, results, strict=False):
        has_passed_this_size = any(not t.failure and t.case.disks == case.disks for t in tries)
        tries.append(judge(code, exercise, case, called))
        if (failure := tries[-1].failure) and has_passed_this_size and not failure.code:
            question = Message(
                "Now source is {source} and target is {target}. Does every move use the names?",
                source=case.pegs[0],
                target=case.pegs[-1],
            )
            tries[-1] = tries[-1]._replace(failure=failure._replace(advice=question))
    return tries, printed


def _moves(code: str, exercise: Exercise, case: Case, called: CaseResult) -> CaseOutcome:
    requests, error = called.requests, called.error
    sound = list(takewhile(lambda request: {*request[:2]} <= _PEGS.keys(), requests))
    made = replay(CaseOutcome(case).puzzle, ((_PEGS[r.source], _PEGS[r.target]) for r in sound))
    lines = [_innermost_line(request) for request in sound[: len(made.moves)]]
    result = CaseOutcome(case, None, made.moves, lines)
    is_endless = error and error.kind == "RecursionError"
    if made.words and made.fault is not MoveFault.UNFINISHED and not is_endless:
        before = len(made.moves) - (made.fault is MoveFault.WASTEFUL)
        line = _line_to_blame(requests[before])
        # The smallest disk's last move is the one that left the small tower where it stands.
        of_disk_1 = (r for r, move in zip(requests, made.moves, strict=False) if move.disk == 1)
        earlier = [other for other in map(_line_to_blame, of_disk_1) if other != line]
        headline = Message("Line {line:d}: {what}", line=line, what=made.words)
        failure = Remark(headline, _question(made.refused_move, earlier), line)
        return result._replace(failure=failure, refused_move=made.refused_move)
    if len(sound) < len(requests):
        return result._replace(failure=_on_no_such_peg(requests[len(sound)]))
    if error:
        return result._replace(failure=_on_error(error, code, exercise))
    if made.words:
        line = _line_to_blame(requests[-1]) if requests else line_of_def(code, exercise.function)
        question = Message("What has to happen after line {line:d}?", line=line)
        if unreached := line_after_a_return(code):
            line = unreached
            question = Message("Can line {line:d} ever run, after the return above it?", line=line)
        elif not requests and "move(" in code.rpartition("def ")[2]:
            question = Plural(
                "Follow it with {n} disk. Does it ever get to move()?",
                "Follow it with {n} disks. Does it ever get to move()?",
                n=case.disks,
            )
        elif not requests:
            question = Message("Only move() moves a disk. Which line should call it here?")
        return result._replace(failure=Remark(made.words, question, line))
    return result


def _count(code: str, exercise: Exercise, case: Case, called: CaseResult) -> CaseOutcome:
    result, disks, error = CaseOutcome(case, value=called.value), case.disks, called.error
    line = line_of_def(code, exercise.function)
    is_slow = error and error.kind in (TIME_IS_UP, "MemoryError")
    if is_slow and disks >= _FEWEST_DISKS_THAT_TAKE_LONG:
        headline = Message("The numbers are right, but with 64 disks it would outlast a lifetime.")
        question = Message("Can you get the number without counting every move?")
        if own_calls(code, exercise.function) > 1:
            question = Message("It calls itself twice. What do the two calls have in common?")
        return result._replace(failure=Remark(headline, question, line))
    if error:
        return result._replace(failure=_on_error(error, code, exercise))
    if called.value == "None":
        headline = Message("count({n}) gives nothing back.", n=disks)
        return result._replace(
            failure=Remark(
                headline,
                Message("Is a return missing?"),
                last_line_of(code, exercise.function) or line,
            )
        )
    if called.value.removesuffix(".0") == str(2**disks - 1):
        return result
    headline = Plural(
        "count({n}) gives {value}, but {n} disk takes {right}.",
        "count({n}) gives {value}, but {n} disks take {right}.",
        n=disks,
        value=quoted(called.value),
        right=2**disks - 1,
    )
    question = Message("Which three steps move a tower, and how many moves does each take?")
    if "^" in code:
        question = Message("In Python, a power is written with **. Did you mean that by ^?")
    elif "e+" in called.value:
        question = Message("Numbers with a point are rounded. Can you keep to whole numbers?")
    return result._replace(failure=Remark(headline, question, line))


def _innermost_line(request: MoveRequest) -> int:
    return request.frames[-1][1] if request.frames else 0


def _line_to_blame(request: MoveRequest) -> int:
    """The smaller towers have passed, so it is the outermost call's, unless that only hands on."""
    names = [name for name, _ in request.frames]
    hands_on = len(names) > 2 and names[0] != names[1] == names[2]
    return request.frames[hands_on][1] if names else 0


def _question(refused: Move | None, earlier_lines: list[int]) -> Message:
    if not refused:
        return Message("Where should that disk have gone?")
    if refused.disk:
        return Message("Where can disk {disk} go now?", disk=refused.disk)
    if earlier_lines:
        return Message("Where did line {line:d} leave its disks?", line=earlier_lines[-1])
    return Message("Where do the disks stand now?")


def _on_no_such_peg(request: MoveRequest) -> Remark:
    name = next(peg for peg in request[:2] if peg not in _PEGS)
    line, word = _innermost_line(request), str(name).strip("'")
    advice = Message('The pegs are "A", "B" and "C". Which one did you mean?')
    if word in ("source", "spare", "target"):
        advice = Message("In quotes, {name} is only a word. What is it without them?", name=word)
    what = Message("There is no peg {name}.", name=quoted(str(name)))
    return Remark(Message("Line {line:d}: {what}", line=line, what=what), advice, line)


def _on_error(error: RaisedError, code: str, exercise: Exercise) -> Remark:
    words, line = explain(error, code, exercise.function)
    headline = Message("Line {line:d}: {what}", line=line, what=words) if line else words
    pythons = f"{error.kind}: {quoted(error.message, 160)}" if error.message else ""
    return Remark(headline, None, line, code=pythons)
