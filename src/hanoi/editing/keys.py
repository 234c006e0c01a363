"""Carries out the code editor's keys: moving the cursor, deleting, indenting and undoing.

A "chord" is the name of a key together with its modifiers, such as "ctrl+shift+left".
"""

import re

from hanoi.editing.text import INDENT, Text

# For the cursor, a word is a run of letters and digits, a run of punctuation, or a line break.
_WORD = re.compile(r"\w+|[^\w\s]+|\n")
# This matches code up to a comment. It takes each quoted string whole, so the "#" in `print("#")`
# does not start a comment.
_CODE_BEFORE_A_COMMENT = r"""(?:[^#"']|"[^"]*"|'[^']*')*"""
# This matches a line whose code ends in ":" or "{", such as `if n == 0:  # Stop here.`
_OPENS_A_BLOCK = re.compile("^" + _CODE_BEFORE_A_COMMENT + r"[:{]\s*(?:#.*)?$")
# This matches `return n`. It does not match `return n +`, or any other `return` line that ends in
# a backslash, a comma or an arithmetic operator.
_RETURNS = re.compile(r"\s*return\b(?!.*[\\,+*/-]\s*$)")

_START_OF_A_FILLED_LINE = re.compile(r"^(?=.)", re.MULTILINE)
# This matches one tab, or up to INDENT spaces, at the start of each line.
_FIRST_INDENT_LEVEL = re.compile(rf"^(\t| {{1,{INDENT}}})", re.MULTILINE)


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
            case "enter":
                self._break_the_line()
            case "tab" if "\n" not in text.selected:
                column = text.selection.start - text.line_start(text.cursor)
                text.type(self._indent_from(column))
            case "tab" | "shift+tab":
                self._change_indent(deeper=chord == "tab")
            case "backspace":
                self._delete_to(text.cursor - self._width_of_a_backspace())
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
            names = [word for word in touched if word.group()[0].isalnum()]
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
                indent_end = start + len(_indent_of(text.value[start : text.line_end(start)]))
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

    def _line_up_to(self, index: int) -> str:
        return self._text.value[self._text.line_start(index) : index]

    def _indent_from(self, column: int) -> str:
        """Return the spaces up to the next tab stop, or a tab if the text is indented with tabs."""
        is_indented_with_tabs = "\n\t" in self._text.value
        return "\t" if is_indented_with_tabs else " " * (INDENT - column % INDENT)

    def _break_the_line(self) -> None:
        """Start a new line. Its indent is deeper after ":" or "{", and shallower after a return."""
        text = self._text
        line = self._line_up_to(text.selection.start)
        rest_of_line = text.value[text.selection.stop : text.line_end(text.selection.stop)]
        has_open_bracket = line.count("(") + line.count("[") > line.count(")") + line.count("]")
        statement_goes_on = has_open_bracket or bool(rest_of_line.strip())
        indent = _indent_of(line)
        if _OPENS_A_BLOCK.match(line):
            indent += self._indent_from(0)
        elif _RETURNS.match(line) and not statement_goes_on:
            indent = self._indent_outside(indent)
        text.type("\n" + indent)

    def _indent_outside(self, indent: str) -> str:
        """Return the indent of the nearest line above the cursor that is less deep than this."""
        for line in reversed(self._text.value[: self._text.selection.start].split("\n")):
            is_code = line.strip() and not line.lstrip().startswith("#")
            if is_code and len(_indent_of(line)) < len(indent):
                return _indent_of(line)
        return ""

    def _width_of_a_backspace(self) -> int:
        """Return how many characters to delete. In an indent, that is back to the last tab stop."""
        before_cursor = self._line_up_to(self._text.cursor)
        if set(before_cursor) != {" "}:
            return 1
        past_the_tab_stop = len(before_cursor) % INDENT
        return past_the_tab_stop or INDENT

    def _delete_to(self, index: int) -> None:
        """Delete the selection. If there is none, delete from the cursor to `index`."""
        text = self._text
        other_end = text.anchor if text.selection else max(0, index)
        start, end = sorted((text.cursor, other_end))
        text.replace(start, end, "")

    def _change_indent(self, *, deeper: bool) -> None:
        """Indent or unindent the selected lines, or the cursor's line, by one level."""
        text = self._text
        selection = text.selection
        start = text.line_start(selection.start)
        # A selection that ends at the very start of a line does not include that line.
        last_selected = max(selection.start, selection.stop - 1)
        end = text.line_end(last_selected)
        old = text.value[start:end]
        if deeper:
            new = _START_OF_A_FILLED_LINE.sub(self._indent_from(0), old)
        else:
            new = _FIRST_INDENT_LEVEL.sub("", old)
        text.replace(start, end, new)
        if selection:
            text.select(start, text.cursor)
        else:
            growth = len(new) - len(old)  # The cursor moves along with the text of its line.
            text.move_to(max(start, selection.start + growth))


def _indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]
