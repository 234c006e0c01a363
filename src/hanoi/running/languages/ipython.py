"""Turns a cell of a Jupyter notebook into plain Python, as far as that is safe.

Jupyter runs its cells with IPython, which accepts some lines that Python does not. We replace such
a line only if that cannot change the program's moves:

    %matplotlib inline    ->  pass  # %matplotlib inline
    %time hanoi(3)        ->  hanoi(3)
    %run other.py         ->  This line stays, so Python will refuse the cell.
"""

import ast
import re
from textwrap import dedent

from hanoi.running.languages.python import PARSING_ERRORS, parse

_MOST_LINES_REPLACED = 100
# IPython knows these commands even without a "%" or a "!" in front.
_COMMANDS = "pip|conda|ls|cd|pwd|cat|mkdir|rm|cp|mv|clear|who|whos|history|env|matplotlib|load_ext"
# Python refuses the lines that these two patterns match, and IPython accepts them. The first has
# those that may affect the moves, and takes precedence.
_LINE_THAT_MUST_STAY = re.compile(
    r"""%+ (?: run | timeit | prun | writefile | file | load | script ) \b  # %run other.py
      | (?: run | timeit ) \s+ [^\s=(]            # run other.py
      | !.*\b (?: python[\d.]* | java | gcc ) \b  # !python other.py
      | !\s*\./                                   # !./a.out
      | [\w\s,.]+ = \s* [%!]                      # files = !ls
      | >>> | In\ \[                              # >>> hanoi(3)
      | [/,;]                                     # /hanoi 3
    """,
    re.VERBOSE,
)
_HARMLESS_LINE = re.compile(
    rf"""[%!?]                                    # %matplotlib inline
      | [^#(]+ \?$                                # hanoi?
      | (?: {_COMMANDS} ) \s+ [^\s=(]             # pip install x
    """,
    re.VERBOSE,
)
# This matches a use of Python that runs none of the student's code, such as `python -m pip` or
# `python3.11 --version`.
_HARMLESS_PYTHON_COMMAND = re.compile(
    r"\bpython[\d.]*\s+(?:--version|-VV?|--help|-h|-m\s*(?:pip|ensurepip|venv|ipykernel))\b"
)
# This matches the "%time " of `%time hanoi(3)`. The "%" may be left out.
_TIME_PREFIX = re.compile(r"%?time\s+")
# A first line that begins with "%%" is a "cell magic", which says what the whole cell holds.
_PYTHON_CELL_MAGIC = re.compile(r"%%(?:time|capture)\b")
_SHELL_OR_TEXT_CELL_MAGIC = re.compile(
    r"%%(?:bash|sh|cmd|html|HTML|markdown|latex|svg|js|javascript)\b"
)
# A bare `ls` is valid Python, so it fails only when it runs, with a NameError.
_MISSING_IPYTHON_NAME = re.compile(
    rf"NameError: name '(?:get_ipython|In|Out|_+\d*|{_COMMANDS})' is not"
)


def as_python(cell: str) -> list[str]:
    """Return the lines of a cell that is not blank, with the harmless IPython lines replaced."""
    lines = re.split(r"\r\n?|\n", dedent(cell).rstrip())
    first_line = next(line for line in lines if line.strip())
    first_text = first_line.strip()
    if _SHELL_OR_TEXT_CELL_MAGIC.match(first_text):
        return [f"# {line}" for line in lines]
    if first_text.startswith("%%") and not _PYTHON_CELL_MAGIC.match(first_text):
        return lines  # We do not know what this cell does, so Python is left to refuse it.
    # The first line may still be indented further than the others. IPython removes that indent too.
    indent = _indent_of(first_line)
    return _with_harmless_lines_replaced([line.removeprefix(indent) for line in lines])


def might_run(cell_lines: list[str]) -> bool:
    """Return whether IPython might run the cell in which the joined notebook has a syntax error."""
    bad_index = _index_of_syntax_error(cell_lines)
    if bad_index is None:
        return True  # For example, a cell may use `await` outside a function, but a script may not.
    has_a_cell_magic = "\n".join(cell_lines).lstrip().startswith("%%")
    bad_line = cell_lines[bad_index].strip()
    return has_a_cell_magic or _must_stay(bad_line) or bool(_HARMLESS_LINE.match(bad_line))


def crashed_on_ipython_name(traceback: str) -> bool:
    """Return whether a program crashed on a name that only IPython defines, such as `Out`."""
    return bool(_MISSING_IPYTHON_NAME.search(traceback))


def _with_harmless_lines_replaced(cell_lines: list[str]) -> list[str]:
    """Replace the first line that Python refuses, again and again, while that line is harmless.

    Asking Python each time ensures that a line inside a multi-line string is never replaced.
    """
    lines = list(cell_lines)
    for _ in range(_MOST_LINES_REPLACED):
        index = _index_of_syntax_error(lines)
        if index is None:
            break
        replacement = _replacement_for(lines[index].strip())
        if replacement is None:
            break
        lines[index] = _indent_of(lines[index]) + replacement
    return lines


def _replacement_for(statement: str) -> str | None:
    if prefix := _TIME_PREFIX.match(statement):
        return statement[prefix.end() :]
    goes_on_in_the_next_line = statement.endswith("\\")
    if _must_stay(statement) or goes_on_in_the_next_line:
        return None
    return f"pass  # {statement}" if _HARMLESS_LINE.match(statement) else None


def _must_stay(statement: str) -> bool:
    # In `!python --version && python hanoi.py`, we delete the harmless use and judge what is left.
    return bool(_LINE_THAT_MUST_STAY.match(_HARMLESS_PYTHON_COMMAND.sub("", statement)))


def _index_of_syntax_error(lines: list[str]) -> int | None:
    """Return the index of the line at which Python refuses a cell, or None if it accepts it."""
    try:
        parse("\n".join(lines), ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except PARSING_ERRORS as error:
        line_number: int = getattr(error, "lineno", None) or 1
        return min(line_number, len(lines)) - 1
    return None


def _indent_of(line: str) -> str:
    return line.removesuffix(line.lstrip())
