"""The checker's refusal."""

from hanoi.checking.tokens import Line
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message


class Unreadable(HanoiError):
    """The wording does not settle what the list says."""

    def __init__(self, message: Message, line: int | None = None, text: str = "") -> None:
        super().__init__(message)
        self.line = line
        self.text = text


def doubt_about(line: Line, message: Message) -> Unreadable:
    return Unreadable(message, line.number, line.text)
