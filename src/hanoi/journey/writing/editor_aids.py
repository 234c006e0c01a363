"""Types into a level's editor on the player's behalf, to spare a beginner some fiddly keys."""

from hanoi.editing.text import INDENT, Text

_OPERATORS = ("+", "*")  # These continue an argument, so no comma goes before them.


def type_word(text: Text, word: str) -> None:
    """Type a word that the level offers as a button, after any comma or space that it needs.

    For example, the word "source" turns "move(n" into "move(n, source".
    """
    start = text.selection.start
    line_so_far = text.value[text.line_start(start) : start]
    is_in_brackets = line_so_far.count("(") > line_so_far.count(")")
    follows_a_value = line_so_far[-1:].isalnum() or line_so_far.endswith(('"', "'", ")"))
    if is_in_brackets and follows_a_value and word not in _OPERATORS:
        text.type(f", {word}")
    elif line_so_far and not line_so_far.endswith((" ", "(")):
        text.type(f" {word}")
    else:
        text.type(word)


def open_line_under(text: Text, line: int) -> None:
    """Put the cursor on an empty line, indented by one level, under the line with this number."""
    row = line - 1  # Lines are counted from 1, and rows from 0.
    # Each of these ends is an index into `text.value`, just after a line's last character.
    end_of_line = text.line_end(text.index_at(row, column=0))
    end_of_next_line = text.line_end(end_of_line + len("\n"))
    next_line_is_blank = not text.value[end_of_line:end_of_next_line].strip()
    # A blank next line is replaced, so that doing this repeatedly does not pile up blank lines.
    end_of_replaced = end_of_next_line if next_line_is_blank else end_of_line
    text.replace(end_of_line, end_of_replaced, "\n" + " " * INDENT)
