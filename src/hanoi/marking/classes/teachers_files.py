"""Recognises the teacher's own files, so that they are not taken for a student's work.

A class's folder may hold a gradebook such as "grades.csv", or the "marks.csv" and "feedback.zip"
that an earlier marking wrote. The teacher chooses the names, so the contents are checked.
"""

import re
from pathlib import Path

FEEDBACK_SIGNATURE = b"hanoi feedback"  # Every zip of feedback that we write ends with this.
_START_OF_OUR_CSV = "file,verdict,diagnosis,".encode("utf-8-sig")
_SEP = r"[,;\t]"  # This is what separates the cells of a CSV file.
# These match lines that begin "Student,ID,", "Last Name,First Name,Username," and "Participant 7,".
_CANVAS_HEADER = rf"(Student|LastName{_SEP}FirstName){_SEP}ID{_SEP}"
_BLACKBOARD_HEADER = rf"Last Name{_SEP}First Name{_SEP}Username{_SEP}"
_MOODLE_ROW = rf"(Participante?|Teilnehmer/in|Участник|参与者|Người tham gia) ?\d+{_SEP}"
# Our CSV of marks counts as a gradebook too, in whichever way a spreadsheet has saved it again.
_OUR_HEADER = rf"file{_SEP}verdict{_SEP}diagnosis{_SEP}"
_START_OF_A_GRADEBOOK = re.compile(
    rf"^({_CANVAS_HEADER}|{_BLACKBOARD_HEADER}|{_MOODLE_ROW}|{_OUR_HEADER})", re.MULTILINE
)
_GRADEBOOK_HEAD_BYTES = 4096


def is_marker_output(path: Path) -> bool:
    """Return whether an earlier marking wrote the file, as its CSV of marks or zip of feedback."""
    if path.suffix.lower() not in (".csv", ".zip") or not path.is_file():
        return False
    with path.open("rb") as file:
        first_bytes = file.read(len(_START_OF_OUR_CSV))
        file.seek(max(0, path.stat().st_size - len(FEEDBACK_SIGNATURE)))
        last_bytes = file.read()
    return first_bytes == _START_OF_OUR_CSV or last_bytes == FEEDBACK_SIGNATURE


def looks_like_a_gradebook(path: Path) -> bool:
    """Return whether the file begins as the gradebook of a known school system does."""
    if path.suffix.lower() != ".csv" or not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(_GRADEBOOK_HEAD_BYTES)
    texts = (head.decode(encoding, "replace") for encoding in ("utf-8-sig", "utf-16"))
    return any(_START_OF_A_GRADEBOOK.search(text.replace('"', "")) for text in texts)
