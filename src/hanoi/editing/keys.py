"""Carries out the code editor's keys: moving the cursor, deleting, indenting and undoing.

A "chord" is the name of a key together with its modifiers, such as "ctrl+shift+left".
"""

import re

from hanoi.editing import indenting
from hanoi.editing.text import Text

# For the cursor, a word is a run of letters and digits, a run of punctuation, or a line break.
_WORD = re.compile(r"\w+|[^\w\s]+|\n")


class KeyHandler:
    """Applies key presses to one text."""

    def __init__(self, text: Text) -> None:
        self._text = text
        # While the cursor moves up or down past shorter lines, it tries to return to the column
        # where it began. That column applies as long as the cursor is where the last move left it.
        self._wanted_column = 0
        self._cursor_after_vertical_move: int | None = None

    def use(self, chord: str, page_rows: int) -> bool:
        """Carry out a key press, and return whether it is one of the editor's keys.

        `page_rows` is the number of lines by which Page Up and Page Down move.
        """
        text = self._text
        selects = "shift+" in chord
        index = self._index_after_key(chord.replace("shift+", ""), page_rows, selects=selects)
        if index is not None:
            text.move_to(index, selects=selects)
            return True
        match chord:
            case "enter" | "shift+enter":  # Shift is often still down after typing ":" or ")".
                indenting.break_the_line(text)
            case "tab" if "\n" not in text.selected:
                indenting.type_a_tab(text)
            case "tab" | "shift+tab":
                indenting.shift_lines(text, deeper=chord == "tab")
            case "backspace" | "shift+backspace":
                self._delete_to(text.cursor - indenting.width_of_a_backspace(text))
            case "delete":
                self._delete_to(text.cursor + 1)
            case "ctrl+backspace":
                self._delete_to(self._start_of_previous_word())
            case "ctrl+delete":
                self._delete_to(self._end_of_next_word())
            case "ctrl+a":
                text.select(0, len(text.value))
            case "ctrl+z":
                text.undo()
            case "ctrl+y" | "ctrl+shift+z":
                text.redo()
            case _:
                return False
        return True

    def select_word(self) -> None:
        """Select the word at the cursor. Between a name and punctuation, prefer the name."""
        text = self._text
        words = _WORD.finditer(text.value, text.line_start(text.cursor), text.line_end(text.cursor))
        touched = [word for word in words if word.start() <= text.cursor <= word.end()]
        if touched:
            names = [word for word in touched if re.match(r"\w", word.group())]
            chosen = names[0] if names else touched[0]
            text.select(chosen.start(), chosen.end())

    def _index_after_key(self, key: str, page_rows: int, *, selects: bool) -> int | None:
        """Return the index to which a key moves the cursor, or None if it is not a cursor key."""
        text = self._text
        rows_down = {"up": -1, "down": 1, "page up": -page_rows, "page down": page_rows}
        if key in rows_down:
            return self._index_below(rows_down[key])
        drops_the_selection = bool(text.selection) and not selects
        match key:
            case "left":
                return text.selection.start if drops_the_selection else text.cursor - 1
            case "right":
                return text.selection.stop if drops_the_selection else text.cursor + 1
            case "ctrl+left":
                return self._start_of_previous_word()
            case "ctrl+right":
                return self._end_of_next_word()
            case "home":  # Go to the end of the indent, or from there to the start of the line.
                start = text.line_start(text.cursor)
                line = text.value[start : text.line_end(start)]
                indent_end = start + len(indenting.indent_of(line))
                return start if text.cursor == indent_end else indent_end
            case "end":
                return text.line_end(text.cursor)
            case "ctrl+home":
                return 0
            case "ctrl+end":
                return len(text.value)
        return None

    def _index_below(self, rows: int) -> int:
        """Return the index that is `rows` lines below the cursor, or above it if negative."""
        text = self._text
        if text.cursor != self._cursor_after_vertical_move:
            self._wanted_column = text.column
        index = text.index_at(text.row + rows, self._wanted_column)
        self._cursor_after_vertical_move = index
        return index

    def _start_of_previous_word(self) -> int:
        """Return the start of the word before the cursor. A line break counts as a word."""
        text = self._text
        if text.column == 0:
            return text.cursor - 1
        line_start = text.line_start(text.cursor)
        words = _WORD.finditer(text.value, line_start, text.cursor)
        return max((word.start() for word in words), default=line_start)

    def _end_of_next_word(self) -> int:
        """Return the end of the word after the cursor."""
        word = _WORD.search(self._text.value, self._text.cursor)
        return word.end() if word else len(self._text.value)

    def _delete_to(self, index: int) -> None:
        """Delete the selection. If there is none, delete from the cursor to `index`."""
        text = self._text
        other_end = text.anchor if text.selection else max(0, index)
        start, end = sorted((text.cursor, other_end))
        text.replace(start, end, "")
