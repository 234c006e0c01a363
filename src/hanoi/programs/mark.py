"""The result of marking one program."""

from __future__ import annotations

from typing import NamedTuple

from hanoi.core.message import Message


class Mark(NamedTuple):
    """What does not apply is None."""

    verdict: str  # One of the checker's, or "error".
    outcome: Message
    diagnosis: str | None = None
    disks: int | None = None  # The smallest size that fails.
    line: int | None = None  # The line of the source to look at.
    advice: Message | None = None

    @classmethod
    def unreadable(cls, why: Message) -> Mark:
        return cls("unreadable", Message("Unreadable: {why}.", why=why))

    @property
    def message(self) -> Message:
        message = self.outcome
        if self.disks:
            message = Message("With {n} {n:disk|disks}: {what}", n=self.disks, what=message)
        if self.advice and self.line:
            message = Message(
                "{what} See line {line:d}. {advice}",
                what=message,
                line=self.line,
                advice=self.advice,
            )
        elif self.advice:
            message = Message("{what} {advice}", what=message, advice=self.advice)
        return message
