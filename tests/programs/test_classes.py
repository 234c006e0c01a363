"""From a zip or a folder to students, and from their marks to the files for them."""

import csv
import json
import stat
import tempfile
import zipfile
from pathlib import Path
from random import Random
from threading import Event

import pytest
from classes import LAYOUTS, MIXED, RIGHT, SPLIT, WRONG, files_of, zipped
from processes import hanoi, hanoi_process

from hanoi.core.errors import HanoiError
from hanoi.programs.classes import entries
from hanoi.programs.classes.students import students_in


@pytest.fixture
def students_of(tmp_path):
    def unpack(source):
        path = zipped(source, tmp_path / "class.zip") if isinstance(source, dict) else source
        folder = Path(tempfile.mkdtemp(dir=tmp_path))
        found = students_in([str(path)], folder, Event(), of_any_language=False)
        return [
            (s.name, s.program.name if isinstance(s.program, Path) else str(s.program))
            for s in found
        ]

    return unpack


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
        "dee": "No program",
        "eve": "a.py, b.py",
        "fay": "damaged",
        "gus": "unpacked first",
    }
    assert all(expected[name] in program for name, program in found)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            {"a_1_5_hanoi.py": "1", "a_1_6_hanoi-1.py": "2", "b_2_text.html": ""},
            {"a": "hanoi.py", "b": "No program"},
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
            {"ann/": "", "bob/.DS_Store": "", ".hidden": "", "cy/venv/x.py": ""},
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


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_chinese_names_without_the_flag(students_of, tmp_path, encoding):
    names = ["张三", "王玥"]
    stand_ins = [
        letter * len(name.encode(encoding)) for letter, name in zip("qz", names, strict=True)
    ]
    data = zipped({f"{stand_in}/a.py": "" for stand_in in stand_ins})
    for stand_in, name in zip(stand_ins, names, strict=True):
        data = data.replace(stand_in.encode(), name.encode(encoding))
    (path := tmp_path / "class.zip").write_bytes(data)
    assert [name for name, _ in students_of(path)] == names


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
    monkeypatch.setattr(entries, "MOST_BYTES", 10_000)
    found = students_of({"a.zip": zipped({"x.py": "#" * 20_000}), "b.py": ""})
    assert found == [("a", "Unpacked, it is larger than the limit of 1 GiB"), ("b", "b.py")]
    with pytest.raises(HanoiError, match="1 GiB"):
        students_of({"a.py": "#" * 20_000})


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


def test_the_whole_job(tmp_path):
    nosy = {"hal": ({"a.py": "print(__file__)\n" + WRONG}, "illegal")}
    homework = zipped(files_of("older moodle", MIXED | nosy), tmp_path / "homework.zip")
    table, back = tmp_path / "marks.csv", tmp_path / "back.zip"
    flags = "--goal", "C", "--sizes", "1-3", "--lang", "zh", "--csv", table, "--feedback", back
    result = hanoi_process("mark", homework, *flags, "--json")
    verdicts = {
        row["student"]: row["verdict"] for row in map(json.loads, result.stdout.splitlines())
    }
    assert (result.returncode, verdicts) == (
        1,
        {name: v for name, (_, v) in (MIXED | nosy).items()},
    )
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
        assert (result.returncode, "overwrit" in result.stderr) == (2, True)
    assert (inside.read_text(), first.read_bytes()) == ("mine", before)


def test_what_lies_beside_the_students_costs_none_of_them(students_of):
    work = {f"class/{name}/hanoi.py": RIGHT for name in ("ann", "bob", "cy")}
    tests = {"class/bob/test_hanoi.py": "import unittest, hanoi\nunittest.main()"}
    found = dict(students_of(work | tests | {"task.docx": ""}))
    assert found == dict.fromkeys(["ann", "bob", "cy"], "hanoi.py") | {"task": found["task"]}
    assert len(students_of({"Ann_2024_01_hanoi.py": "", "Bob_2024_02_hanoi.py": ""})) == 2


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


def test_feedback_leaves_out_the_flags_that_a_teacher_is_offered(tmp_path):
    asks = RIGHT.replace('"A", "B", "C"', "input(), input(), input()")
    homework, back = (
        zipped({"ann.py": asks, "dee.docx": ""}, tmp_path / "a.zip"),
        tmp_path / "b.zip",
    )
    assert "--input" in hanoi("mark", homework, "--feedback", back).stdout
    with zipfile.ZipFile(back) as archive:
        ann, dee = (archive.read(f"{name}.txt").decode() for name in ("ann", "dee"))
    assert ("teacher will look" in ann, "--input" in ann, "No program" in dee) == (
        True,
        False,
        True,
    )
