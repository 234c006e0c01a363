"""Saves the files that hold the scores of a class, and says in the banner how that went.

A "mark" is the automatic verdict on a program. A "score" is its points, which may still be missing.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, Plural, join_sentences, printable_path
from hanoi.editing.safe_files import write_whole
from hanoi.language.catalogue import tr
from hanoi.marking.classes import feedback, table
from hanoi.marking.classes.homework import Homework
from hanoi.marking.classes.results import StudentResult
from hanoi.ui.shell.navigator import Navigator

MakeFile = Callable[[Sequence[StudentResult]], bytes]


def save_marks(navigator: Navigator, homework: Homework) -> None:
    save = partial(_save, navigator, homework, table.as_csv)
    navigator.file_dialog.ask_where_to_save(tr("Save"), "marks.csv", save)


def save_feedback(navigator: Navigator, homework: Homework) -> None:
    save = partial(_save, navigator, homework, feedback.as_zip)
    navigator.file_dialog.ask_where_to_save(tr("Save"), "feedback.zip", save)


def _save(navigator: Navigator, homework: Homework, make_file: MakeFile, path: Path) -> None:
    results = homework.results
    if not results:  # A change of goal while the file dialog was open has dropped all the marks.
        navigator.banner.feedback = homework.progress_message
        return
    try:
        save_with_scores(navigator, homework, path, make_file(results))
    except HanoiError as error:
        navigator.banner.feedback = error.message


def save_with_scores(navigator: Navigator, homework: Homework, path: Path, data: bytes) -> None:
    """Write a file, and say in the banner how many students have no score. Raises HanoiError."""
    homework.check_is_safe_to_write(path)
    write_whole(path, data)
    report = Message("Saved as {path}", path=printable_path(path))
    if len(homework.marks) < len(homework.students):
        report = Message("{what} ({part})", what=report, part=homework.progress_message)
    if n := len(homework.students) - homework.number_of_scores:
        missing = Plural("{n} student has no score.", "{n} students have no score.", n=n)
        report = join_sentences(missing, report)
    navigator.banner.feedback = report
