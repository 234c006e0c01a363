"""Judges one test case of an exercise in which the player's function moves disks.

The process that runs the player's code reports each call of move() as a `MoveRequest`. The requests
are replayed here, and the first thing that went wrong becomes a remark. It asks a leading question,
and does not give the answer away:

    Line 2: Disk 2 cannot land on B: disk 1 is in the way.
    Where can disk 2 go now?

`requests[i]` asked for `moves[i]`. A move that breaks the rules has a request, but is not made.

A wrong move is blamed on the request's `outer_line`, which is the line that the outermost call had
reached. If three() calls two() with the wrong pegs, that is the line in three(), not in two().
"""

import re
from functools import reduce
from itertools import accumulate, filterfalse, takewhile

from hanoi.core import IllegalMove, Move, Puzzle, solve
from hanoi.core.board import apply_move, checked_moves
from hanoi.core.message import Message, Plural, printable
from hanoi.core.puzzle import is_tower
from hanoi.editing.remark import Remark
from hanoi.journey.replay import MoveFault, ReplayedMoves, replay
from hanoi.journey.writing.cases import Case, CaseOutcome
from hanoi.journey.writing.code_structure import (
    always_counts_down,
    has_an_if,
    line_after_a_return,
    line_of_def,
    number_of_calls,
    without_comments,
)
from hanoi.journey.writing.errors import at_line, remark_on_error
from hanoi.journey.writing.exercise import Exercise
from hanoi.stepping.recording import CaseResult, MoveRequest

_PEG_OF_REPR = {repr(peg): peg for peg in "ABC"}  # A request gives its arguments as their reprs.


def judge_moves(code: str, exercise: Exercise, case: Case, result: CaseResult) -> CaseOutcome:
    """Return the case's outcome, which reports the first of these faults that the run has:

    1. The recursion never stops, in the level that teaches the base case.
    2. A move is impossible, or is wasted. In an endless recursion that is only a symptom, so it is
       passed over, and the RecursionError is reported under 4.
    3. move() is given something that is not a peg.
    4. The code raises an exception.
    5. The moves end before the goal.
    """
    requests = list(takewhile(_names_two_pegs, result.requests))
    unknown_peg_request = next(filterfalse(_names_two_pegs, result.requests), None)
    replayed = replay(case.puzzle, map(_route_of, requests))  # This stops at the first wrong move.
    moves = replayed.moves

    never_stops = result.error is not None and result.error.kind == "RecursionError"
    if never_stops and exercise.teaches_base_case and _lacks_only_a_base_case(code, exercise):
        return _base_case_lesson(case, moves, line_of_def(code, exercise.function))
    if replayed.fault is MoveFault.IMPOSSIBLE and not never_stops:
        failure = _remark_on_impossible_move(requests, replayed)
        return CaseOutcome(case, failure, moves, refused_move=replayed.refused_move)
    if replayed.fault is MoveFault.WASTEFUL and not never_stops:
        outcome = _outcome_if_tower_is_misplaced(case, requests, wasteful_index=len(moves) - 1)
        return outcome or CaseOutcome(case, _remark_on_wasteful_move(requests, replayed), moves)
    if unknown_peg_request:
        return CaseOutcome(case, _remark_on_unknown_peg(unknown_peg_request, exercise), moves)
    if result.error:
        failure = remark_on_error(result.error, code, exercise)
        return CaseOutcome(case, failure, moves, has_raised=True)
    if replayed.fault is MoveFault.UNFINISHED:
        assert replayed.message
        question, line = _question_on_missing_moves(code, exercise.function, case.disks, requests)
        return CaseOutcome(case, Remark(replayed.message, question, line), moves)
    return CaseOutcome(case, moves=moves)


def _names_two_pegs(request: MoveRequest) -> bool:
    return request.source in _PEG_OF_REPR and request.target in _PEG_OF_REPR


def _route_of(request: MoveRequest) -> tuple[str, str]:
    return _PEG_OF_REPR[request.source], _PEG_OF_REPR[request.target]


def _lacks_only_a_base_case(code: str, exercise: Exercise) -> bool:
    """Return whether the function calls itself with fewer disks, but never tests their number."""
    return always_counts_down(code, exercise.function) and not has_an_if(code, exercise.function)


def _base_case_lesson(case: Case, moves: list[Move], def_line: int) -> CaseOutcome:
    lesson = Remark(
        Message("It never stops: 1 disk, 0, −1, −2… But with 0 disks there is nothing to do."),
        Message("Type this under the def line. == asks “is it equal?”, and return ends the call."),
        def_line,
        code="if n == 0:\n    return",
    )
    return CaseOutcome(case, lesson, moves, has_raised=True, new_line_under=def_line)


def _remark_on_impossible_move(requests: list[MoveRequest], replayed: ReplayedMoves) -> Remark:
    assert replayed.message and replayed.refused_move
    refused_request = requests[len(replayed.moves)]  # It follows the moves that were made.
    line = refused_request.outer_line
    if disk := replayed.refused_move.disk:  # The disk is 0 if the source peg was empty.
        question = Message("Where can disk {disk} go now?", disk=disk)
    else:
        question = _question_on_empty_peg(requests, replayed.moves, line)
    return Remark(at_line(line, replayed.message), question, line)


def _question_on_empty_peg(
    requests: list[MoveRequest], moves: list[Move], wrong_line: int
) -> Message:
    """Return a question for a move from an empty peg.

    An earlier line has probably left its disks where the player did not expect them. Disk 1 tops
    every tower, so we ask about the latest line, apart from `wrong_line`, that moved disk 1.
    """
    for request, move in reversed(list(zip(requests, moves, strict=False))):
        line = request.outer_line
        if move.disk == 1 and line != wrong_line:
            return Message("Where did line {line:d} leave its disks?", line=line)
    return Message("Where do the disks stand now?")


def _remark_on_wasteful_move(requests: list[MoveRequest], replayed: ReplayedMoves) -> Remark:
    assert replayed.message
    line = requests[len(replayed.moves) - 1].outer_line  # The wasteful move is the last one made.
    question = Message("Where should that disk have gone?")
    return Remark(at_line(line, replayed.message), question, line)


def _outcome_if_tower_is_misplaced(
    case: Case, requests: list[MoveRequest], wasteful_index: int
) -> CaseOutcome | None:
    """Return an outcome if the wasteful move is part of a call that takes a tower to a wrong peg.

    For example, three() calls two() so that the two small disks go to C instead of B. That call is
    played to its end, because seeing where they land tells the player more than seeing one move.
    """
    wasteful = requests[wasteful_index]
    line = wasteful.outer_line
    if wasteful.line == line:
        return None  # The line calls move() itself, and not a function that moves a tower.
    rest_of_call = takewhile(lambda request: request.outer_line == line, requests[wasteful_index:])
    routes = map(_route_of, [*requests[:wasteful_index], *rest_of_call])
    try:
        moves = list(checked_moves(case.puzzle.start, routes, case.puzzle.rules))
    except IllegalMove:
        return None

    # A position has each disk's peg, smallest disk first. In "BBA", disks 1 and 2 stand on B.
    position = reduce(apply_move, moves, case.puzzle.start)
    largest_disk_moved = max(move.disk for move in moves[wasteful_index:])
    has_built_a_tower = largest_disk_moved > 1 and is_tower(position[:largest_disk_moved])
    if not has_built_a_tower or _is_on_the_shortest_way(position, case.puzzle):
        return None
    sentence = Message("This call put the small tower on {peg}.", peg=position[0])
    question = Message("The last name in the brackets says where it goes. Where should it go?")
    return CaseOutcome(case, Remark(at_line(line, sentence), question, line), moves)


def _is_on_the_shortest_way(position: str, puzzle: Puzzle) -> bool:
    return position in accumulate(solve(puzzle), apply_move, initial=puzzle.start)


def _remark_on_unknown_peg(request: MoveRequest, exercise: Exercise) -> Remark:
    """Return a remark on a call such as move("source", 3), whose arguments are not pegs."""
    argument = request.target if request.source in _PEG_OF_REPR else request.source
    unquoted = argument.strip("'")
    sentence = Message("There is no peg {name}.", name=printable(argument))
    # This finds the name in a repr such as "<function two at 0x7f>" or "<class 'int'>".
    if function := re.match(r"<(?:built-in function|function|class) '?([\w.<>]*\w)", argument):
        sentence = Message("{name} is a function, not a peg.", name=function[1])
    peg_names = [name for name in exercise.parameters if name != "n"]
    if unquoted in peg_names:
        advice = Message(
            "In quotes, {name} is only a word. What is it without them?", name=unquoted
        )
    elif not unquoted.isascii():  # The Cyrillic А, for one, looks just like the Latin A.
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
    if function:
        calls_move = number_of_calls(code, "move", inside=function) > 0
    else:  # The exercise asks for plain statements.
        calls_move = "move(" in without_comments(code)
    if not calls_move:
        return Message("Only move() moves a disk. Which line should call it here?"), line
    question = Plural(
        "Follow it with {n} disk. Does it ever get to move()?",
        "Follow it with {n} disks. Does it ever get to move()?",
        n=disks,
    )
    return question, line
