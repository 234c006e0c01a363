"""Analyses a finished game, for the graph and the explanation that are shown after a win.

The graph shows how many moves were still needed after each move. A "detour" is a run of moves that
did not bring the goal nearer. The explanation is about the first such move, as in "Move 1 cost 1
extra: disk 1 belonged on C, to clear the way for disk 2."
"""

from dataclasses import replace
from typing import NamedTuple

from hanoi.core.message import Message
from hanoi.play.detours import Detour
from hanoi.play.subgoals import subgoals
from hanoi.play.timeline import Timeline

_CURVE_INTERVALS = 200  # A long game is sampled at this many even intervals.


class DistanceSample(NamedTuple):
    """Says that after `moves` moves, the goal was still `to_go` moves away."""

    moves: int
    to_go: int


class Review(NamedTuple):
    """Holds the graph's points and the explanation. A perfect game has only a curve."""

    curve: list[DistanceSample]  # The points run from the start of the game to its end.
    detours: list[DistanceSample]  # Each is the point just after the first move of a detour.
    first_detour: int | None  # This is the number of the first wasted move.
    explanation: Message | None  # This says what was wrong with that move.


def review(timeline: Timeline) -> Review:
    """Return the review of a game. The timeline's cursor must be after its last move."""
    detours = timeline.detours()
    curve = _curve(timeline, detours)
    if not detours:
        return Review(curve, detours=[], first_detour=None, explanation=None)
    first_wasted = timeline.moves_before_first_waste() + 1
    explanation = Message(
        "Move {move} cost {n} extra: {why}.",
        move=first_wasted,
        n=timeline.wasted_by_move(first_wasted),
        why=_better_move(timeline, first_wasted),
    )
    # In a long game, `Timeline.detours` checks blocks of moves instead of single moves, so a detour
    # may begin a little before its first wasted move. For the first detour we know the exact move.
    first_moves = [first_wasted, *(detour.begin + 1 for detour in detours[1:])]
    detour_points = [_sample(timeline, number) for number in first_moves]
    return Review(curve, detour_points, first_wasted, explanation)


def _curve(timeline: Timeline, detours: list[Detour]) -> list[DistanceSample]:
    """Sample the game at even intervals, and also at both ends of each detour."""
    numbers = {timeline.length * index // _CURVE_INTERVALS for index in range(_CURVE_INTERVALS + 1)}
    for detour in detours:
        numbers.update((detour.begin, detour.end))
    return [_sample(timeline, number) for number in sorted(numbers)]


def _sample(timeline: Timeline, moves: int) -> DistanceSample:
    """Return the point of the graph after the first `moves` moves."""
    return DistanceSample(moves, to_go=timeline.fewest_moves_left_after(moves))


def _better_move(timeline: Timeline, number: int) -> Message:
    """Return a message that says which move would have been better than move `number`, and why."""
    position = timeline.position_after(number - 1)
    if position == timeline.puzzle.goal:
        return Message("the puzzle was already solved")
    # The subgoals form a chain: disk 3 must go to C, so disk 2 must first go to B, so disk 1 must
    # first go to C. The last one is the best move now, and it clears the way for the one before.
    *waiting_subgoals, best = subgoals(replace(timeline.puzzle, start=position))
    disk = best.move.disk
    peg = best.move.target
    if timeline.move(number).disk == disk:
        better = Message("disk {disk} belonged on {peg}", disk=disk, peg=peg)
    else:
        better = Message("it was disk {disk}'s turn to go to {peg}", disk=disk, peg=peg)
    if not waiting_subgoals:
        return better
    waiting_disk = waiting_subgoals[-1].move.disk
    return Message("{better}, to clear the way for disk {disk}", better=better, disk=waiting_disk)
