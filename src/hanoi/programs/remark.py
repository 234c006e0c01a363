"""What is said of a program under its text."""

from typing import NamedTuple

from hanoi.core.message import Message


class Remark(NamedTuple):
    headline: Message
    advice: Message | None
    line: int | None  # The one to look at, counted from 1.
    is_good: bool = False
    code: str = ""  # Python's own words, or some lines to read.
