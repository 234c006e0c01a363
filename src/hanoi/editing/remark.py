"""Defines the message that is shown below a program in the editor, after the program has run."""

from typing import NamedTuple

from hanoi.core.message import Message


class Remark(NamedTuple):
    """A remark says how a run went, and may advise the player what to change."""

    headline: Message
    advice: Message | None
    line: int | None  # This is the line to look at, counted from 1.
    is_good: bool = False  # The remark reports a success.
    code: str = ""  # This is shown untranslated, such as a line to type or Python's own error.
