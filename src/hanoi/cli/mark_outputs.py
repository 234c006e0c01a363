"""Checks and writes the files that `hanoi mark` saves with --csv, --feedback and --gradebook.

`check_output_flags` is called before the marking, so that a mistake in a file's name costs no time
and overwrites no student's work. `write_outputs` is called after it.
"""

import sys
from argparse import Namespace
from pathlib import Path

from hanoi.cli.gradebook_flags import GradebookOutput
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable_path
from hanoi.editing.safe_files import check_writable, write_whole
from hanoi.marking.classes import feedback, table
from hanoi.marking.classes.homework import Homework
from hanoi.marking.classes.teachers_files import is_marker_output


def check_output_flags(
    options: Namespace, homework: Homework, gradebook: GradebookOutput | None
) -> None:
    """Raise HanoiError if an output file cannot or should not be written. No file is changed."""
    if not options.show and (options.screenshot or options.size or options.theme):
        raise HanoiError(Message("--screenshot, --size and --theme need --show"))
    if options.csv is not None:
        _check_csv_may_be_overwritten(options.csv)
    names = (options.csv, options.feedback, options.screenshot)
    paths = [Path(name) for name in names if name is not None]
    for path in paths:
        # `check_is_safe_to_write` protects the files in the students' folder. A gradebook that we
        # filled earlier may lie there too, but needs no protection.
        is_our_gradebook = gradebook is not None and gradebook.is_an_earlier_copy(path)
        if not is_our_gradebook:
            homework.check_is_safe_to_write(path)
        check_writable(path)
    if len({path.resolve() for path in paths}) < len(paths):
        raise HanoiError(Message("Each output needs a name of its own"))
    if options.feedback:
        _check_feedback_may_be_overwritten(options.feedback)


def _check_csv_may_be_overwritten(name: str) -> None:
    """Refuse a mistake like `--csv answers/*.py`, which would overwrite the first answer."""
    path = Path(name)
    if path.is_file() and path.suffix.lower() != ".csv":
        problem = Message(
            "--csv will not overwrite {path}, which is no .csv file", path=printable_path(name)
        )
        raise HanoiError(problem)


def _check_feedback_may_be_overwritten(name: str) -> None:
    """Refuse a mistake like `--feedback *.zip`, which would overwrite a zip of answers."""
    path = Path(name)
    if path.is_file() and not is_marker_output(path):
        problem = Message(
            "--feedback will not overwrite {path}, which is no earlier feedback",
            path=printable_path(name),
        )
        raise HanoiError(problem)


def write_outputs(
    options: Namespace, homework: Homework, gradebook: GradebookOutput | None
) -> None:
    """Write the results so far. If there are none, write no file."""
    if not homework.results:
        return
    if options.csv is not None and not gradebook:  # With --gradebook, --csv names its filled copy.
        write_whole(Path(options.csv), table.as_csv(homework.results))
    if options.feedback is not None:
        write_whole(Path(options.feedback), feedback.as_zip(homework.results))
    if gradebook:  # The gradebook comes last, because it raises HanoiError if no row matches.
        gradebook.write(homework, sys.stderr if options.json else sys.stdout)
