"""Rescues typed work when the game's data file cannot be written, as on a full disk.

The work is code that the user has typed, and a teacher's scores and comments. It is still waiting
in the queue of the store's `Writer`. Before a quit, `QuitGuard` calls `find_unsaved_work`, and may
then call `save_in_folder`, which writes ordinary files such as "level-8-1.py" and "marks.csv".
"""

from pathlib import Path
from typing import Any, NamedTuple

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable_path
from hanoi.editing.safe_files import unused_path, write_whole
from hanoi.store.classes import SaveReview
from hanoi.store.database.writer import Writer
from hanoi.store.drafts import SaveDraft
from hanoi.ui.shell.navigator import Navigator


class UnsavedCode(NamedTuple):
    """The code of one level of the course, or of one program file that is open in the editor."""

    level_id: str  # This is empty for a program.
    file_name: str
    text: str

    @property
    def description(self) -> Message:
        if self.level_id:
            return Message("The code of level {id}", id=self.level_id)
        return Message("The program {name}", name=printable_path(self.file_name))


class UnsavedWork(NamedTuple):
    code_files: list[UnsavedCode]
    reviews: list[SaveReview]  # Each has a teacher's score and comment for one student.

    @property
    def descriptions(self) -> list[Message]:
        code = [code_file.description for code_file in self.code_files]
        return [Message("Your scores and comments"), *code] if self.reviews else code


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
    if work.reviews:  # These come first, so that a refusal leaves no files behind.
        path = unused_path(folder / "marks.csv")
        _write_class_table(navigator, work.reviews, path)
        paths.append(path)
    for code in work.code_files:
        path = unused_path(folder / code.file_name)
        write_whole(path, code.text.encode(errors="replace"))
        paths.append(path)
    return paths


def _waiting_work(writer: Writer) -> UnsavedWork | None:
    """Return the code and the reviews in the writer's queue, or None if it holds neither."""
    changes = writer.waiting
    code = _newest_code([change for change in changes if isinstance(change, SaveDraft)])
    reviews = [change for change in changes if isinstance(change, SaveReview)]
    reviews = [review for review in reviews if _has_score_or_comment(review)]
    return UnsavedWork(code, reviews) if code or reviews else None


def _has_score_or_comment(review: SaveReview) -> bool:
    body = review.body
    return isinstance(body, dict) and (body["score"] is not None or bool(body["comment"]))


def _newest_code(saves: list[SaveDraft]) -> list[UnsavedCode]:
    """Return each player's newest code for each level and each program.

    A draft is a dict. A program's draft is like {"path": "/home/ann/hanoi.py", "code": "..."}. A
    level's draft has no "path", and is stored under an `item` that is the level's id, like "8.1".
    """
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
    is_a_program = "path" in draft
    if is_a_program:
        return UnsavedCode(level_id="", file_name=Path(draft["path"]).name, text=draft["code"])
    file_name = f"level-{item.replace('.', '-')}.py"
    return UnsavedCode(level_id=item, file_name=file_name, text=draft["code"])


def _write_class_table(navigator: Navigator, reviews: list[SaveReview], path: Path) -> None:
    """Write the results of the open class as CSV. Raise HanoiError if a review would be missing.

    The reviews alone have no students' names, which is why the class must be open.
    """
    # These are slow to load, and only a teacher needs them.
    from hanoi.marking.classes import table
    from hanoi.ui.screens.marking.class_screen import ClassScreen

    screen = navigator.screen_of_class_tab
    if not isinstance(screen, ClassScreen) or not all(map(screen.classroom.has_review, reviews)):
        raise HanoiError(Message("Go back, open each class that you marked, and save its marks."))
    homework = screen.homework
    for student, review in homework.reviews.items():
        # A student with neither a mark nor a score has no row, so their comment would be lost.
        if review.comment and homework.result_of(student) is None:
            raise HanoiError(homework.progress_message)  # This is like "3 of 20 marked".
    homework.check_is_safe_to_write(path)
    write_whole(path, table.as_csv(homework.results))
