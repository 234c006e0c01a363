"""What a session tells the interface after a command."""

from enum import Enum, auto
from typing import NamedTuple

from hanoi.core import Move
from hanoi.core.message import Message


class Happened(Enum):
    LIFTED = auto()  # `disk` was picked up.
    MOVED = auto()  # `disk` made one move, forwards or backwards.
    ANSWERED = auto()  # The game moved `disk`, after a move of the player's.
    CARRIED = auto()  # The disks from 1 to `disk` moved as one block.
    JUMPED = auto()  # The board shows quite another position.
    REFUSED = auto()  # `disk` may not go to `peg`; with no disk, `peg` is empty.
    WON = auto()


class Cue(NamedTuple):
    """Something for motion and sound to follow."""

    what: Happened
    disk: int = 0
    peg: str = ""


class Notice(NamedTuple):
    """Words that stay above the board until the next command."""

    message: Message
    detail: Message | None = None  # A second, smaller line.
    warning: bool = False
    refused_move: Move | None = None  # To be drawn as an arrow.
    offers_hint: bool = False
