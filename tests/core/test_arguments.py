"""Tests what the public API does with arguments of unexpected types."""

from datetime import date
from pathlib import Path

import pytest

from hanoi.core import FOUR_PEGS, Board, Disk, Move, Puzzle, Tower, check, count, solve
from hanoi.core.errors import cannot_write
from hanoi.core.message import Message


def test_moves_can_be_checked_without_printing_them():
    assert check(solve(2)).verdict == "optimal"
    assert check(solve(Puzzle.tower(5, rules=FOUR_PEGS)), rules=FOUR_PEGS).verdict == "optimal"
    assert check([Move(1, "A", "B"), Move(1, "A", "C"), Move(1, "B", "C")]).verdict == "illegal"


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: check([("A", "C")]), "or a Move, not tuple"),
        (lambda: check(None), "source must be"),
        (lambda: check(Path("moves.txt")), "an open file"),
        (lambda: check("A -> C", disks="1"), "disks must be an integer, not str"),
        (lambda: check("A -> C", rules="cyclic"), "rules must be CLASSIC"),
        (lambda: check("A -> C", goal=3), "goal must be a string"),
        (lambda: check("A -> C", pattern=1), "pattern must be a string"),
        (lambda: check("A -> C", pegs=3), "pegs must be"),
        (lambda: solve("3"), "a Puzzle or a number of disks"),
        (lambda: count(3.0), "a Puzzle or a number of disks"),
        (lambda: solve(3).move(1.5), "a move number must be an integer"),
        (lambda: solve(3).position("1"), "a move number must be an integer"),
        (lambda: Puzzle(3, 3), "a position must be a string"),
        (lambda: Puzzle("A", "C", "cyclic"), "rules must be"),
        (lambda: Puzzle.tower("3"), "disks must be"),
        (lambda: Puzzle.tower(3, rules="cyclic"), "rules must be"),
        (lambda: Puzzle.scrambled(3, 1, rules="cyclic"), "rules must be"),
        (lambda: Board(["A"]), "a position must be"),
        (lambda: Board("A", "cyclic"), "rules must be"),
        (lambda: Board("A").move(0, 2), "a peg must be a letter"),
        (lambda: Disk("1"), "size must be"),
        (lambda: Tower().push("1"), "disk must be"),
    ],
)
def test_a_wrong_type_is_explained(call, words):
    with pytest.raises(TypeError, match=words):
        call()


def test_an_error_without_a_system_message_still_gives_its_reason():
    assert str(cannot_write("a.gif", OSError("no encoder"))) == "Cannot write a.gif: no encoder"


def test_a_denied_write_is_explained_in_words_that_can_be_translated():
    message = cannot_write("a.gif", PermissionError(13, "Permission denied"))
    assert isinstance(message.values["why"], Message)
    assert str(message) == "Cannot write a.gif: permission is denied"


def test_a_message_in_english_shows_its_date():
    assert str(Message("{n} on {day}", n=1000, day=date(2026, 3, 1))) == "1,000 on 2026-03-01"
