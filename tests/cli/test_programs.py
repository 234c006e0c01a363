"""Tests `hanoi mark`, `hanoi run`, and the flags that write a screenshot or an animation."""

import csv
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from desktop import until
from PIL import Image
from processes import HANOI, ChildProcess, hanoi, hanoi_process, posix_only
from styles import right, with_second_call_wrong

pytestmark = pytest.mark.slow


@pytest.fixture
def answers(tmp_path):
    """Return a folder with one right program, two wrong ones, and one that crashes."""
    wrong, _ = with_second_call_wrong("plain")
    files = {"=小明.py": wrong, "ann.py": right("plain"), "bo.py": wrong, "cy.py": "1 / 0"}
    for name, source in files.items():
        (tmp_path / name).write_text(source, encoding="utf-8")
    return tmp_path


def test_a_class_gets_a_line_each_and_a_summary(answers):
    result = hanoi("mark", "*.py", "--goal", "C", "--sizes", "1-3", cwd=answers)
    *lines, _, summary, missing = result.stdout.splitlines()
    assert [line.partition(":")[0] for line in lines] == ["=小明.py", "ann.py", "bo.py", "cy.py"]
    assert summary == "4 files: 1 optimal; 2 have the second call wrong; 1 crashed."
    assert missing == "1 student has no score."
    assert result.returncode == 1
    assert result.stderr == ""


def test_json_and_csv_have_the_same_fields(answers):
    flags = "--json", "--csv", "marks.csv", "--lang", "zh", "--sizes", "2"
    first, second = map(
        json.loads, hanoi("mark", "=小明.py", "ann.py", *flags, cwd=answers).stdout.splitlines()
    )
    assert list(first.values())[:5] == ["=小明.py", "illegal", "second-call", 2, 7]
    assert first["student"] == "=小明"
    assert first["score"] == 50
    assert second["score"] == 100
    assert list(second["checks"].values()) == [True] * 5 + [False, True]
    assert list(second.values())[:5] == ["ann.py", "optimal", None, None, None]
    assert (
        (answers / "marks.csv")
        .read_bytes()
        .startswith(
            b"\xef\xbb\xbffile,verdict,diagnosis,disks,line,message,student,score,"
            b"runs,legal,goal,shortest,prints,reads-size,recursive,id,late,group,comment\r\n"
        )
    )
    with (answers / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows[0]["file"] == "'=小明.py"  # The quote stops a spreadsheet from seeing a formula.
    assert rows[0]["message"] == first["message"]
    assert rows[1]["line"] == ""


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("mark ann.py --sizes 2", 0, "Optimal with its own 3 disks, from A to C"),
        ("mark ann.py --require prints,recursive", 0, "Optimal"),
        ("mark ann.py --require reads-size", 1, "does not meet: reads-size"),
        ("mark ann.py --require speed", 2, "takes any of"),
        ("mark ann.py nobody.py --sizes 1", 2, "no such file"),
        ("mark ann.py --sizes 6-1", 2, "not a range"),
        ("mark ann.py --timeout 0", 2, "seconds"),
        ("mark ann.py --goal A", 2, "B or C"),
        ("mark ann.py --call f(", 2, "Python expression"),
        ("mark ann.py --command no-such-program-here", 1, "no such program"),
        ("mark --csv ann.py bo.py", 2, "will not overwrite"),
        ("run nobody.py", 2, "no such file"),
        ("run ann.py --disks 11", 2, "from 1 to 10"),
        ("run bo.py --screenshot x.png", 0, "Line 7 first goes wrong"),
        ("--screenshot x.pdf", 2, ".png"),
        ("--record x.mp4", 2, ".gif"),
        ("--record x.gif --disks 9", 2, "255"),
    ],
)
def test_status_and_message(answers, arguments, status, words):
    result = hanoi(*arguments.split(), cwd=answers)
    assert result.returncode == status
    assert words in result.stdout + result.stderr
    for refused_output in ("x.gif", "x.mp4", "x.pdf"):
        assert not (answers / refused_output).exists()


def test_a_command_is_judged_by_its_output_and_gets_names_as_words(answers):
    wrong, _ = with_second_call_wrong("count last, target second")
    (answers / "a b; $(x).py").write_text(wrong)
    (answers / "argument.py").write_text(
        "import sys\n" + right("plain").replace("(3,", "(int(sys.argv[1][2:]),")
    )
    command = f'"{sys.executable}" {{file}} n={{n}}'
    names = "a b; $(x).py", "argument.py", "ann.py", "cy.py"
    result = hanoi("mark", *names, "--command", command, "--json", "--goal", "C", cwd=answers)
    marks = [json.loads(line) for line in result.stdout.splitlines()]
    assert [mark["diagnosis"] for mark in marks] == ["second-call", None, "fixed-size", "crash"]
    assert {mark["line"] for mark in marks} == {None}
    assert "ZeroDivisionError" in marks[-1]["message"]


@pytest.mark.parametrize(
    ("name", "kind"), [("x.png", "PNG"), ("x.JPG", "JPEG"), ("x.bmp", "BMP"), ("x", "PNG")]
)
def test_a_screenshot_has_the_format_of_its_name(tmp_path, name, kind):
    hanoi("--screenshot", tmp_path / name)
    with Image.open(tmp_path / name) as picture:
        assert picture.format == kind


def middle_of_red_disk(animation, frame, board_width):
    """Return the x of the red disk in one frame, as a fraction of the board's width."""
    animation.seek(frame)
    board = animation.convert("RGB").crop((0, 150, board_width, 450))
    red_xs = []
    for x in range(0, board.width, 4):
        for y in range(0, board.height, 4):
            red, green, blue = board.getpixel((x, y))
            if red > 200 and green < 110 and blue < 120:
                red_xs.append(x)
    return sum(red_xs) / len(red_xs) / board.width


@pytest.mark.parametrize(("flags", "board_width"), [([], 800), (["--code", "dart"], 360)])
def test_an_animation_runs_from_the_start_to_the_goal(tmp_path, flags, board_width):
    path = tmp_path / "x.gif"
    result = hanoi_process("--disks", 2, "--size", "800x560", *flags, "--record", path)
    assert result.returncode == 0
    with Image.open(path) as animation:
        assert animation.size == (800, 560)
        assert animation.n_frames > 20
        assert middle_of_red_disk(animation, 0, board_width) < 1 / 3
        assert middle_of_red_disk(animation, animation.n_frames - 1, board_width) > 2 / 3


@posix_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_stopping_the_marking_ends_the_program_and_keeps_the_rows(answers, ending):
    note = answers / "note"
    write_note = f"print(os.getpid(), os.getcwd(), file=open({str(note)!r}, 'w'), flush=True)"
    (answers / "slow.py").write_text(f"import os, time\n{write_note}\ntime.sleep(60)")
    command = [*HANOI, "mark", "ann.py", "slow.py", "--timeout", "60", "--csv", "marks.csv"]
    number = getattr(signal, ending)

    def restore_the_signal():
        """Undo the ignoring of the signal, which tests inherit if they run in the background."""
        signal.signal(number, signal.SIG_DFL)

    options = {"cwd": answers, "stdout": subprocess.PIPE, "preexec_fn": restore_the_signal}
    with ChildProcess(command, **options) as marking:
        marking.stdout.readline()
        pid, folder = until(lambda: note.exists() and note.read_text()).split()
        marking.send_signal(number)
        assert marking.wait(30) == 130
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid), 0)
    rows = (answers / "marks.csv").read_text(encoding="utf-8-sig").splitlines()
    assert not Path(folder).exists()
    assert len(rows) == 2
    assert rows[1].startswith("ann.py,optimal")


@posix_only
def test_a_table_that_cannot_be_written_leaves_the_old_one_whole(answers, monkeypatch):
    import resource

    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # Python would cut its own files short.
    (answers / "marks.csv").write_text("the old table")
    names = [f"{'missing' * 20}{number}.py" for number in range(20)]

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    command = [*HANOI, "mark", *names, "--csv", "marks.csv"]
    result = subprocess.run(command, cwd=answers, capture_output=True, preexec_fn=fill_the_disk)
    assert result.returncode == 2
    assert b"Cannot write marks.csv" in result.stderr
    assert [path.read_text() for path in answers.glob("*[.]csv")] == ["the old table"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_names_that_are_not_utf_8_stay_different(tmp_path):
    for name in "张三", "李四":
        (tmp_path / os.fsdecode(f"{name}.py".encode("gbk"))).write_text(right("plain"))
    lines = hanoi("mark", "*.py", "--csv", "marks.csv", cwd=tmp_path).stdout.splitlines()
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["student"], row["score"]) for row in csv.DictReader(file)]
    assert rows == [(r"\xc0\xee\xcb\xc4", "100"), (r"\xd5\xc5\xc8\xfd", "100")]
    assert lines[0].startswith(r"\xc0\xee\xcb\xc4.py: Optimal")


def test_the_input_has_line_ends_and_the_size(tmp_path):
    source = right("plain").replace("hanoi(3", "assert input() == 'Ann'\nhanoi(int(input())")
    (tmp_path / "ann.py").write_text(source)
    assert hanoi("mark", "ann.py", "--input", r"Ann\n{n}", cwd=tmp_path).returncode == 0
