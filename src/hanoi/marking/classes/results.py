"""Combines the automatic mark of a student with the teacher's own review, to give the result."""

from pathlib import Path
from typing import NamedTuple

from hanoi.core.message import Message, join_sentences
from hanoi.marking.classes.students import Student
from hanoi.marking.mark import Mark
from hanoi.marking.scoring import Scoring

LONGEST_COMMENT = 2000


class Review(NamedTuple):
    """What the teacher has entered for one student. The defaults mean that nothing was entered."""

    score: int | None = None  # If this is set, it overrides the automatic score.
    comment: str = ""
    program: Path | None = None  # The teacher has chosen this file as the one to mark.


class StudentResult(NamedTuple):
    """Everything that the table, the gradebook and the feedback say about one student."""

    student: Student
    mark: Mark
    review: Review
    scoring: Scoring

    @property
    def score(self) -> int | None:
        if self.review.score is not None:
            return self.review.score
        return self.scoring.score_of(self.mark)

    @property
    def message(self) -> Message:
        """The mark's message, followed by any required checks that did not hold."""
        message = self.mark.message
        if failed := self.scoring.failed_checks(self.mark):
            note = Message("It does not meet: {checks}.", checks=", ".join(failed))
            message = join_sentences(message, note)
        if unknown := self.scoring.unknown_checks(self.mark):
            note = Message("This could not be determined: {checks}.", checks=", ".join(unknown))
            message = join_sentences(message, note)
        return message
