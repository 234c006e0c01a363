"""A text with a cursor, a selection and a history. A place in it is the index of a character."""

from typing import NamedTuple

MOST_LINES, MOST_CHARACTERS = 2000, 300_000


class _Edit(NamedTuple):
    """One step of the history."""

    start: int
    removed: str
    inserted: str
    selection_before: tuple[int, int]  # The anchor and the cursor.


def is_editable(value: str) -> bool:
    return value.removesuffix("\n").count("\n") < MOST_LINES and len(value) <= MOST_CHARACTERS


class Text:
    """Owns the characters, the selection from `anchor` to `cursor`, and the edits made."""

    def __init__(self, value: str = "") -> None:
        self.value = value
        self.anchor = self.cursor = len(value)
        self.has_overflowed = False  # The last edit would have passed a limit, and was not made.
        self._done: list[_Edit] = []
        self._undone: list[_Edit] = []
        self._is_in_a_word = False  # So the next letter is undone together with the last.

    @property
    def selection(self) -> range:
        return range(*sorted((self.anchor, self.cursor)))

    @property
    def selected(self) -> str:
        return self.value[self.selection.start : self.selection.stop]

    @property
    def row(self) -> int:
        """The cursor's, counted from 0."""
        return self.value.count("\n", 0, self.cursor)

    @property
    def column(self) -> int:
        return self.cursor - self.line_start(self.cursor)

    def line_start(self, place: int) -> int:
        return self.value.rfind("\n", 0, place) + 1

    def line_end(self, place: int) -> int:
        end = self.value.find("\n", place)
        return len(self.value) if end < 0 else end

    def place_of(self, row: int, column: int) -> int:
        """Return the nearest place that there is."""
        lines = self.value.split("\n")
        row = max(0, min(row, len(lines) - 1))
        return sum(map(len, lines[:row])) + row + min(column, len(lines[row]))

    def move_to(self, place: int, *, selects: bool = False) -> None:
        self.cursor = max(0, min(place, len(self.value)))
        self.anchor = self.anchor if selects else self.cursor
        self._is_in_a_word = False

    def select(self, anchor: int, cursor: int) -> None:
        self.move_to(anchor)
        self.move_to(cursor, selects=True)

    def type(self, typed: str) -> None:
        """Put it in place of the selection."""
        typed = typed.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
        is_a_letter = len(typed) == 1 and typed.isalnum()
        joins_the_last = is_a_letter and self._is_in_a_word
        if self.replace(self.selection.start, self.selection.stop, typed):
            if joins_the_last:
                self._done.pop()
                self._done[-1] = self._done[-1]._replace(inserted=self._done[-1].inserted + typed)
            self._is_in_a_word = is_a_letter

    def replace_all(self, value: str) -> None:
        self.replace(0, len(self.value), value, has_limits=False)

    def replace(self, start: int, end: int, new: str, *, has_limits: bool = True) -> bool:
        """Make one step of the history, with the cursor after it. Return whether it was made."""
        value = self.value[:start] + new + self.value[end:]
        self.has_overflowed = has_limits and len(new) > end - start and not is_editable(value)
        if self.has_overflowed:
            return False
        is_a_change = value != self.value
        if is_a_change:
            self._done.append(_Edit(start, self.value[start:end], new, (self.anchor, self.cursor)))
            self._undone.clear()
            self.value = value
        self.move_to(start + len(new))
        return is_a_change

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if self._done:
            self._undone.append(edit := self._done.pop())
            self._exchange(edit.start, edit.inserted, edit.removed)
            self.select(*edit.selection_before)

    def redo(self) -> None:
        if self._undone:
            self._done.append(edit := self._undone.pop())
            self._exchange(edit.start, edit.removed, edit.inserted)
            self.move_to(edit.start + len(edit.inserted))

    def _exchange(self, start: int, old: str, new: str) -> None:
        self.value = self.value[:start] + new + self.value[start + len(old) :]
