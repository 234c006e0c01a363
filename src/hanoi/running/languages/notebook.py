"""Runs a Jupyter notebook, by joining its code cells into one Python script.

In the joined text, a comment heads each cell. It has the cell's number from the top, counting text
cells too, and not the number that Jupyter shows beside a cell that has run:

    # [1]
    def hanoi(n, a, b, c): ...
    # [3]
    hanoi(3, "A", "B", "C")

An error on the last of these lines is reported as "cell 3, line 1". If a notebook fails only
because it needs Jupyter itself, the student is not blamed, and the teacher decides on the mark.

A `position` is the number of a line in the joined text, counted from 1.
"""

import json
import re
from pathlib import Path
from threading import Event
from typing import NamedTuple

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable
from hanoi.running.failure import CannotRun, Cause, Failure, not_the_students_fault
from hanoi.running.languages import ipython
from hanoi.running.languages.python import Python
from hanoi.running.languages.source_file import SourceLine, normalised, read_source
from hanoi.running.process import ProcessResult
from hanoi.running.workspace import Workspace

_LARGEST_NOTEBOOK = 20_000_000  # This is in bytes. A notebook holds its pictures too.
# This finds the names in `from __future__ import annotations, division  # A comment`.
_FUTURE_IMPORT = re.compile(r"from __future__ import +\(?(?P<names>[\w, ]+?),?\)? *(?:#.*)?")


class _CodeCell(NamedTuple):
    number: int  # All the notebook's cells are counted, from 1, including those that hold text.
    lines: list[str]


class Notebook(Python):
    """Runs the cells of a notebook as one Python program.

    From `Python` it inherits `data` and `text` (the program as bytes and as a string) and
    `workspace` (the temporary folders in which it is built and run).
    """

    def __init__(self, path: Path, edited: bytes | None = None) -> None:
        """Read the notebook. `edited` is ignored, because our editor cannot change a notebook."""
        self._cells, self._language = _read_notebook(normalised(path))
        super().__init__(path)
        self.encoding = None  # This says that the text cannot be written back to the file.

    def read_bytes(self) -> bytes:
        """Return the joined cells, which the base class then treats as the file's content."""
        lines = []
        for cell in self._cells:
            lines += [f"# [{cell.number}]", *cell.lines]
        return "\n".join(lines).encode(errors="replace")

    def line_at(self, position: int) -> SourceLine:
        """Return the cell, and the line in that cell, that a position belongs to."""
        heading_position = 1
        for cell in self._cells:
            line_in_cell = position - heading_position
            if line_in_cell <= len(cell.lines):
                return SourceLine(position, number=line_in_cell, cell=cell.number)
            heading_position += 1 + len(cell.lines)
        return SourceLine(position, number=position)  # It lies beyond the last cell.

    @property
    def script(self) -> Path:
        return self.workspace.build_folder / "notebook.py"

    def build(self, workspace: Workspace, cancel: Event) -> None:
        if not self._language.lower().startswith("python"):
            why = Message("Its kernel is {name}, and not Python.", name=printable(self._language))
            raise CannotRun(not_the_students_fault(why))
        self.data = _as_a_script(self.text).encode()
        super().build(workspace, cancel)  # This checks the syntax of `self.data`.
        self.script.write_bytes(self.data)

    def syntax_failure(self, error: Exception) -> Failure:
        """Blame the student for a syntax error, unless Jupyter might have accepted the cell."""
        position = getattr(error, "lineno", None) or 1
        cell_number = self.line_at(position).cell
        lines = next((cell.lines for cell in self._cells if cell.number == cell_number), [])
        if ipython.might_run(lines):
            return self._needs_jupyter(position)
        return super().syntax_failure(error)

    def failure_in(self, result: ProcessResult) -> Failure | None:
        """Blame the student for a crash, unless it would not have happened in Jupyter."""
        failure = super().failure_in(result)
        if not failure or failure.cause is not Cause.CRASH:
            return failure
        if ipython.crashed_on_ipython_name(result.error_text):
            return self._needs_jupyter(failure.line or 1)
        return failure

    def _needs_jupyter(self, position: int) -> Failure:
        line = self.line_at(position).name
        return not_the_students_fault(Message("Only Jupyter can run {line}.", line=line))


def _read_notebook(path: Path) -> tuple[list[_CodeCell], str]:
    """Return a notebook's code cells, and the name of their language. Raises HanoiError."""
    data = read_source(path, _LARGEST_NOTEBOOK)
    try:
        notebook = json.loads(data)
        cells = []
        for number, cell in enumerate(notebook["cells"], 1):
            code = "".join(cell["source"]) if cell["cell_type"] == "code" else ""
            if code.strip():
                cells.append(_CodeCell(number, ipython.as_python(code)))
        return cells, _language_of(notebook.get("metadata") or {})
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise HanoiError(Message("This is not a notebook as Jupyter saves one")) from None


def _language_of(metadata: dict[str, dict[str, object]]) -> str:
    kernel = metadata.get("kernelspec") or {}
    language_info = metadata.get("language_info") or {}
    return str(kernel.get("language") or language_info.get("name") or "python")


def _as_a_script(joined_cells: str) -> str:
    """Make up for two things that a notebook has and a script lacks.

    Jupyter provides `display`, and it allows an import from `__future__` in any cell, whereas a
    script must begin with those. We put both on the first line, so that no line changes its number:

        from __future__ import annotations; display = print  # [1]
    """
    first_heading, _, rest = joined_cells.partition("\n")
    lines = rest.split("\n")
    imports = ""
    for index, line in enumerate(lines):
        if found := _FUTURE_IMPORT.fullmatch(line):
            imports += f"from __future__ import {found['names']}; "
            lines[index] = "pass"
    return "\n".join([f"{imports}display = print  {first_heading}", *lines])
