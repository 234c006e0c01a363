"""Defines the two things that a game reports to the interface after a command.

A `BoardEvent` says what happened on the board, so that the interface can animate it and play a
sound. A `Notice` is a message for the player to read.
"""

from enum import Enum, auto
from typing import NamedTuple

from hanoi.core import Move
from hanoi.core.message import Message


class BoardEventKind(Enum):
    """Says what happened on the board. `disk` and `peg` below are the fields of `BoardEvent`."""

    LIFTED = auto()  # The player picked up `disk`.
    MOVED = auto()  # `disk` made one move, or one of its moves was undone.
    ANSWERED = auto()  # The game moved `disk`, in a level where it takes turns with the player.
    CARRIED = auto()  # The disks from 1 to `disk` moved together as one block.
    JUMPED = auto()  # The board changed to another position without showing the moves between.
    REFUSED = auto()  # `disk` may not go to `peg`. If `disk` is 0, the player chose an empty peg.
    WON = auto()


class BoardEvent(NamedTuple):
    """Describes one thing that happened on the board, and the disk and the peg involved."""

    kind: BoardEventKind
    disk: int = 0
    peg: str = ""


class Notice(NamedTuple):
    """A notice is a message that stays above the board until the player's next command."""

    message: Message
    detail: Message | None = None  # This is shown as a second, smaller line.
    warning: bool = False
    refused_move: Move | None = None  # The board draws this illegal move as an arrow.
    offers_hint: bool = False  # The notice invites the player to ask for a hint.
