"""The checker's refusal."""

from hanoi.checking.lines import Line
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message

UNCLEAR = Message("It is not clear whether this is a move")


class Unreadable(HanoiError):
    """The list cannot be read, or leaves a doubt. `line` and `text` say where, if one line does."""

    def __init__(
        self,
        message: Message,
        line: int | None = None,
        text: str = "",
        remedy: Message | None = None,
    ) -> None:
        super().__init__(message)
        self.line = line
        self.text = text
        self.remedy = remedy  # What would settle it.
        self.diagnosis: str | None = None


def doubt_about(line: Line, message: Message, remedy: Message | None = None) -> Unreadable:
    """The refusal that points at this line."""
    return Unreadable(message, line.number, line.text, remedy)
