"""Implements the flags --gradebook, --column and --out-of of `hanoi mark`.

A gradebook is a CSV file from a school's system, with a row for each student. It is never changed.
The grades go into one column of a copy, which is written to the path that --csv names.
"""

from argparse import Namespace
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple, TextIO

from hanoi.core.errors import HanoiError
from hanoi.core.message import InContext, Message, printable, printable_path
from hanoi.editing.safe_files import write_whole
from hanoi.language.catalogue import tr, translate
from hanoi.marking.classes.homework import Homework
from hanoi.marking.classes.students import Student
from hanoi.marking.gradebook.book import Gradebook, is_text, read_gradebook
from hanoi.marking.gradebook.filling import Filling, label_of, parse_out_of, plan_filling


class GradebookOutput(NamedTuple):
    """The gradebook that was read from `source`, and how its copy at `target` is to be filled."""

    source: Path
    target: Path
    book: Gradebook
    column: int  # The grades go into the column with this index.
    out_of: Decimal  # A full score gets this grade.

    def is_an_earlier_copy(self, path: Path) -> bool:
        """Return whether the path is the target, and holds a copy that an earlier run wrote.

        Such a copy has the gradebook's columns. So may another class's gradebook, which must not be
        overwritten, so it must also have a student in common with ours.
        """
        if path.is_file() and _is_same_file(path, self.target):
            with suppress(HanoiError):
                other = read_gradebook(path)
                shares_a_student = not _students_in(other).isdisjoint(_students_in(self.book))
                return other.column_names == self.book.column_names and shares_a_student
        return False

    def without_gradebooks(self, names: list[str]) -> list[str]:
        """Return the files to mark, without the gradebook and its copy, which `*` may include."""
        others = [
            name
            for name in names
            if not _is_same_file(Path(name), self.source)
            and not self.is_an_earlier_copy(Path(name))
        ]
        if not others:
            raise HanoiError(Message("There is nothing in it to mark"))
        return others

    def check_column(self, homework: Homework) -> None:
        """Raise HanoiError if the grades would overwrite the students' names or ids."""
        self._filling(homework)  # Planning raises that error, so the plan itself is not needed.

    def write(self, homework: Homework, report: TextIO) -> None:
        """Write the copy, and say who was not found. Raises HanoiError if no row matches."""
        filling = self._filling(homework)
        _print_unmatched(filling, report)
        write_whole(self.target, filling.as_bytes())
        counts = tr(
            "Grades filled in: {n}. Earlier grades replaced: {replaced}.",
            n=len(filling.matches),
            replaced=filling.replaced_count,
        )
        print(counts, file=report)

    def _filling(self, homework: Homework) -> Filling:
        return plan_filling(
            self.book, self.column, self.out_of, homework.students, homework.results
        )


def gradebook_output_from(options: Namespace) -> GradebookOutput | None:
    """Read the gradebook, if the flags name one. Raises HanoiError."""
    flags = (options.gradebook, options.column, options.out_of)
    if all(flag is None for flag in flags):
        return None
    if None in flags or options.csv is None:
        raise HanoiError(Message("--gradebook, --column, --out-of and --csv are needed together"))
    out_of = parse_out_of(options.out_of)
    source = Path(options.gradebook)
    book = read_gradebook(source)
    for output in filter(None, (options.csv, options.feedback, options.screenshot)):
        if _is_same_file(Path(output), source):
            problem = Message(
                "{path} is one of the inputs, so it is not overwritten", path=printable_path(output)
            )
            raise HanoiError(problem)
    column = book.column_named(options.column)
    return GradebookOutput(source, Path(options.csv), book, column, out_of)


def _students_in(book: Gradebook) -> set[tuple[str, ...]]:
    """Return the texts of each row, such as a name and an address, but not its grades."""
    return {tuple(filter(is_text, row.cells)) for row in book.rows}


def _is_same_file(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return False


def _print_unmatched(filling: Filling, report: TextIO) -> None:
    separator = translate(InContext("; ", context="list"))
    if names := separator.join(map(_name_of, filling.without_row)):
        print(tr("Not found in the gradebook: {names}", names=names), file=report)
    if names := separator.join(map(_name_of, filling.doubtful)):
        print(tr("Left out, because their row is not certain: {names}", names=names), file=report)
    if names := separator.join(map(label_of, filling.rows_without_student)):
        print(tr("Rows that match no student: {names}", names=names), file=report)
    if names := separator.join(map(_name_of, filling.without_score)):
        print(tr("Left as they were, for lack of a score: {names}", names=names), file=report)


def _name_of(student: Student) -> str:
    """Return a text such as "Ann (1042)", without the number if it is missing or is the name."""
    name = printable_path(student.name)  # The name comes from a file or a folder.
    if student.school_id in ("", student.name):
        return name
    return f"{name} ({printable(student.school_id)})"
