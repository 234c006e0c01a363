"""What the game says about a program, below its text."""

from typing import NamedTuple

from hanoi.core.message import Message


class Remark(NamedTuple):
    headline: Message
    advice: Message | None
    line: int | None  # This is the line to look at, counted from 1.
    is_good: bool = False
    code: str = ""  # This has Python's own words for an error, or some lines to read.
