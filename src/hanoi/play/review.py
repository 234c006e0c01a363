"""A finished game, looked back on: how the distance to the goal fell, and where it did not."""

from dataclasses import replace
from typing import NamedTuple

from hanoi.core.message import Message
from hanoi.play.hints import subgoals
from hanoi.play.timeline import Timeline

MOST_SAMPLES = 200


class DistanceSample(NamedTuple):
    moves: int
    to_go: int


class Review(NamedTuple):
    curve: list[DistanceSample]  # From the start to the goal.
    detours: list[DistanceSample]  # After the first move of each.
    first_detour: int | None  # The number of the first move that cost extra.
    explanation: Message | None  # Of that move.


def review(timeline: Timeline) -> Review:
    """Of a timeline whose cursor is at its end."""

    def sample(moves: int) -> DistanceSample:
        return DistanceSample(moves, timeline.minimum + timeline.wasted(moves) - moves)

    length, detours = timeline.length, timeline.detours()
    numbers = {length * index // MOST_SAMPLES for index in range(MOST_SAMPLES + 1)}
    numbers |= {number for detour in detours for number in (detour.begin, detour.end)}
    curve = [sample(number) for number in sorted(numbers)]
    if not detours:
        return Review(curve, [], None, None)
    first = timeline.last_unwasted() + 1
    explanation = Message(
        "Move {move} cost {n} extra: {why}.",
        move=first,
        n=timeline.cost(first),
        why=_better_move(timeline, first),
    )
    starts = [first, *(detour.begin + 1 for detour in detours[1:])]
    return Review(curve, [sample(number) for number in starts], first, explanation)


def _better_move(timeline: Timeline, number: int) -> Message:
    """What should have been done in place of move `number`, and why."""
    position = timeline.position_after(number - 1)
    if position == timeline.puzzle.goal:
        return Message("the puzzle was already solved")
    *waiting, best = subgoals(replace(timeline.puzzle, start=position))
    disk, _, peg = best.move
    if timeline.move(number).disk == disk:
        better = Message("disk {disk} belonged on {peg}", disk=disk, peg=peg)
    else:
        better = Message("it was disk {disk}'s turn to go to {peg}", disk=disk, peg=peg)
    if not waiting:
        return better
    return Message(
        "{better}, to clear the way for disk {disk}", better=better, disk=waiting[-1].move.disk
    )
