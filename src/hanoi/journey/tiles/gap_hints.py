"""Lists the hints for the levels in which the player fills the gaps of a function with tiles.

A hint has two parts: what the gap's line is for, and a question that leads to the right tile
without naming it.
"""

from hanoi.core.message import Message
from hanoi.journey.tiles.function import Gap, TileLine

_HOW_MANY = Message("There are n disks. How many is that without the big one?")
_LEFT_OVER = Message("Which peg is left over, neither the start nor the end?")

ABOUT_THE_LINE = {
    TileLine.STOP: Message("This step ends a call that has nothing to do."),
    TileLine.FIRST_CALL: Message("This step takes the small tower off the big disk."),
    TileLine.MOVE: Message("This step moves the big disk, just once."),
    TileLine.SECOND_CALL: Message("This step brings the small tower home."),
}
ABOUT_THE_GAP = {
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
