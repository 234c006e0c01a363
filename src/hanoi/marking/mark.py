"""Defines Mark, the result of marking one student's program. `scoring.py` turns it into a number.

A mark's `message` reads like this: "With 2 disks, from A to C: Move 3 cannot be made. … See line 5.
… Where is that tower now, and where must it go?" It joins the summary, the line and the advice.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from hanoi.checking import Diagnosis, Outcome
from hanoi.core.message import Message, join_sentences
from hanoi.marking.groups import Group
from hanoi.marking.task import Check
from hanoi.running.languages.source_file import SourceLine

# Each check has passed (True), has failed (False), or could not be answered (None).
Checks = Mapping[Check, bool | None]


class Sample(NamedTuple):
    """What a program was given in one run, and the first lines that it printed."""

    given: str
    printed: list[str]


class Mark(NamedTuple):
    """The verdict on one program, with the evidence for it. Fields that do not apply are empty."""

    verdict: Outcome
    group: Group  # Programs with the same kind of result form a group, which decides their score.
    summary: Message
    checks: Checks = dict.fromkeys(Check)  # By default, every answer is None.
    diagnosis: Diagnosis | None = None
    smallest_failing_size: int | None = None  # This is a number of disks.
    line: SourceLine | None = None  # This line of the program is to blame.
    advice: Message | None = None
    code: str = ""  # This is the text of `line`.
    sample: Sample | None = None
    doubt: Message | None = None  # This says why the teacher has to look at the program.
    makes_moves: bool = False  # We saw at least one move, right or wrong.
    file: Path | None = None  # This is the file that was marked.
    chosen_name: str = ""  # If `file` was chosen from several, the message begins with this name.

    @property
    def message(self) -> Message:
        message = self.summary
        if self.chosen_name:
            message = Message("{path}: {why}", path=self.chosen_name, why=message)
        if self.line:
            message = Message("{what} See {line}.", what=message, line=self.line.name)
        if self.advice:
            message = join_sentences(message, self.advice)
        return message


def needs_a_look(why: Message) -> Mark:
    """Return the mark of a program that we cannot judge for sure, and leave to the teacher."""
    return Mark(
        Outcome.UNREADABLE, Group.UNREADABLE, Message("Needs a look: {why}", why=why), doubt=why
    )
