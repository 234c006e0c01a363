"""Rescues typed work when the game's data file cannot be written, as on a full disk.

The work is code that the user has typed, and a teacher's scores and comments. It is still waiting
in the queue of the store's `Writer`. Before a quit, `QuitGuard` calls `find_unsaved_work`, and may
then call `save_in_folder`, which writes ordinary files such as "level-8-1.py" and "marks.csv".
"""

from pathlib import Path
from typing import Any, NamedTuple

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable, printable_name
from hanoi.editing.safe_files import unused_path, write_whole
from hanoi.store.classes import SaveReview
from hanoi.store.database.writer import Writer
from hanoi.store.drafts import SaveDraft
from hanoi.ui.shell.navigator import CLASS_TAB, Navigator


class UnsavedCode(NamedTuple):
    """The code of one level of the course, or of one program file that is open in the editor."""

    level_id: str  # This is empty for a program.
    file_name: str
    text: str

    @property
    def description(self) -> Message:
        if self.level_id:
            return Message("The code of level {id}", id=self.level_id)
        return Message("The program {name}", name=printable(printable_name(self.file_name)))


class UnsavedWork(NamedTuple):
    code_files: list[UnsavedCode]
    reviews: list[SaveReview]  # Each has a teacher's score and comment for one student.

    @property
    def descriptions(self) -> list[Message]:
        marks = [Message("Your scores and comments")] if self.reviews else []
        return marks + [code.description for code in self.code_files]


def find_unsaved_work(writer: Writer) -> UnsavedWork | None:
    """Try once more to write the typed work. Return what is still unwritten, or None."""
    if not _waiting_work(writer):
        return None
    writer.retry()  # The user may have freed some disk space.
    writer.flush()
    return _waiting_work(writer) if writer.failure else None


def save_in_folder(navigator: Navigator, work: UnsavedWork, folder: Path) -> list[Path]:
    """Write the work to new files, and return their paths. Raises HanoiError."""
    paths = []
    for code in work.code_files:
        path = unused_path(folder / code.file_name)
        write_whole(path, code.text.encode(errors="replace"))
        paths.append(path)
    if work.reviews:
        path = unused_path(folder / "marks.csv")
        _save_marks(navigator, work.reviews, path)
        paths.append(path)
    return paths


def _waiting_work(writer: Writer) -> UnsavedWork | None:
    """Return the code and the reviews in the writer's queue, or None if it holds neither."""
    changes = writer.waiting
    code = _code_among([change for change in changes if isinstance(change, SaveDraft)])
    reviews = [change for change in changes if isinstance(change, SaveReview) and _is_typed(change)]
    return UnsavedWork(code, reviews) if code or reviews else None


def _is_typed(review: SaveReview) -> bool:
    """Return whether the review has a score or a comment."""
    body = review.body
    return isinstance(body, dict) and (body["score"] is not None or bool(body["comment"]))


def _code_among(saves: list[SaveDraft]) -> list[UnsavedCode]:
    """Return the newest code of each player for each item, which is a level or a program."""
    # The saves are oldest first, so a later draft replaces an earlier one with the same key.
    newest_drafts: dict[tuple[str, str], Any] = {
        (save.player, save.version.item): save.version.body for save in saves
    }
    return [
        _code_of(item, draft)
        for (_, item), draft in newest_drafts.items()
        if draft and draft.get("code")
    ]


def _code_of(item: str, draft: dict[str, Any]) -> UnsavedCode:
    """Return the code of a draft. A draft with no "path" is for the level whose id is `item`."""
    if "path" in draft:
        return UnsavedCode(level_id="", file_name=Path(draft["path"]).name, text=draft["code"])
    return UnsavedCode(item, f"level-{item.replace('.', '-')}.py", draft["code"])


def _save_marks(navigator: Navigator, reviews: list[SaveReview], path: Path) -> None:
    """Write the marks of the open class as a CSV file.

    The reviews alone have no students' names, so the file is made from the open class. Raise
    HanoiError if one of `reviews` is not in that class, or if the marking is not finished.
    """
    # These are slow to load, and only a teacher needs them.
    from hanoi.marking.classes import table
    from hanoi.ui.screens.marking.class_screen import ClassScreen

    class_is_closed = Message("Go back, open each class that you marked, and save its marks.")
    if not navigator.has_a_class:
        raise HanoiError(class_is_closed)
    navigator.show_tab(CLASS_TAB)  # The class can only be reached through its screen.
    assert isinstance(navigator.screen, ClassScreen)
    homework = navigator.screen.homework
    if not all(map(navigator.screen.classroom.has_review, reviews)):
        raise HanoiError(class_is_closed)
    if len(homework.marks) < len(homework.students):
        raise HanoiError(homework.progress_message)  # This is a message such as "3 of 20 marked".
    homework.check_is_safe_to_write(path)
    write_whole(path, table.as_csv(homework.results))
