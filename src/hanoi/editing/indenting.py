"""Carries out the code editor's keys that deal with indents: Enter, Tab, Shift+Tab and Backspace.

For example, Enter after `if n == 0:` starts a line that is one level deeper, and Enter after
`return` starts one that is a level shallower.
"""

import re

from hanoi.editing.text import INDENT, Text

# This matches code up to a comment. It takes each quoted string whole, so the "#" in `print("#")`
# does not start a comment.
_CODE_BEFORE_A_COMMENT = r"""(?:[^#"']|"[^"]*"|'[^']*')*"""
# This matches a line whose code ends in ":" or "{", such as `if n == 0:  # Stop` or `do { // Go`.
_OPENS_A_BLOCK = re.compile("^" + _CODE_BEFORE_A_COMMENT + r"[:{]\s*(?:#.*|//.*)?$")
# This matches `return n`, but not an unfinished `return n +`. A line is unfinished if it ends in a
# backslash, a comma or an arithmetic operator.
_RETURNS = re.compile(r"\s*return\b(?!.*[\\,+*/-]\s*$)")

_START_OF_A_FILLED_LINE = re.compile(r"^(?=.)", re.MULTILINE)
# This matches one tab, or up to INDENT spaces, at the start of each line.
_FIRST_INDENT_LEVEL = re.compile(rf"^(\t| {{1,{INDENT}}})", re.MULTILINE)


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def break_the_line(text: Text) -> None:
    """Start a new line. Its indent is deeper after ":" or "{", and shallower after a return."""
    line = _line_up_to(text, text.selection.start)
    rest_of_line = text.value[text.selection.stop : text.line_end(text.selection.stop)]
    has_open_bracket = line.count("(") + line.count("[") > line.count(")") + line.count("]")
    statement_goes_on = has_open_bracket or bool(rest_of_line.strip())
    indent = indent_of(line)
    if _OPENS_A_BLOCK.match(line):
        indent += _one_level(text)
    elif _RETURNS.match(line) and not statement_goes_on:
        indent = _enclosing_indent(text, indent)
    text.type("\n" + indent)


def type_a_tab(text: Text) -> None:
    """Type spaces up to the next tab stop, or a tab if the text is indented with tabs."""
    column = len(_line_up_to(text, text.selection.start))
    text.type("\t" if _is_indented_with_tabs(text) else " " * (INDENT - column % INDENT))


def width_of_a_backspace(text: Text) -> int:
    """Return how many characters to delete. In an indent, that is back to the last tab stop."""
    before_cursor = _line_up_to(text, text.cursor)
    is_after_only_spaces = set(before_cursor) == {" "}
    if not is_after_only_spaces:
        return 1
    past_the_tab_stop = len(before_cursor) % INDENT
    return past_the_tab_stop or INDENT


def shift_lines(text: Text, *, deeper: bool) -> None:
    """Indent or unindent the selected lines, or the cursor's line, by one level."""
    selection = text.selection
    start = text.line_start(selection.start)
    # A selection that ends at the very start of a line does not include that line.
    last_selected = max(selection.start, selection.stop - 1)
    end = text.line_end(last_selected)
    old = text.value[start:end]
    if deeper:
        new = _START_OF_A_FILLED_LINE.sub(_one_level(text), old)
    else:
        new = _FIRST_INDENT_LEVEL.sub("", old)
    text.replace(start, end, new)
    if selection:
        text.select(start, start + len(new))
    else:
        growth = len(new) - len(old)  # The cursor moves along with the text of its line.
        text.move_to(max(start, selection.start + growth))


def _enclosing_indent(text: Text, indent: str) -> str:
    """Return the indent of the nearest line above the cursor that is less deep than `indent`."""
    for line in reversed(text.value[: text.selection.start].split("\n")):
        is_code = line.strip() and not line.lstrip().startswith("#")
        if is_code and len(indent_of(line)) < len(indent):
            return indent_of(line)
    return ""


def _one_level(text: Text) -> str:
    return "\t" if _is_indented_with_tabs(text) else " " * INDENT


def _is_indented_with_tabs(text: Text) -> bool:
    return "\n\t" in text.value


def _line_up_to(text: Text, index: int) -> str:
    return text.value[text.line_start(index) : index]
