"""A puzzle as the command line writes it."""

from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, quoted
from hanoi.core.puzzle import DEFAULT_DISKS, MAX_DISKS, Puzzle, check_disks
from hanoi.core.rules import CLASSIC, Rules


def read_position(text: str, rules: Rules) -> str:
    if not text:
        raise PuzzleError(Message("A position needs one peg letter per disk, such as CCA"))
    rules.check_pegs(text.upper())
    return text.upper()


def make_puzzle(disks: int | None, goal: str | None, limit: int = MAX_DISKS) -> Puzzle:
    """A single letter stands for a whole tower."""
    rules = CLASSIC
    goal = rules.pegs[-1] if goal is None else read_position(goal, rules)
    if disks is None:
        disks = len(goal) if len(goal) > 1 else DEFAULT_DISKS
    check_disks(disks, limit)
    if len(goal) not in (1, disks):
        raise PuzzleError(
            Message(
                "“{text}” places {placed} disks, not {n}",
                text=quoted(goal),
                placed=len(goal),
                n=disks,
            )
        )
    return Puzzle("A" * disks, goal * (disks // len(goal)), rules)
