"""Converts single values to and from the form in which the database stores them.

A file may be damaged, so every function that reads a stored value also checks it, and raises one
of `errors.INVALID_DATA` if it makes no sense.

A puzzle is stored as its rules, start, goal and seed, such as ("classic", "AAA", "CCC", ""). A
game's moves are stored in segments, which are runs of consecutive moves. "ACAB" is the segment
A to C, A to B. "500" is the segment made of the solver's next 500 moves.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from hanoi.core import Puzzle, solve
from hanoi.core.rules import RULES
from hanoi.play.game import Assist
from hanoi.play.segments import ListedSegment, Segment, SolverSegment

LONGEST_GAME_SECONDS = 1e9
LARGEST_COUNT = 2**256


def require(condition: bool) -> None:
    """Raise ValueError unless `condition` holds."""
    if not condition:
        raise ValueError("stored data is inconsistent")


def whole_number(value: object, most: int = LARGEST_COUNT) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise ValueError("not a whole number in range")
    return value


def seconds(value: object) -> float:
    if not isinstance(value, (int, float)) or not 0 <= value <= LONGEST_GAME_SECONDS:
        raise ValueError("not a time in range")
    return float(value)


def text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError("not a text")
    return value


def decode_assists(names: Iterable[str]) -> tuple[Assist, ...]:
    return tuple(map(Assist, names))


def encode_puzzle(puzzle: Puzzle) -> tuple[str, str, str, str]:
    """Return the name of the rules, the start, the goal, and the seed ("" if there is none)."""
    return puzzle.rules.name, puzzle.start, puzzle.goal, puzzle.seed or ""


@lru_cache(maxsize=256)  # Many records share a puzzle.
def decode_puzzle(rules_name: str, start: str, goal: str, seed: str = "") -> Puzzle:
    """Return the puzzle that `encode_puzzle` gave these words for."""
    rules = RULES[rules_name]
    rules.check_size(len(start))
    stated = Puzzle(start, goal, rules)
    if not seed:
        return stated
    # A scrambled puzzle is made from its seed, which must give the stored start and goal.
    scrambled = Puzzle.scrambled(len(start), seed, rules=rules)
    require(scrambled == stated)
    return scrambled


def segment_text(segment: Segment) -> str:
    """Return the segment as pairs of peg letters, or as its length if the solver made it."""
    return str(segment.length) if isinstance(segment, SolverSegment) else segment.routes


def decode_segments(puzzle: Puzzle, texts: Iterable[str]) -> list[Segment]:
    """Return the segments that `segment_text` gave these texts for. Every move must be legal."""
    decoded: list[Segment] = []
    moves_before = 0
    position = puzzle.start
    for stored in texts:
        remaining_puzzle = replace(puzzle, start=position)
        segment = _decode_segment(stored, remaining_puzzle, moves_before)
        decoded.append(segment)
        moves_before = segment.last_move_number
        position = segment.position_after(segment.last_move_number)
    return decoded


def _decode_segment(stored: str, remaining_puzzle: Puzzle, moves_before: int) -> Segment:
    """Decode one segment, which begins at the start of `remaining_puzzle`."""
    start = remaining_puzzle.start
    segment: Segment
    if stored.isdecimal():
        segment = SolverSegment(moves_before, start, int(stored), solve(remaining_puzzle))
    else:
        segment = ListedSegment(moves_before, start, stored, remaining_puzzle.rules)
        require(len(stored) == 2 * segment.length)  # Each move has two letters.
    require(segment.length > 0)
    require(segment_text(segment) == stored)  # This refuses other spellings, such as "007".
    return segment
