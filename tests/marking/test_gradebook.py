"""From a school system's gradebook and a class's scores to the filled copy."""

import json
from decimal import Decimal
from threading import Event

import pytest
from classes import RIGHT, zipped
from processes import hanoi_process

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.marking.classes.results import Review, StudentResult
from hanoi.marking.classes.school_systems import SchoolSystem
from hanoi.marking.classes.students import Student, students_in
from hanoi.marking.gradebook.book import parse_gradebook
from hanoi.marking.gradebook.filling import parse_out_of, plan_filling
from hanoi.marking.mark import needs_a_look
from hanoi.marking.scoring import Scoring

MOODLE = (
    'Identifier,"Full name",Status,Grade,"Maximum Grade"\n'
    '"Participant 71","Ann Lee",Submitted,,10.00\n'
    '"Participant 72","Bob Kim",Submitted,3.00,10.00\n'
    '"Participant 73","Zoë Müller",Submitted,,10.00\n'
)
CANVAS = (
    "Student,ID,SIS User ID,Section,Grade\r\n"
    ",,,,Manual Posting\r\n"
    "    Points Possible,,,,10.00\r\n"
    '"Lee, Ann",71,73,A,\r\n'
    '"Kim, Bob",72,71,A,3.00\r\n'
    '"Müller, Zoë",73,72,A,\r\n'
)
BLACKBOARD = (
    '"Last Name","First Name","Username","Grade"\n'
    '"Lee","Ann","alee",""\n"Kim","Bob","ann",""\n"Müller","Zoë","zoe",""\n'
)


def student(name, number="", system=SchoolSystem.PLAIN):
    return Student(name, f"{name} {number} {system}", school_id=number, system=system)


def moodle(name, number):
    return student(name, str(number), SchoolSystem.MOODLE)


def canvas(name, number):
    return student(name, str(number), SchoolSystem.CANVAS)


def blackboard(user, *longer_ids):
    return student(user, user, SchoolSystem.BLACKBOARD)._replace(longer_ids=longer_ids)


def result_of(student, score):
    return StudentResult(student, needs_a_look(Message("")), Review(score), Scoring())


def fill(data, students, score=85, column="Grade", out_of="10"):
    book = parse_gradebook(data.encode() if isinstance(data, str) else data)
    results = [result_of(student, score) for student in students]
    return plan_filling(book, book.column_named(column), parse_out_of(out_of), students, results)


ANN = moodle("Ann Lee", 71)
# Each case has a gradebook, a class, and the number of each student's row.
MATCHES = {
    "moodle": (MOODLE, [moodle("Bob Kim", 72), ANN], [3, 2]),
    "german moodle": (MOODLE.replace("Participant ", "Teilnehmer/in"), [ANN], [2]),
    "russian moodle": (MOODLE.replace("Participant", "Участник"), [ANN], [2]),
    "moodle namesakes": (MOODLE.replace("Bob Kim", "Ann Lee"), [ANN], [2]),
    "a namesake with another id": (MOODLE, [moodle("Ann Lee", 99)], [None]),
    "a team": (MOODLE, [moodle("Team A", 71)], [None]),
    "a team in a column": (MOODLE.replace("Submitted", "Red"), [moodle("Red", 71)], [None]),
    "anonymous moodle": (MOODLE, [moodle("Participant", 71)], [None]),
    "canvas": (CANVAS, [canvas("leeann", 71), canvas("newname", 72)], [4, 5]),
    "anonymous canvas": (
        "ID,Grade\n12345,\n",
        [student("12345", "12345", SchoolSystem.ANONYMOUS_CANVAS)],
        [None],
    ),
    "ids as decimals": (CANVAS.replace(",71,73", ",71.0,73"), [canvas("x", 71)], [4]),
    "lost zeros": ("No,Grade\n123,\n124,\n", [student("00124")], [3]),
    "ambiguous zeros": ("No,Grade\n0123,\n00123,\n", [student("0123")], [None]),
    "blackboard": (BLACKBOARD, [blackboard("ann"), blackboard("zoe")], [3, 4]),
    "a cut user name": ("User,Grade\nlee,\nann_lee,\n", [blackboard("lee", "ann_lee")], [None]),
    "user names with digits": ("User,Name,Grade\nalee12,Ann Lee,\nbkim7,Bob Kim,\n", [ANN], [2]),
    "canvas's id in moodle": (MOODLE, [canvas("foxcy", 71)], [None]),
    "moodle's id in canvas": (CANVAS, [moodle("Cy Fox", 71), canvas("leeann", 71)], [None, 4]),
    "row numbers": (
        'No,Name,Grade\n1,"Lee, Ann",\n2,"Kim, Bob",\n3,"Po, Di",\n',
        [canvas("leeann", 1), canvas("kimbob", 2), canvas("foxcy", 3)],
        [2, 3, None],
    ),
    "numbered files": ("No,Name,Grade\n1,Ann,\n2,Bob,\n", [student("1"), student("2")], [None] * 2),
    "old grades": (
        'Name,Quiz,Grade\n"Lee, Ann",72,\n"Kim, Bob",71,\n',
        [canvas("leeann", 71), canvas("kimbob", 72)],
        [2, 3],
    ),
    "sections": ("Name,Room,Grade\nAnn,1001,\nBob,1001,\n", [student("1001")], [None]),
    "two students for one row": (MOODLE, [ANN, student("ann_lee")], [None, None]),
    "namesakes": (MOODLE.replace("Bob Kim", "Ann Lee"), [student("Ann Lee")], [None]),
    "a comma in a name": (CANVAS, [student("Ann Lee")], [4]),
    "names in two columns": (BLACKBOARD, [ANN, moodle("Bob Kim", 5)], [2, 3]),
    "part of a name": (MOODLE, [student("Ann")], [None]),
    "a partner": ("Name,With,Grade\nAnn,Bob,\nBob,Ann,\n", [student("Ann")], [None]),
}


@pytest.mark.parametrize("case", MATCHES)
def test_a_grade_reaches_the_right_row_or_none(case):
    text, students, expected = MATCHES[case]
    rows = {match.student.location: match.row.number for match in fill(text, students).matches}
    assert [rows.get(student.location) for student in students] == expected


@pytest.mark.parametrize("task", ["Lab", "lab_3"])
@pytest.mark.parametrize(
    ("users", "expected"),
    [
        (["s_ann", "s_bob"], [2, 3]),
        (["s_bob"], [3]),
        (["s_71", "s_72"], [4, 5]),
        (["ann_lee"], [None]),
    ],
)
def test_blackboard_users_who_begin_alike_find_their_rows(tmp_path, task, users, expected):
    files = {f"{task}_{user}_attempt_2026-03-02-10-15-22_a.py": "" for user in users}
    path = zipped(files, tmp_path / "class.zip")
    students = students_in([str(path)], tmp_path / "in", Event(), of_any_language=False)
    book = "User,Grade\ns_ann,\ns_bob,\ns_71,\ns_72,\nlee,\nann_lee,\n"
    rows = {match.student.name: match.row.number for match in fill(book, students).matches}
    assert [rows.get(student.name) for student in students] == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("separator", "mark"), [(",", "."), (";", ","), ("\t", ",")])
@pytest.mark.parametrize("has_a_sep_line", [False, True])
def test_only_the_filled_cell_changes(encoding, separator, mark, has_a_sep_line):
    def saved(text):
        first_line = f"sep={separator}\r\n" if has_a_sep_line else ""
        return (first_line + text.replace(",", separator).replace(".", mark)).encode(encoding)

    expected = MOODLE.replace('Müller",Submitted,', 'Müller",Submitted,8.5')
    assert fill(saved(MOODLE), [moodle("Zoë Müller", 73)]).as_bytes() == saved(expected)


@pytest.mark.parametrize(
    ("name", "encoding"), [("Анна Иванова", "cp1251"), ("李明", "gbk"), ("José Peña", "cp1252")]
)
def test_a_name_is_found_in_a_windows_code_page(name, encoding):
    assert fill(f"Name;Grade\n{name};\n".encode(encoding), [student(name)]).matches


@pytest.mark.parametrize(
    ("before", "after"),
    [("Ann", "Ann,,8.5"), ('Ann,x,""', 'Ann,x,"8.5"'), ('Ann,"1,5",', 'Ann,"1,5","8,5"')],
)
def test_the_cell_is_written_in_the_style_of_the_file(before, after):
    filled = fill(f"Name,Quiz,Grade\r{before}", [student("Ann")]).as_bytes()
    assert filled.decode() == f"Name,Quiz,Grade\r{after}"


@pytest.mark.parametrize(
    ("score", "out_of", "grade"), [(100, "100", "100"), (0, "10", "0"), (35, "7,5", "2.63")]
)
def test_a_grade_has_two_decimals_at_most(score, out_of, grade):
    assert fill(MOODLE, [ANN], score, out_of=out_of).matches[0].new == grade


def test_a_student_with_no_score_leaves_their_cell():
    assert fill(MOODLE, [moodle("Bob Kim", 72)], None).as_bytes() == MOODLE.encode()


@pytest.mark.parametrize(("score", "count"), [(30, 0), (40, 1)])
def test_only_a_different_grade_counts_as_replaced(score, count):
    assert fill(MOODLE, [ANN, moodle("Bob Kim", 72)], score).replaced_count == count


def test_canvas_header_rows_are_not_missing_students():
    rows = fill(CANVAS, [canvas("leeann", 71)]).rows_without_student
    assert [row.number for row in rows] == [5, 6]


def test_a_namesake_who_is_not_marked_yet_still_casts_doubt():
    students = [student("Ann Lee"), student("ann_lee")]
    book = parse_gradebook(MOODLE.encode())
    filling = plan_filling(book, 3, Decimal(10), students, [result_of(students[0], 50)])
    assert filling.doubtful == students


def test_columns_of_ids_and_names_are_not_offered():
    assert parse_gradebook(BLACKBOARD.encode()).grade_columns == ["Grade"]


@pytest.mark.parametrize(
    ("data", "column", "cause"),
    [
        (zipped({"xl/workbook.xml": ""}), "Grade", "save it as CSV"),
        (b"a" * (4 * 1024**2 + 1), "Grade", "at most 4 MiB"),
        ("", "Grade", "not a CSV"),
        ('Name,Grade\nBob,\n"Ann,\n', "Grade", "Row 3 has a quotation mark"),
        ("Name,Grade\nLee, Ann,5\n", "Grade", "Row 2 has more cells"),
        ("Name,Grade,Grade\nAnn,,\n", "Grade", "more than one column"),
        (MOODLE, "Mark", "no column “Mark”"),
        (MOODLE, "Identifier", "identifies students"),
        (CANVAS, "ID", "identifies students"),
        ("No,Name\n71,Ann Lee\n", "No", "identifies students"),
        ("Name,Grade\nBob,\n", "Grade", "No row"),
    ],
    ids=range(11),
)
def test_a_refusal_names_its_cause(data, column, cause):
    with pytest.raises(HanoiError, match=cause):
        fill(data, [ANN], column=column).as_bytes()


@pytest.mark.parametrize(
    ("name", "is_late"),
    [
        ("leeann_LATE_71_9_a.py", True),
        ("leeann_LATE_71_text.html", True),
        ("LATE_anon_aB3xZ_9_a.py", True),
        ("leeann_71_9_LATE_a.py", False),
    ],
)
def test_canvas_says_who_is_late(tmp_path, name, is_late):
    path = zipped({name: ""}, tmp_path / "class.zip")
    (found,) = students_in([str(path)], tmp_path / "in", Event(), of_any_language=False)
    assert found.is_late is is_late


@pytest.fixture
def mark(tmp_path):
    """Marks the folder `tmp_path`, in which Ann's program lies beside the gradebook."""
    (tmp_path / "Ann Lee.py").write_text(RIGHT)
    (tmp_path / "book.csv").write_bytes(MOODLE.encode())

    def run(*more, output="out.csv"):
        flags = ["--gradebook", tmp_path / "book.csv", "--column", "Grade", "--out-of", "10"]
        arguments = [tmp_path, "--sizes", "1-3", *flags, "--csv", tmp_path / output, *more]
        return hanoi_process("mark", *map(str, arguments))

    return run


@pytest.mark.slow
def test_the_command_writes_a_filled_copy(mark, tmp_path):
    mark()
    expected = MOODLE.replace('Lee",Submitted,', 'Lee",Submitted,10')
    assert (tmp_path / "out.csv").read_bytes() == expected.encode()


@pytest.mark.slow
def test_neither_the_gradebook_nor_its_copy_is_a_student(mark):
    mark()
    assert json.loads(mark("--json").stdout)["student"] == "Ann Lee"


@pytest.mark.slow
def test_the_gradebook_is_never_overwritten(mark, tmp_path):
    assert mark(output="book.csv").returncode == 2
    assert (tmp_path / "book.csv").read_bytes() == MOODLE.encode()


@pytest.mark.slow
def test_the_gradebook_of_another_class_is_not_taken_for_an_earlier_copy(mark, tmp_path):
    other_class = MOODLE.replace("Participant ", "Participant 9").replace("Lee", "Ray")
    (tmp_path / "out.csv").write_bytes(other_class.encode())
    assert mark().returncode == 2
    assert (tmp_path / "out.csv").read_bytes() == other_class.encode()


@pytest.mark.slow
def test_with_no_match_only_the_feedback_is_written(mark, tmp_path):
    (tmp_path / "Ann Lee.py").rename(tmp_path / "cy.py")
    assert mark("--feedback", tmp_path / "feedback.zip").returncode == 2
    assert not (tmp_path / "out.csv").exists()
    assert (tmp_path / "feedback.zip").exists()
