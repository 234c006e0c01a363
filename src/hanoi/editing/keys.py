"""What each key does to a text: where it moves the cursor, and how it keeps the indent."""

import re

from hanoi.editing.text import Text

INDENT = 4
_WORD = re.compile(r"\w+|[^\w\s]+|\n")
_OPENS_A_BLOCK = re.compile(r"""^(?:[^#"']|"[^"]*"|'[^']*')*[:{]\s*(?:#.*)?$""")


class Keys:
    """Owns the column that the cursor keeps while it moves up and down past shorter lines."""

    def __init__(self, text: Text) -> None:
        self._text = text
        self._kept = (-1, 0)  # The place that such a move has reached, and that column.

    def use(self, chord: str, page_rows: int) -> bool:
        """Return whether the key means something to a text."""
        text, selects = self._text, "shift+" in chord
        place = self._place_after(chord.replace("shift+", ""), page_rows, selects=selects)
        if place is not None:
            text.move_to(place, selects=selects)
            return True
        match chord:
            case "enter":
                self._break_the_line()
            case "tab" if "\n" not in text.selected:
                text.type(self._indent_from(text.selection.start - text.line_start(text.cursor)))
            case "tab" | "shift+tab":
                self._shift_lines(deeper=chord == "tab")
            case "backspace":
                self._delete_to(text.cursor - self._width_of_a_backspace())
            case "delete":
                self._delete_to(text.cursor + 1)
            case "ctrl+backspace":
                self._delete_to(self._word_before())
            case "ctrl+delete":
                self._delete_to(self._word_after())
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
        """Select the one at the cursor."""
        text = self._text
        words = _WORD.finditer(text.value, text.line_start(text.cursor), text.line_end(text.cursor))
        touched = [word for word in words if word.start() <= text.cursor <= word.end()]
        if touched:
            text.select(*max(touched, key=lambda word: word[0][0].isalnum()).span())

    def _place_after(self, key: str, page_rows: int, *, selects: bool) -> int | None:
        """Return where a key takes the cursor, or None if it is no such key."""
        text, rows = (
            self._text,
            {"up": -1, "down": 1, "page up": -page_rows, "page down": page_rows},
        )
        drops_the_selection = text.selection and not selects
        if key in rows:
            column = self._kept[1] if self._kept[0] == text.cursor else text.column
            self._kept = text.place_of(text.row + rows[key], column), column
            return self._kept[0]
        match key:
            case "left":
                return text.selection.start if drops_the_selection else text.cursor - 1
            case "right":
                return text.selection.stop if drops_the_selection else text.cursor + 1
            case "ctrl+left":
                return self._word_before()
            case "ctrl+right":
                return self._word_after()
            case "home":  # First to the end of the indent, and from there to the line's start.
                start = text.line_start(text.cursor)
                code = start + len(_indent_of(text.value[start : text.line_end(start)]))
                return start if text.cursor == code else code
            case "end":
                return text.line_end(text.cursor)
            case "ctrl+home":
                return 0
            case "ctrl+end":
                return len(text.value)
        return None

    def _word_before(self) -> int:
        text = self._text
        words = _WORD.finditer(text.value, text.line_start(text.cursor), text.cursor)
        start = text.line_start(text.cursor) - (text.column == 0)
        return max((word.start() for word in words), default=start)

    def _word_after(self) -> int:
        word = _WORD.search(self._text.value, self._text.cursor)
        return word.end() if word else len(self._text.value)

    def _line_up_to(self, place: int) -> str:
        return self._text.value[self._text.line_start(place) : place]

    def _indent_from(self, column: int) -> str:
        """Return what leads to the next indent. A text that is indented with tabs goes on so."""
        return "\t" if "\n\t" in self._text.value else " " * (INDENT - column % INDENT)

    def _break_the_line(self) -> None:
        line = self._line_up_to(self._text.selection.start)
        deeper = self._indent_from(0) if _OPENS_A_BLOCK.match(line) else ""
        self._text.type("\n" + _indent_of(line) + deeper)

    def _width_of_a_backspace(self) -> int:
        line = self._line_up_to(self._text.cursor)
        return (len(line) - 1) % INDENT + 1 if set(line) == {" "} else 1

    def _delete_to(self, place: int) -> None:
        """If there is a selection, delete that instead."""
        text = self._text
        start, end = sorted((text.cursor, text.anchor if text.selection else max(0, place)))
        text.replace(start, end, "")

    def _shift_lines(self, *, deeper: bool) -> None:
        text, selection = self._text, self._text.selection
        start = text.line_start(selection.start)
        end = text.line_end(max(selection.start, selection.stop - 1))
        old = text.value[start:end]
        if deeper:
            new = re.sub(r"(?m)^(?=.)", self._indent_from(0), old)
        else:
            new = re.sub(rf"(?m)^(\t| {{1,{INDENT}}})", "", old)
        text.replace(start, end, new)
        if selection:
            text.select(start, text.cursor)
        else:
            text.move_to(max(start, selection.start + len(new) - len(old)))


def _indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]
