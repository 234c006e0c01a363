"""The text being edited in a field."""

from collections.abc import Callable

from hanoi.ui import clipboard


class Entry:
    def __init__(
        self, text: str = "", limit: int = 40, on_change: Callable[[str], None] | None = None
    ) -> None:
        self.text = text
        self.limit = limit
        self.on_change = on_change
        self.overflowed = False
        self.after = 0  # The characters to the right of the caret.
        self.selected = True  # The whole text, which typing then replaces.
        self.composing = ""  # What an input method has not yet committed.

    @property
    def caret(self) -> int:
        return len(self.text) - self.after

    def type(self, typed: str) -> None:
        self._edit(typed=" ".join(typed.splitlines()))
        self.composing = ""

    def key(self, chord: str) -> bool:
        places = {"left": self.after + 1, "right": self.after - 1, "home": len(self.text), "end": 0}
        if self.composing:
            return True  # Every key belongs to the input method.
        if chord in places:
            self.after, self.selected = max(0, min(places[chord], len(self.text))), False
        elif chord in ("backspace", "delete"):
            self._edit(before=chord == "backspace", behind=chord == "delete")
        elif chord == "ctrl+a":
            self.selected = True
        elif chord == "ctrl+v":
            self.type(clipboard.read().strip())
        else:
            return len(chord) == 1 or chord == "space"  # Typing is not a shortcut.
        return True

    def _edit(self, *, before: int = 0, behind: int = 0, typed: str = "") -> None:
        if self.selected:
            self.text, self.after, self.selected = "", 0, False
        head, rest = self.text[: max(0, self.caret - before)], self.text[self.caret + behind :]
        room = self.limit - len(head + rest)
        self.text, self.after = head + typed[:room] + rest, len(rest)
        self.overflowed = len(typed) > room
        if self.on_change:
            self.on_change(self.text)
