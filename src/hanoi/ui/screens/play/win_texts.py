"""Builds the texts that `WinDialog` shows about a won game. For example:

    title     Solved in 8 moves
    summary   1 more than the minimum  ·  0:12.5  ·  your best so far
    ranking   Number 2 of 5 for this puzzle
    verdict   Move 1 cost 1 extra: disk 1 belonged on C, to clear the way for disk 2.

A `Record` holds the facts of the win, such as its moves, its time and any help that was used.
A win `is_counted` only the first time. After Undo, the player may win the same game again.
"""

from typing import NamedTuple

from hanoi.core.message import Plural
from hanoi.language import formats
from hanoi.language.catalogue import tr, translate
from hanoi.play.game import Assist, describe_assists
from hanoi.play.review import Review
from hanoi.play.wins import Record
from hanoi.store.records import RecordRank


class Standing(NamedTuple):
    """Says how this win compares with the stored wins of the same puzzle."""

    rank: RecordRank | None
    personal_best: Record | None


def title(record: Record) -> str:
    if record.perfect:
        return tr("Perfect!")
    return translate(Plural("Solved in {n} move", "Solved in {n} moves", n=record.moves))


def summary(record: Record, standing: Standing, *, is_counted: bool) -> str:
    if record.perfect:
        moves = translate(Plural("{n} move, the minimum", "{n} moves, the minimum", n=record.moves))
    elif record.moves == record.minimum:  # The player had help, so it is not called perfect.
        moves = tr("The minimum")
    else:
        moves = tr("{n} more than the minimum", n=record.moves - record.minimum)
    facts = [moves, formats.clock_in_tenths(record.seconds)]
    best = standing.personal_best
    is_personal_best = best is not None and best.id == record.id
    if is_personal_best and is_counted and not record.assists:
        facts.append(tr("your best so far"))
    return "  ·  ".join(facts)


def ranking(record: Record, standing: Standing, *, is_counted: bool) -> str:
    """Return this win's rank, and the player's best result if that is another, unaided win."""
    if not is_counted:
        return tr("A game counts once, and this one has been counted.")
    lines = []
    if record.assists:
        what = describe_assists(record.assists)
        lines.append(tr("Saved, but not ranked: you used {what}.", what=what))
    elif standing.rank and standing.rank.out_of > 1:
        number, total = standing.rank
        lines.append(tr("Number {place} of {n} for this puzzle", place=number, n=total))
    best = standing.personal_best
    if best and best.id != record.id and not best.assists:
        your_best = Plural(
            "Your best: {n} move in {time}",
            "Your best: {n} moves in {time}",
            n=best.moves,
            time=formats.clock_in_tenths(best.seconds),
        )
        lines.append(translate(your_best))
    return "\n".join(lines)


def verdict(record: Record, review: Review) -> str:
    """Return an explanation of the first wasted move, or a comment on a game without one."""
    if review.explanation:
        return translate(review.explanation)
    if record.assists == (Assist.HINT,):
        return tr("You used a hint this time. Can you do it all by yourself?")
    if record.assists:
        return tr("You finished it with some help. Can you do it all by yourself?")
    return tr("Not one move wasted. Nobody can do it in fewer.")
