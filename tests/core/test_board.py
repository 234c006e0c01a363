"""Tests towers and boards, and the errors for illegal moves and invalid puzzles."""

from itertools import product

import oracle
import pytest

from hanoi.core import Board, Disk, IllegalMove, Puzzle, PuzzleError, Tower


def test_a_tower_is_an_immutable_stack():
    empty = Tower()
    two = empty.push(Disk(3)).push(Disk(1))
    assert empty.top is None
    assert two.top == 1
    assert list(two) == [3, 1]
    assert len(two) == 2
    assert two.pop().top == 3
    assert two.pop().pop() == empty


def test_a_tower_refuses_a_larger_disk():
    with pytest.raises(IllegalMove, match="Disk 2 is larger than disk 1"):
        Tower().push(Disk(1)).push(Disk(2))


def test_an_empty_tower_cannot_be_popped():
    with pytest.raises(IllegalMove, match="empty"):
        Tower().pop()


def test_there_is_no_disk_0():
    with pytest.raises(PuzzleError):
        Disk(0)


def test_a_board_shows_its_towers():
    assert [list(Board("CCA").tower(peg)) for peg in "ABC"] == [[3], [], [2, 1]]


def test_every_move_from_every_position_agrees_with_the_oracle():
    for position, source, target in product(oracle.positions(4), "ABC", "ABC"):
        try:
            result = Board(position).move(source, target).position
        except IllegalMove:
            result = None
        assert result == oracle.play(position, source, target)


@pytest.mark.parametrize(
    ("move", "reason", "words"),
    [
        ("BA", "empty", "Peg B is empty"),
        ("AC", "larger", "Disk 3 is larger than disk 1"),
        ("CC", "same-peg", "already on C"),
    ],
)
def test_a_refusal_gives_its_reason(move, reason, words):
    with pytest.raises(IllegalMove, match=words) as refusal:
        Board("CCA").validate(*move)
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Board("AXA"), "“X”"),
        (lambda: Board("AAA").move("A", "D"), "no peg “D”"),
        (lambda: Board("AAA").move("", "B"), "no peg"),
        (lambda: Puzzle("AA", "CCC"), "start has 2 disks, but the goal has 3"),
        (lambda: Puzzle("", ""), "from 1 to"),
        (lambda: Puzzle.tower(10**12), "from 1 to 1,000"),
    ],
)
def test_an_invalid_argument_is_explained(make, words):
    with pytest.raises(PuzzleError, match=words):
        make()
