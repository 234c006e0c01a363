"""Gives the hints in the levels in which the player fills the gaps of a function with tiles.

A hint first says what the gap's line is for. The first hint on a gap then asks a question that
leads to the right tile, and any further hint names that tile.
"""

from hanoi.core.message import Message
from hanoi.journey.tiles.function import SOLUTION, Gap, TileLine, line_of
from hanoi.play.events import Notice

_HOW_MANY = Message("There are n disks. How many is that without the big one?")
_LEFT_OVER = Message("Which peg is left over, neither the start nor the end?")

_PURPOSE_OF_LINE = {
    TileLine.STOP: Message("This step ends a call that has nothing to do."),
    TileLine.FIRST_CALL: Message("This step takes the small tower off the big disk."),
    TileLine.MOVE: Message("This step moves the big disk, just once."),
    TileLine.SECOND_CALL: Message("This step brings the small tower home."),
}
_QUESTION_ON_GAP = {
    Gap.STOP: Message("How many disks are there, when there is nothing to move?"),
    Gap.FIRST_SIZE: _HOW_MANY,
    Gap.FIRST_FROM: Message("Where does the small tower stand at the start? Look under that peg."),
    Gap.FIRST_VIA: _LEFT_OVER,
    Gap.FIRST_TO: Message("Where must it wait, to be out of the big disk's way?"),
    Gap.MOVE_FROM: Message("Where does the big disk stand at the start? Look under that peg."),
    Gap.MOVE_TO: Message("Where must the big disk end? Look under the flag."),
    Gap.SECOND_SIZE: _HOW_MANY,
    Gap.SECOND_FROM: Message("Where did step 1 leave the small tower?"),
    Gap.SECOND_VIA: _LEFT_OVER,
    Gap.SECOND_TO: Message("Where is the big disk by now?"),
}


def hint_for_gap(gap: Gap, hints_taken: int) -> Notice:
    """Return the next hint on a gap. `hints_taken` is 0 for the first."""
    if hints_taken == 0:
        detail = _QUESTION_ON_GAP[gap]
    else:
        detail = Message("Put “{tile}” in the marked gap.", tile=SOLUTION[gap].value)
    return Notice(_PURPOSE_OF_LINE[line_of(gap)], detail)
