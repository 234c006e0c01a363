"""The text being edited in a field."""

from collections.abc import Callable

from hanoi.ui.toolkit.widgets import clipboard


class FieldText:
    """Owns a one-line text of at most `limit` characters, and the caret in it."""

    def __init__(
        self, limit: int, text: str = "", on_change: Callable[[str], None] | None = None
    ) -> None:
        self.text = text
        self.caret = len(text)
        self.all_selected = True  # Typing then replaces the text.
        self.composing = ""  # What an input method has not yet committed.
        self.overflowed = False  # The last edit did not fit.
        self._limit = limit
        self._on_change = on_change

    @property
    def content(self) -> tuple[str, int, int]:
        return (
            (self.text, 0, len(self.text))
            if self.all_selected
            else (self.text, self.caret, self.caret)
        )

    def type(self, typed: str) -> None:
        self._replace(self.caret, self.caret, " ".join(typed.splitlines()))
        self.composing = ""

    def key(self, chord: str) -> bool:
        """Returns whether the key belongs to the field."""
        places = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": len(self.text)}
        if (chord := chord.removeprefix("shift+")) in places:
            self.caret = max(0, min(places[chord], len(self.text)))
            self.all_selected = False
        elif chord == "backspace":
            self._replace(max(0, self.caret - 1), self.caret)
        elif chord == "delete":
            self._replace(self.caret, self.caret + 1)
        elif chord == "ctrl+a":
            self.all_selected = True
        elif chord == "ctrl+v":
            self.type(clipboard.read().strip())
        else:
            return len(chord) == 1 or chord == "space"  # Typing is not a shortcut.
        return True

    def _replace(self, begin: int, end: int, typed: str = "") -> None:
        """Put `typed` in place of the selection, or else of the characters from begin to end."""
        before, after = ("", "") if self.all_selected else (self.text[:begin], self.text[end:])
        room = self._limit - len(before + after)
        self.overflowed = len(typed) > room
        self.text = before + typed[:room] + after
        self.caret = len(self.text) - len(after)
        self.all_selected = False
        if self._on_change:
            self._on_change(self.text)
