"""Values as stored text. Each decoder validates, and raises one of INVALID_DATA."""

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


def assists(names: Iterable[str]) -> tuple[Assist, ...]:
    return tuple(map(Assist, names))


def puzzle_words(puzzle: Puzzle) -> tuple[str, str, str, str]:
    """The rules, the start, the goal, and the seed or ""."""
    return puzzle.rules.name, puzzle.start, puzzle.goal, puzzle.seed or ""


@lru_cache(maxsize=256)  # Many records share a puzzle.
def puzzle(rules_name: str, start: str, goal: str, seed: str = "") -> Puzzle:
    rules = RULES[rules_name]
    rules.check_size(len(start))
    stated = Puzzle(start, goal, rules)
    if not seed:
        return stated
    scrambled = Puzzle.scrambled(len(start), seed, rules=rules)
    require(scrambled == stated)
    return scrambled


def segment_text(segment: Segment) -> str:
    """Pairs of peg letters, or the number of moves taken from the solver's plan."""
    return str(segment.length) if isinstance(segment, SolverSegment) else segment.routes


def segments(of_puzzle: Puzzle, texts: Iterable[str]) -> list[Segment]:
    """A timeline's segments from their texts. Every listed move is checked against the rules."""
    decoded: list[Segment] = []
    offset, start = 0, of_puzzle.start
    for stored in texts:
        segment: Segment
        if stored.isdecimal():
            plan = solve(replace(of_puzzle, start=start))
            segment = SolverSegment(offset, start, int(stored), plan)
        else:
            segment = ListedSegment(offset, start, stored, of_puzzle.rules)
        require(segment.length > 0 and segment_text(segment) == stored)
        require(isinstance(segment, SolverSegment) or len(stored) == 2 * segment.length)
        decoded.append(segment)
        offset, start = segment.end, segment.position_after(segment.end)
    return decoded
