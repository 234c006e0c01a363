"""From a zip or a folder to students, and from their marks to the files for them."""

import csv
import json
import stat
import sys
import tempfile
import zipfile
from pathlib import Path
from random import Random
from threading import Event

import pytest
from classes import LAYOUTS, MIXED, RIGHT, SPLIT, WRONG, files_of, zipped, zipped_without_the_flag
from processes import hanoi, hanoi_process

from hanoi.core.errors import HanoiError
from hanoi.language.catalogue import set_language
from hanoi.marking.classes import unpacking
from hanoi.marking.classes.homework import Homework
from hanoi.marking.classes.short_paths import shorten_paths
from hanoi.marking.classes.students import students_in


@pytest.fixture
def unpack(tmp_path):
    """Returns the students of a class, which is a path, a zip's bytes, or the files for a zip."""

    def students(source):
        if isinstance(source, dict):
            source = zipped(source)
        if isinstance(source, bytes):
            (tmp_path / "class.zip").write_bytes(source)
            source = tmp_path / "class.zip"
        folder = Path(tempfile.mkdtemp(dir=tmp_path))
        return students_in([str(source)], folder, Event(), of_any_language=False)

    return students


@pytest.fixture
def students_of(unpack):
    """Returns each student's name, with the names of their programs or why they have none."""

    def describe(student):
        return str(student.problem or ", ".join(path.name for path in student.candidates))

    return lambda source: [(student.name, describe(student)) for student in unpack(source)]


def written(files, folder):
    """Write the files into the folder, and return that."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("is_unpacked", [False, True])
def test_every_student_gets_one_row_with_their_own_files_names(
    students_of, tmp_path, layout, is_unpacked
):
    path = zipped(files_of(layout), tmp_path / "class.zip")
    if is_unpacked:
        zipfile.ZipFile(path).extractall(path := tmp_path / "class")
    found = students_of(path)
    assert sorted(name for name, _ in found) == sorted(MIXED)
    expected = {
        "ann": "hanoi.py",
        "bob": "random.py",
        "李明": "main.py",
        "=cy": "main.py",
        "dee": "answer.docx",
        "eve": "a.py, b.py",
        "fay": "damaged",
        "gus": "unpacked first",
    }
    assert all(expected[name] in program for name, program in found)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            {"a_1_5_hanoi.py": "1", "a_1_6_hanoi-1.py": "1", "b_2_text.html": ""},
            {"a": "hanoi.py", "b": "b_2_text.html"},
        ),
        (
            {"lab_2026_3_ann.py": "1", "lab_2026_3_bob.py": "2"},
            {"lab_2026_3_ann": ".py", "lab_2026_3_bob": ".py"},
        ),
        (
            {"ann.py": "", "ann.docx": "", "bob.py": "", "bob.java": "", "bob.class": ""},
            {"ann": "ann.py", "bob.py": "bob.py", "bob.java": "bob.java"},
        ),
        (
            {"ann/": "", "bob/.DS_Store": "", ".hidden": "", "cy/venv/x.py": "", "cy/env/y.py": ""},
            dict.fromkeys(["ann", "bob", "cy"], "No program"),
        ),
        (
            {
                "Ann_7_assignsubmission_onlinetext/t.html": "",
                "Ann_7_assignsubmission_file/a.py": "",
            },
            {"Ann": "a.py"},
        ),
        (
            {
                "a/src/Main.java": "void main() { new Tower(); }",
                "a/src/Tower.java": "/* Main.x */ void main()",
                "b.py": "",
            },
            {"a": "Main.java", "b": "b.py"},
        ),
        (
            {
                "a/m.c": '#include "t.h"\nint main()',
                "a/t.c": "void t()",
                "b/x.py": "same()",
                "b/old/x.py": "same()",
            },
            {"a": "m.c", "b": "x.py"},
        ),
        (
            {
                "a.zip": zipped({"b.zip": zipped({"x.py": ""})}),
                "c.zip": zipped({"../x.py": ""}),
                "d.py": "",
            },
            {"a": "more than 2 deep", "c": "leads out", "d": "d.py"},
        ),
    ],
)
def test_whose_file_is_whose(students_of, files, expected):
    found = students_of(files)
    assert sorted(name for name, _ in found) == sorted(expected)
    assert all(expected[name] in program for name, program in found), found


@pytest.mark.parametrize("ending", [".py", ".txt", ".TXT", ".py.txt", ".py.TXT", ".tar.gz"])
def test_a_dot_in_a_students_name_is_kept(unpack, ending):
    students = unpack({f"j.doe{ending}": "", f"j.smith{ending}": ""})
    assert [student.name for student in students] == ["j.doe", "j.smith"]


def test_notes_go_with_the_program_of_a_student_with_a_dot_in_their_name(students_of):
    assert students_of({"j.smith.py": "", "j.smith.txt": ""}) == [("j.smith", "j.smith.py")]


@pytest.mark.parametrize("wrapper", ["week 3", "week 3/submissions", "a/b/c"])
@pytest.mark.parametrize("handouts", [[], ["task.pdf"], ["task.pdf", "TOP/rubric.pdf"]])
def test_a_class_is_found_below_any_number_of_wrappers(students_of, wrapper, handouts):
    names = [name.replace("TOP", wrapper.split("/")[0]) for name in handouts]
    names += [f"{wrapper}/{student}/hanoi.py" for student in ("ann", "bob", "cy")]
    found = students_of(dict.fromkeys(names, ""))
    assert [name for name, program in found if program == "hanoi.py"] == ["ann", "bob", "cy"]


def test_a_small_folder_beside_a_document_is_one_student(unpack):
    students = unpack({"ann/src/main.py": "", "ann/src/tower.py": "", "bob.pdf": ""})
    assert [student.name for student in students] == ["ann", "bob"]


def test_marks_that_a_spreadsheet_has_saved_again_are_no_student(students_of, tmp_path):
    files = {"ann.py": "", "marks.csv": "file;verdict;diagnosis;line\n"}
    assert students_of(written(files, tmp_path / "class")) == [("ann", "ann.py")]


@pytest.mark.parametrize(
    ("statement", "module", "programs"),
    [
        ("from tower import hanoi", "tower.py", "hanoi.py, old.py"),
        ("from game import tower", "game/tower.py", "hanoi.py, old.py"),
        ("from game.tower import hanoi", "game/tower.py", "hanoi.py, old.py"),
        ("import tower, hanoi", "tower.py", "old.py"),
    ],
)
def test_an_imported_function_is_not_a_file(students_of, statement, module, programs):
    files = {"ann/old.py": statement, "ann/hanoi.py": "1", f"ann/{module}": "2", "bob.py": ""}
    assert dict(students_of(files))["ann"] == programs


def test_a_row_of_backslashes_does_not_hold_up_the_class(students_of):
    files = {"ann/a.c": 'int main() { puts("' + "\\" * 200, "ann/b.c": "int b;", "bob.py": ""}
    assert dict(students_of(files))["ann"] == "a.c"


@pytest.mark.parametrize(
    ("home", "text", "expected"),
    [
        ("/home/ann", "/home/ann/Year 9 resits/x.txt", "…/x.txt"),
        ("/home/ann", "/home/ann/x.txt is in a/b", "…/x.txt is in a/b"),
        ("/home/ann", "/home/annette/x.py", "…/x.py"),
        (r"C:\Users\Ann Lee", repr(r"C:\Users\Ann Lee\week3\x.txt"), repr(r"…\x.txt")),
    ],
)
def test_no_folder_of_the_teacher_stays_in_a_path(monkeypatch, home, text, expected):
    monkeypatch.setattr(Path, "home", lambda: Path(home))
    assert shorten_paths(text) == expected


def test_choosing_programs_does_not_resume_a_stopped_marking(monkeypatch, tmp_path):
    folder = written(dict.fromkeys(["ann.py", "bob.py", "cy.py"], ""), tmp_path / "class")
    homework = Homework.with_the_usual_task(folder, repr)
    homework.unpack(Event())
    started = []
    monkeypatch.setattr(homework._marking, "start", lambda indexes, _: started.append(indexes))
    homework.choose_program(0, None)
    monkeypatch.setattr(Homework, "is_being_marked", True)
    homework.choose_program(2, None)
    homework.close()
    assert started == [[0], [0, 2]]


# Canvas

UUID = "0f8fad5b-d9cb-469f-a165-70867728950e"


@pytest.mark.parametrize("suffix", ["-1", "-12", f"-{UUID}"])
@pytest.mark.parametrize("ending", [".py", ".py.txt"])
def test_canvas_suffix_is_taken_off(students_of, suffix, ending):
    assert students_of({f"ann_1_5_hanoi{suffix}{ending}": ""}) == [("ann", f"hanoi{ending}")]


@pytest.mark.parametrize(
    "names",
    [
        ["part-1.py", "part-2.py"],
        ["hanoi.py", "hanoi-1.py"],
        ["Hanoi.py", "hanoi-1.py"],
        ["a-1.py", "a-2.py", "a-1-1.py"],
    ],
)
def test_canvas_suffix_stays_where_it_keeps_two_files_apart(unpack, tmp_path, names):
    files = {f"ann_1_{upload}_{name}": "" for upload, name in enumerate(names)}
    unpack(files | {"bob_2_9_hanoi.py": ""})
    assert {path.name for path in tmp_path.glob("*/1/*")} == set(names)


def test_canvas_suffix_is_taken_off_whatever_a_classmate_has(students_of):
    found = students_of({"ann_1_5_hanoi.py": "", "bob_2_6_hanoi-1.py": ""})
    assert found == [("ann", "hanoi.py"), ("bob", "hanoi.py")]


def test_canvas_namesakes_are_two_students(unpack):
    students = unpack({"ann_1_5_a.py": "", "ann_2_6_a.py": "", "bob_3_7_a.py": ""})
    assert [student.school_id for student in students] == ["1", "2", "3"]


def test_one_canvas_student_may_have_a_program_and_a_report(students_of):
    assert students_of({"ann_1_5_a.py": "", "ann_1_6_report.pdf": ""}) == [("ann", "a.py")]


def test_anonymous_canvas_names_a_student_by_their_id(unpack):
    names = "LATE_anon_Qq7Lm_9_a.py", "anon_12345_text.html", "anon_aB3xZ_7_a.py"
    students = unpack(dict.fromkeys([*names, "anon_aB3xZ_8_b.py"], ""))
    assert [student.name for student in students] == ["Qq7Lm", "12345", "aB3xZ"]
    assert [student.school_id for student in students] == ["Qq7Lm", "12345", "aB3xZ"]


@pytest.mark.parametrize(
    "names",
    [
        [f"lab_3_{number}_hanoi.py" for number in range(1001, 1031)],
        ["lab_3_1001_hanoi.py", "lab_3_1002_hanoi.py"],
        ["lab_3_1001_ann.py", "lab_3_1002_bob.py"],
        ["lab_3_1001_ann.js", "lab_3_1002_bob.js"],
        ["lab_3_1001_ann/a.py", "lab_3_1002_bob/a.py", "task_1_2_sheet.pdf"],
        ["lab_3_1001_ann.py", "lab_3_1002_bob.py", "Lab_3_1003_cy.py"],
        ["lab_3_1001_ann.py", "lab_3_1002_bob.py", "Lab_4_1003_cy.py"],
        ["lab_3_1001_ann.py", "lab_3_1002_bob.py", "hw_3_1003_cy.py"],
        ["lab_3_1_hanoi.py", "lab_3_2_hanoi.py", "lab_3_3_hanoi.py", "hw_2_4_hanoi.py"],
    ],
)
def test_names_that_fit_canvas_by_chance_are_a_student_each(unpack, names):
    students = unpack(dict.fromkeys(names, ""))
    assert [student.school_id for student in students] == [""] * len(names)


# Blackboard

MONDAY = "attempt_2026-03-02-10-15-22"
TUESDAY = "attempt_2026-03-03-09-00-00"


def test_blackboard_counts_each_students_last_attempt(students_of):
    names = f"Lab_ann_{MONDAY}_old.py", f"Lab_ann_{TUESDAY}_new.py", f"Lab_bob_{MONDAY}_only.py"
    assert students_of(dict.fromkeys(names, "")) == [("ann", "new.py"), ("bob", "only.py")]


def test_blackboard_receipt_is_not_unpacked(unpack, tmp_path):
    unpack({f"Lab_ann_{MONDAY}.txt": "", f"Lab_ann_{MONDAY}_notes.txt": ""})
    assert [path.name for path in tmp_path.glob("*/1/*")] == ["notes.txt"]


def test_blackboard_receipt_alone_gives_a_row(students_of):
    found = dict(students_of({f"Lab_ann_{MONDAY}_a.py": "", f"Lab_bob_{MONDAY}.txt": ""}))
    assert "No program" in found["bob"]


@pytest.mark.parametrize("task", ["Lab", "Homework 3", "lab_3_1001"])
@pytest.mark.parametrize("users", [["s01"], ["s01", "s02"], ["ann", "ann_lee", "bob kim"]])
def test_blackboard_task_is_what_the_names_have_in_common(unpack, task, users):
    students = unpack({f"{task}_{user}_{MONDAY}_a.py": "" for user in users})
    assert [student.name for student in students] == users
    assert [student.school_id for student in students] == users


# The names of feedback


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (
            ["ann_1_5_a.pdf", "ann_1_6_b.pdf", "bob_2_text.html"],
            ["ann_1_5_feedback.txt", "bob.txt"],
        ),
        (["ann_LATE_1_5_a.pdf"], ["ann_1_5_feedback.txt"]),
        (["anon_aB3xZ_5_a.pdf"], ["anon_aB3xZ_5_feedback.txt"]),
        (["LATE_anon_aB3xZ_5_a.pdf"], ["LATE_anon_aB3xZ_5_feedback.txt"]),
        ([f"Lab_s01_{MONDAY}_a.pdf"], ["s01.txt"]),
        (["A_B_7_assignsubmission_file/a.pdf"], ["A B_7_assignsubmission_file/feedback.txt"]),
        (["Ann/a.pdf", "ann/a.pdf"], ["Ann.txt", "ann-2.txt"]),
    ],
)
def test_feedback_is_named_as_the_school_system_requires(tmp_path, names, expected):
    homework = zipped(dict.fromkeys(names, ""), tmp_path / "class.zip")
    hanoi("mark", homework, "--feedback", tmp_path / "feedback.zip")
    with zipfile.ZipFile(tmp_path / "feedback.zip") as archive:
        assert archive.namelist() == expected


# Names with no UTF-8 flag

CHINESE = ["张三", "王玥"]
RUSSIAN = ["Иванов Пётр", "Смирнова Анна"]
WESTERN = ["Jürgen Müller", "José Muñoz", "Françoise Lefèvre"]


@pytest.mark.parametrize(
    ("language", "encoding", "names"),
    [
        ("zh", "gbk", CHINESE),
        ("ru", "cp866", RUSSIAN),
        *[(language, "cp850", ["José", "Ann"]) for language in ("es", "pt", "fr", "de")],
        ("en", "gbk", CHINESE),
        ("en", "cp866", RUSSIAN),
        ("en", "cp850", WESTERN),
        ("en", "utf-8", CHINESE),
        ("ru", "utf-8", WESTERN),
    ],
)
@pytest.mark.parametrize("layout", ["{}/a.py", "Homework 3/{}/src/hanoi.py"])
def test_names_without_the_flag_are_decoded(unpack, language, encoding, names, layout):
    set_language(language)
    paths = [layout.format(name).encode(encoding) for name in names]
    students = unpack(zipped_without_the_flag(paths))
    assert {student.name for student in students} == set(names)


@pytest.mark.parametrize("odd_bytes", [b"\xff", b"\xff\x01\x02\x03"])
def test_names_that_do_not_decode_stay_different(students_of, odd_bytes):
    set_language("zh")
    paths = [odd_bytes + b"\xff/a.py", odd_bytes + b"\x80/a.py", b"ann/a.py"]
    found = students_of(zipped_without_the_flag(paths))
    assert [program for _, program in found] == ["a.py"] * 3


# One student's trouble costs the others nothing


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize(
    "names",
    [
        ["ann/a.py", "ann/a.py"],
        ["ann.py", "ann.py"],
        ["ann/a.py", "ann/A.py"],
        ["ann/src/a.py", "ann/Src/b.py"],
        ["ann/a.py", "ann/a.py/b.py"],
        ["ann/a.py", "ann/a.py/"],
        ["ann", "ann/a.py"],
        ["ann/a?.py", "ann/a*.py"],
        ["ann/a.py", "ann/a.py."],
        ["ann/a.py", "ann/a.py "],
        ["ann_1_5_a.py", "ann_1_6_a.py"],
    ],
)
def test_two_entries_with_one_name_in_a_zip(students_of, names):
    files = {zipfile.ZipInfo(name): "" for name in [*names, "bob_2_7_b.py"]}
    (_, ann), (_, bob) = students_of(files)
    assert "Two files or folders have the name" in ann
    assert bob.endswith("b.py")


def test_names_that_differ_only_in_case_in_a_folder(students_of, tmp_path):
    folder = written({"ann/a.py": "", "ann/A.py": "", "bob/b.py": ""}, tmp_path / "class")
    if len(list((folder / "ann").iterdir())) == 1:
        pytest.skip("This file system ignores case")
    found = dict(students_of(folder))
    assert found["ann"] == "Two files or folders have the name “a.py”"
    assert found["bob"] == "b.py"


@pytest.mark.parametrize("is_unpacked", [False, True])
@pytest.mark.parametrize(
    ("depth", "expected"), [(32, "a.py"), (33, "Folders lie more than 32 deep in each other")]
)
def test_folders_may_be_nested_32_deep(students_of, tmp_path, is_unpacked, depth, expected):
    files = {"ann/" + "d/" * (depth - 1) + "a.py": "", "bob/b.py": ""}
    source = written(files, tmp_path / "class") if is_unpacked else files
    assert students_of(source) == [("ann", expected), ("bob", "b.py")]


def test_folders_nested_too_deep_in_a_students_own_zip(students_of):
    found = dict(students_of({"ann.zip": zipped({"d/" * 2000 + "a.py": ""}), "bob.py": ""}))
    assert "more than 32 deep" in found["ann"]
    assert found["bob"] == "bob.py"


@pytest.mark.parametrize("locked", ["ann", "src"])
def test_a_folder_that_cannot_be_read(students_of, tmp_path, monkeypatch, locked):
    names = "ann/src/a.py", "bob/b.py", "bob/notes.pdf", "bob/photo.png"
    folder = written(dict.fromkeys(names, ""), tmp_path / "class")
    iterdir = Path.iterdir

    def refuse(path):  # Permissions would not stop root, nor work on Windows.
        if path.name == locked:
            raise PermissionError
        return iterdir(path)

    monkeypatch.setattr(Path, "iterdir", refuse)
    found = students_of(folder)
    assert found == [("ann", f"Cannot read {locked}: permission is denied"), ("bob", "b.py")]


# Unpacking


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no executable bit")
@pytest.mark.parametrize("is_unpacked", [False, True])
@pytest.mark.parametrize("mode", [0o755, 0o644])
def test_a_file_keeps_its_executable_bit(unpack, tmp_path, is_unpacked, mode):
    if is_unpacked:
        source = written({"ann.py": ""}, tmp_path / "class")
        (source / "ann.py").chmod(mode)
    else:
        info = zipfile.ZipInfo("ann.py")
        info.external_attr = (stat.S_IFREG | mode) << 16
        source = {info: ""}
    (ann,) = unpack(source)
    assert ann.candidates[0].stat().st_mode & stat.S_IXUSR == mode & stat.S_IXUSR


def test_one_students_folder_from_moodle_is_one_student(unpack, tmp_path):
    folder = written({"a.py": "", "notes.pdf": ""}, tmp_path / "Ann_7_assignsubmission_file")
    (ann,) = unpack(folder)
    assert ann.name == "Ann"
    assert Path(ann.location_of_program(None)).samefile(folder / "a.py")


def a_link():
    info = zipfile.ZipInfo("ann.py")
    info.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zipped({info: "/etc/hostname"})


def encrypted():
    data = bytearray(zipped({"ann.py": "x"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"a.py": RIGHT})[:-30], "damaged"),
        (zipped({"a.py": "x"}).replace(b"a.py\xab", b"a.py\xa3"), "damaged"),
        (zipped({"a/../../x.py": ""}), "leads out"),
        (zipped({"/tmp/x.py": ""}), "leads out"),
        (zipped({"C:\\x.py": ""}), "leads out"),
        (zipped({}), "nothing in it"),
        (zipped({f"{n}.py": "" for n in range(2001)}), "2,000 students"),
        (a_link(), "is a link"),
        (encrypted(), "password"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_with_its_cause(students_of, tmp_path, data, cause):
    (path := tmp_path / "class.zip").write_bytes(data)
    with pytest.raises(HanoiError, match=cause):
        students_of(path)


def test_past_a_limit_only_the_students_own_zip_is_refused(students_of, monkeypatch):
    monkeypatch.setattr(unpacking, "MOST_BYTES", 10_000)
    found = students_of({"a.zip": zipped({"x.py": "#" * 20_000}), "b.py": ""})
    assert found == [("a", "Unpacked, it is larger than the limit of 1 GiB"), ("b", "b.py")]
    with pytest.raises(HanoiError, match="1 GiB"):
        students_of({"a.py": "#" * 20_000})


@pytest.mark.slow
def test_a_zip_with_random_damage_is_refused_or_read(students_of, tmp_path):
    random, whole, refused = Random(0), zipped(files_of("moodle")), 0
    for _ in range(150):
        data = bytearray(whole)
        data[random.randrange(len(data))] = random.randrange(256)
        (path := tmp_path / "class.zip").write_bytes(data)
        try:
            assert students_of(path)
        except HanoiError:
            refused += 1
    assert 0 < refused < 150


@pytest.mark.slow
def test_the_whole_job(tmp_path):
    nosy = {"hal": ({"a.py": "print(__file__)\n" + WRONG}, "illegal")}
    homework = zipped(files_of("older moodle", MIXED | nosy), tmp_path / "homework.zip")
    table, back = tmp_path / "marks.csv", tmp_path / "back.zip"
    flags = "--goal", "C", "--sizes", "1-3", "--lang", "zh", "--csv", table, "--feedback", back
    result = hanoi_process("mark", homework, *flags, "--json")
    verdicts = {
        row["student"]: row["verdict"] for row in map(json.loads, result.stdout.splitlines())
    }
    assert result.returncode == 1
    assert verdicts == {name: verdict for name, (_, verdict) in (MIXED | nosy).items()}
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert {row["student"] for row in rows} >= {"'=cy", "李明"}
    with zipfile.ZipFile(back) as archive:
        texts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert len(texts) == 9
    text = texts["bob_101_assignsubmission_file/feedback.txt"]
    assert all(
        words in text for words in ("bob", "得分", "每一步都合规：否", "hanoi(n - 1", "A -> B")
    )
    for name, text in texts.items():
        assert tempfile.gettempdir() not in text
        assert not [other for other in MIXED if other in text and not name.startswith(other)]


@pytest.mark.parametrize("flag", ["--csv", "--feedback"])
def test_an_output_never_overwrites_an_input(tmp_path, flag):
    (tmp_path / "class").mkdir()
    (inside := tmp_path / "class" / "ann.csv").write_text("mine")
    first, second = (zipped({"a.py": ""}, tmp_path / name) for name in ("1.zip", "2.zip"))
    before = first.read_bytes()
    for source, output in (inside.parent, inside), (first, first), (second, first):
        result = hanoi("mark", source, flag, output)
        assert result.returncode == 2
        assert "overwrit" in result.stderr
    assert inside.read_text() == "mine"
    assert first.read_bytes() == before


def test_what_lies_beside_the_students_costs_none_of_them(students_of):
    work = {f"class/{name}/hanoi.py": RIGHT for name in ("ann", "bob", "cy")}
    tests = {"class/bob/test_hanoi.py": "import unittest, hanoi\nunittest.main()"}
    found = dict(students_of(work | tests | {"task.docx": ""}))
    assert found == dict.fromkeys(["ann", "bob", "cy"], "hanoi.py") | {"task": found["task"]}
    assert len(students_of({"Ann_2024_01_hanoi.py": "", "Bob_2024_02_hanoi.py": ""})) == 2


@pytest.mark.slow
def test_a_folder_can_be_marked_again_with_its_outputs_in_it(tmp_path):
    for name, text in SPLIT.items():
        (tmp_path / "class" / "ann").mkdir(parents=True, exist_ok=True)
        wrong = text.replace(RIGHT.rpartition("hanoi(int")[0], WRONG.rpartition("hanoi(int")[0])
        (tmp_path / "class" / "ann" / name).write_text(wrong)
    (folder := tmp_path / "class").joinpath("bob.docx").touch()
    flags = "--goal", "C", "--json", "--csv", folder / "m.csv", "--feedback", folder / "f.zip"
    for _ in range(2):
        rows = map(json.loads, hanoi("mark", folder, *flags).stdout.splitlines())
        assert [(row["student"], row["diagnosis"]) for row in rows] == [
            ("ann", "second-call"),
            ("bob", None),
        ]


@pytest.mark.slow
def test_feedback_leaves_out_the_flags_that_a_teacher_is_offered(tmp_path):
    asks = RIGHT.replace('"A", "B", "C"', "input(), input(), input()")
    homework, back = (
        zipped({"ann.py": asks, "dee.docx": ""}, tmp_path / "a.zip"),
        tmp_path / "b.zip",
    )
    assert "--input" in hanoi("mark", homework, "--feedback", back).stdout
    with zipfile.ZipFile(back) as archive:
        ann, dee = (archive.read(f"{name}.txt").decode() for name in ("ann", "dee"))
    assert "teacher will look" in ann
    assert "--input" not in ann
    assert "dee.docx" in dee
