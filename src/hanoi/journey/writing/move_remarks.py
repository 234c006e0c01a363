"""Writes the remark on a wrong move of the player's code. It asks, and does not give the answer:

    Line 2: Disk 2 cannot land on B: disk 1 is in the way.
    Where can disk 2 go now?

A `MoveRequest` is one call of move(), with its arguments as their reprs. A wrong move is blamed on
the request's `outer_line`, which is the line that the outermost call had reached. That is where
the player chose the pegs, even if move() was called deep inside the recursion.
"""

import re

from hanoi.core import Move
from hanoi.core.message import Message, Plural, printable
from hanoi.editing.remark import Remark
from hanoi.journey.replay import ReplayedMoves
from hanoi.journey.writing.code_structure import (
    line_after_a_return,
    line_of_def,
    number_of_calls,
    without_comments,
)
from hanoi.journey.writing.errors import at_line
from hanoi.journey.writing.exercise import Exercise
from hanoi.stepping.recording import PEG_OF_REPR, MoveRequest


def on_impossible_move(
    request: MoveRequest, earlier_requests: list[MoveRequest], replayed: ReplayedMoves
) -> Remark:
    assert replayed.message and replayed.refused_move
    line = request.outer_line
    if disk := replayed.refused_move.disk:  # The disk is 0 if the source peg was empty.
        question = Message("Where can disk {disk} go now?", disk=disk)
    else:
        question = _question_on_empty_peg(earlier_requests, replayed.moves, line)
    return Remark(at_line(line, replayed.message), question, line)


def _question_on_empty_peg(
    requests: list[MoveRequest], moves: list[Move], wrong_line: int
) -> Message:
    """Return a question for a move from an empty peg.

    An earlier line has probably left its disks where the player did not expect them. Disk 1 tops
    every tower, so we ask about the latest line, apart from `wrong_line`, that moved disk 1.
    """
    for request, move in reversed(list(zip(requests, moves, strict=True))):
        line = request.outer_line
        if move.disk == 1 and line != wrong_line:
            return Message("Where did line {line:d} leave its disks?", line=line)
    return Message("Where do the disks stand now?")


def on_wasteful_move(request: MoveRequest, replayed: ReplayedMoves) -> Remark:
    assert replayed.message
    question = Message("Where should that disk have gone?")
    return Remark(at_line(request.outer_line, replayed.message), question, request.outer_line)


def on_misplaced_tower(request: MoveRequest, peg: str) -> Remark:
    sentence = Message("This call put the small tower on {peg}.", peg=peg)
    question = Message("The last name in the brackets says where it goes. Where should it go?")
    return Remark(at_line(request.outer_line, sentence), question, request.outer_line)


def on_unknown_peg(request: MoveRequest, exercise: Exercise) -> Remark:
    """Return a remark on a call such as move("source", 3), whose arguments are not pegs."""
    argument = request.target if request.source in PEG_OF_REPR else request.source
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


def question_on_missing_moves(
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
