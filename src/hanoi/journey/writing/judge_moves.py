"""Judges one test case of an exercise in which the player's function moves disks.

The process that runs the player's code reports each call of move() as a `MoveRequest`. We replay
the requests, and find the first thing that went wrong. `move_remarks.py` puts that into words.
"""

from itertools import takewhile

from hanoi.core import Move
from hanoi.core.message import Message
from hanoi.editing.remark import Remark
from hanoi.journey.replay import MoveFault, ReplayedMoves, replay
from hanoi.journey.writing import move_remarks
from hanoi.journey.writing.cases import Case, CaseOutcome
from hanoi.journey.writing.code_structure import always_counts_down, has_an_if, line_of_def
from hanoi.journey.writing.errors import remark_on_error
from hanoi.journey.writing.exercise import Exercise
from hanoi.journey.writing.misplaced_tower import misplaced_tower
from hanoi.stepping.recording import CaseResult, MoveRequest


def judge_moves(code: str, exercise: Exercise, case: Case, result: CaseResult) -> CaseOutcome:
    """Return the moves to show, and a remark on the run's fault if it has one."""
    requests = list(takewhile(lambda request: request.has_two_pegs, result.requests))
    replayed = replay(case.puzzle, [request.route for request in requests])
    moves = replayed.moves  # The replay has stopped at the first wrong move.

    never_stops = result.error is not None and result.error.kind == "RecursionError"
    if never_stops and exercise.teaches_base_case and _lacks_only_a_base_case(code, exercise):
        return _base_case_lesson(case, moves, line_of_def(code, exercise.function))
    # In an endless recursion, wrong moves are only a symptom, so we report its error instead.
    if replayed.wrong_index is not None and not never_stops:
        return _outcome_of_wrong_move(case, requests, replayed, replayed.wrong_index)
    if len(requests) < len(result.requests):  # move() was given something that is not a peg.
        remark = move_remarks.on_unknown_peg(result.requests[len(requests)], exercise)
        return CaseOutcome(case, remark, moves)
    if result.error:
        remark = remark_on_error(result.error, code, exercise)
        return CaseOutcome(case, remark, moves, has_raised=True)
    if replayed.fault is MoveFault.UNFINISHED:
        assert replayed.message
        question, line = move_remarks.question_on_missing_moves(
            code, exercise.function, case.disks, requests
        )
        return CaseOutcome(case, Remark(replayed.message, question, line), moves)
    return CaseOutcome(case, moves=moves)


def _outcome_of_wrong_move(
    case: Case, requests: list[MoveRequest], replayed: ReplayedMoves, wrong_index: int
) -> CaseOutcome:
    wrong_request = requests[wrong_index]
    if replayed.fault is MoveFault.IMPOSSIBLE:
        remark = move_remarks.on_impossible_move(wrong_request, requests[:wrong_index], replayed)
        return CaseOutcome(case, remark, replayed.moves, refused_move=replayed.refused_move)
    # The move is legal but wasteful. If it is part of a call that takes a whole tower to the wrong
    # peg, seeing where that tower lands tells the player more than seeing one move.
    if tower := misplaced_tower(case.puzzle, requests, wrong_index):
        remark = move_remarks.on_misplaced_tower(wrong_request, tower.peg)
        return CaseOutcome(case, remark, tower.moves)
    return CaseOutcome(case, move_remarks.on_wasteful_move(wrong_request, replayed), replayed.moves)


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
