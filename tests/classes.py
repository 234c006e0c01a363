"""These helpers build the zip files in which schools' systems hand over a class's homework."""

import io
import zipfile

from styles import right, with_second_call_wrong

RIGHT = right("plain").replace("hanoi(3", "hanoi(int(input())")
WRONG = with_second_call_wrong("plain")[0].replace("hanoi(3", "hanoi(int(input())")


def zipped(files, path=None):
    """Return a zip of the files as bytes, or write it to `path` and return that."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    if path is None:
        return data.getvalue()
    path.write_bytes(data.getvalue())
    return path


def zipped_without_the_flag(raw_paths):
    """Return a zip of empty files whose paths are these bytes, as Windows would write it."""
    # zipfile flags every path that is not ASCII, so it is given stand-ins of the same length.
    stand_ins = {f"q{n}".ljust(len(path), "q"): path for n, path in enumerate(raw_paths)}
    data = zipped(dict.fromkeys(stand_ins, ""))
    for stand_in, path in stand_ins.items():
        data = data.replace(stand_in.encode(), path)
    return data


SPLIT = {
    "main.py": "import tower\ntower.hanoi(int(input()), 'A', 'B', 'C')",
    "tower.py": RIGHT.rpartition("hanoi(int")[0],
}
# Each student's files, and the verdict.
MIXED = {
    "ann": ({"hanoi.py": "import random\nrandom.random()\n" + RIGHT, "notes.docx": "x"}, "optimal"),
    "bob": ({"random.py": WRONG}, "illegal"),
    "李明": (SPLIT, "optimal"),
    "=cy": (
        {
            "work.zip": zipped(
                {f"w/{name}": text for name, text in SPLIT.items()} | {"__MACOSX/._a.py": ""}
            )
        },
        "optimal",
    ),
    "dee": ({"answer.docx": "x"}, "unreadable"),
    "eve": ({"a.py": RIGHT, "b.py": WRONG}, "unreadable"),
    "fay": ({"work.zip": "PK, but no zip"}, "unreadable"),
    "gus": ({"work.rar": "x"}, "unreadable"),
}
LAYOUTS = {
    "moodle": "{student}_{n}_assignsubmission_file/{file}",
    "older moodle": "{student}_{n}_assignsubmission_file_/{file}",
    "flat moodle": "{student}_{n}_assignsubmission_file_{file}",
    "canvas": "{student}_LATE_{n}_77{n}_{file}",
    "blackboard": "Week_3 Hanoi_{student}_attempt_2026-03-01-10-15-22_{file}",
    "folders": "week 3/{student}/{file}",
}


def files_of(layout, students=MIXED):
    return {
        LAYOUTS[layout].format(student=student, n=number, file=file): content
        for number, (student, (files, _)) in enumerate(students.items(), 100)
        for file, content in files.items()
    }
