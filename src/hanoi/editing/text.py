"""Holds the text in the code editor, with its cursor, its selection and its undo history.

The cursor is an index into the text. The selection runs between the cursor and the "anchor", which
is the index at which selecting began. Nothing is selected when the two are equal.
"""

from typing import NamedTuple
from unicodedata import category, normalize

INDENT = 4
MAX_LINES = 2000
MAX_CHARACTERS = 300_000
_SPACE_CATEGORY = "Zs"  # Unicode puts all kinds of space in this category.


class _TextChange(NamedTuple):
    """Records one change to the text, so that it can be undone and redone."""

    start: int
    removed: str
    inserted: str
    selection_before: tuple[int, int]  # These are the anchor and the cursor.


def is_editable(value: str) -> bool:
    """Return whether a text is short enough for the editor."""
    return value.removesuffix("\n").count("\n") < MAX_LINES and len(value) <= MAX_CHARACTERS


def with_plain_spaces(pasted: str) -> str:
    """Turn each tab into one indent and each unusual space into a plain one, and compose accents.

    Text that is copied from a web page or a slide often has these, and they cannot be seen.
    """
    composed = normalize("NFC", pasted).replace("\t", " " * INDENT)
    return "".join(" " if category(letter) == _SPACE_CATEGORY else letter for letter in composed)


class Text:
    """Applies edits to a string, `value`, and remembers them for undo and redo."""

    def __init__(self, value: str = "") -> None:
        self.value = value
        self.anchor = self.cursor = len(value)
        # An edit is refused if it would make the text too long.
        self.last_edit_was_refused = False
        self._done: list[_TextChange] = []
        self._undone: list[_TextChange] = []
        self._is_typing_a_word = False  # The letters of a word are undone together.

    @property
    def selection(self) -> range:
        return range(*sorted((self.anchor, self.cursor)))

    @property
    def selected(self) -> str:
        return self.value[self.selection.start : self.selection.stop]

    @property
    def row(self) -> int:
        """Return the number of the cursor's line, counted from 0."""
        return self.value.count("\n", 0, self.cursor)

    @property
    def column(self) -> int:
        return self.cursor - self.line_start(self.cursor)

    def line_start(self, index: int) -> int:
        return self.value.rfind("\n", 0, index) + 1

    def line_end(self, index: int) -> int:
        end = self.value.find("\n", index)
        return len(self.value) if end < 0 else end

    def index_at(self, row: int, column: int) -> int:
        """Return the index of a row and a column, or the nearest index if they are outside."""
        lines = self.value.split("\n")
        row = max(0, min(row, len(lines) - 1))
        row_start = sum(len(line) + len("\n") for line in lines[:row])
        return row_start + max(0, min(column, len(lines[row])))

    def move_to(self, index: int, *, selects: bool = False) -> None:
        """Move the cursor. If `selects` is true, extend the selection, and otherwise drop it."""
        self.cursor = max(0, min(index, len(self.value)))
        if not selects:
            self.anchor = self.cursor
        self._is_typing_a_word = False

    def select(self, anchor: int, cursor: int) -> None:
        self.move_to(anchor)
        self.move_to(cursor, selects=True)

    def type(self, typed: str) -> None:
        """Insert typed or pasted text at the cursor, in place of any selection."""
        typed = typed.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
        is_a_letter = len(typed) == 1 and typed.isalnum()
        continues_a_word = is_a_letter and self._is_typing_a_word
        if self.replace(self.selection.start, self.selection.stop, typed):
            if continues_a_word:
                self._merge_the_last_two_changes()
            self._is_typing_a_word = is_a_letter

    def _merge_the_last_two_changes(self) -> None:
        new_letter = self._done.pop()
        word = self._done.pop()
        self._done.append(word._replace(inserted=word.inserted + new_letter.inserted))

    def replace_all(self, value: str) -> None:
        self.replace(0, len(self.value), value, has_limits=False)

    def replace(self, start: int, end: int, new: str, *, has_limits: bool = True) -> bool:
        """Replace the characters from `start` to `end`, and put the cursor after the new ones.

        Return whether the text changed. With `has_limits`, refuse an edit that makes it too long.
        """
        value = self.value[:start] + new + self.value[end:]
        grows = len(value) > len(self.value) or value.count("\n") > self.value.count("\n")
        self.last_edit_was_refused = has_limits and grows and not is_editable(value)
        if self.last_edit_was_refused:
            return False
        is_a_change = value != self.value
        if is_a_change:
            self._done.append(
                _TextChange(start, self.value[start:end], new, (self.anchor, self.cursor))
            )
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
            edit = self._done.pop()
            self._undone.append(edit)
            self._substitute(edit.start, edit.inserted, edit.removed)
            self.select(*edit.selection_before)

    def redo(self) -> None:
        if self._undone:
            edit = self._undone.pop()
            self._done.append(edit)
            self._substitute(edit.start, edit.removed, edit.inserted)
            self.move_to(edit.start + len(edit.inserted))

    def _substitute(self, start: int, old: str, new: str) -> None:
        self.value = self.value[:start] + new + self.value[start + len(old) :]
