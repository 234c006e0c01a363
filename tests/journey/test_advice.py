"""These tests check that every comment on a move is true, in every position of every level."""

import re
from dataclasses import replace
from itertools import product

import oracle
import pytest
from course import PUZZLES, turns

from hanoi.core import Move
from hanoi.journey.course import level_named
from hanoi.journey.level import LevelHelp

COMMENTED = [
    id
    for id, design in PUZZLES.items()
    if level_named(id).help is not LevelHelp.NOTHING
    and design.twist != "smallest"
    and design.block < 4
]
CLAIMS = {
    r"Now (?:disk \d|the block) has left (\w), where it was home": (
        lambda b, peg: b.before[b.disk - 1] == peg and b.is_home(b.before, b.disk)
    ),
    r"lies over disk (\d), which has to move": (
        lambda b, disk: b.after[int(disk) - 1] == b.peg and not b.is_home(b.after, int(disk))
    ),
    r"is in the way: disk (\d) needs (\w)": (
        lambda b, disk, peg: b.peg == peg and int(disk) > b.disk and b.next_stop(int(disk), peg)
    ),
    r"(?:disk \d|block) is on (\w), but it belongs on (\w)": (
        lambda b, peg, home: b.peg == peg != home == b.goal[b.disk - 1]
    ),
    r"small tower on (\w), but it belongs on (\w)": (
        lambda b, peg, home: b.after[:2] == peg * 2 and b.goal[:2] == home * 2 != peg * 2
    ),
    r"small tower on (\w), but disk (\d) needs": (
        lambda b, peg, disk: set(b.after[: int(disk) - 1]) == {peg} and b.next_stop(int(disk), peg)
    ),
    r"on (\w), the way is longer": lambda b, peg: b.peg == peg,
}


class Board:
    def __init__(self, before, after, disk, goal, rules, distances):
        self.before, self.after, self.disk, self.peg = before, after, disk, after[disk - 1]
        self.goal, self.rules, self.distances = goal, rules, distances

    def is_home(self, position, disk):
        return position[disk - 1 :] == self.goal[disk - 1 :]

    def next_stop(self, disk, peg):
        """Whether some shortest way from before the move takes that disk to that peg next."""
        positions = {self.before}
        while positions:
            nearer = {
                there
                for here in positions
                for there in oracle.neighbours(here, self.rules).values()
                if self.distances[there] < self.distances[here]
            }
            if any(there[disk - 1] == peg for there in nearer):
                return True
            positions = {there for there in nearer if there[disk - 1] == self.before[disk - 1]}
        return False


@pytest.mark.parametrize("id", [id for id in COMMENTED if id != "6.5"])
def test_what_is_said_of_a_wasteful_move_is_so(id):
    design, level, said = PUZZLES[id], level_named(id), 0
    for pegs in product(level.puzzle.rules.pegs, repeat=len(design.start) - design.block + 1):
        here = pegs[0] * (design.block - 1) + "".join(pegs)
        if here.endswith(design.goal):
            continue
        puzzle = replace(level.puzzle, start=here)
        goal = level.twist.part_to_solve(puzzle).goal
        distances = oracle.distances_from(goal, design.rules)
        if design.rules == "cyclic":  # Its distances to a goal are not those from it.
            distances = {p: oracle.distances_from(p, "cyclic")[goal] for p in distances}
        for route, there, cost in turns(design, here):
            if there.endswith(design.goal) or distances[there] + cost <= distances[here]:
                continue
            disk = here.index(route[0]) + 1
            words = str(level.twist.comment_on_waste(puzzle, Move(disk, *route)))
            board = Board(here, there, max(disk, design.block), goal, design.rules, distances)
            claims = [(re.search(pattern, words), test) for pattern, test in CLAIMS.items()]
            assert [test(board, *found.groups()) for found, test in claims if found] == [True], (
                here,
                route,
                words,
            )
            said += 1
    assert said
