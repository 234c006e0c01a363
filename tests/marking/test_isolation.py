"""Every run is alone, and a fault of this computer is never the student's."""

import errno
import json
import os
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest
from classes import RIGHT, SPLIT, zipped
from desktop import until
from processes import HANOI, ChildProcess, hanoi, posix_only

from hanoi.running import disk_space, process

pytestmark = pytest.mark.slow

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses what only Linux has")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "homework").mkdir()
    return tmp_path / "homework"


@pytest.fixture
def mark(folder):
    """Writes the files, marks the paths, and returns each student's row by their name."""

    def rows(files, *paths):
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        result = hanoi("mark", *paths, "--goal", "C", "--sizes", "1-3", "--json", cwd=folder)
        return {row["student"]: row for row in map(json.loads, result.stdout.splitlines())}

    return rows


def verdicts(rows):
    return {student: row["verdict"] for student, row in rows.items()}


def test_a_program_that_tidies_its_folder_harms_no_original(mark, folder):
    tidies = (
        "import pathlib\nhere = pathlib.Path(__file__).parent\n"
        "for path in here.glob('*.txt'): path.unlink()\n"
        "(here / 'bob.py').write_text('1 / 0')\n"
    )
    files = {"ann.py": tidies + RIGHT, "bob.py": RIGHT, "notes.txt": "mine"}
    assert verdicts(mark(files, "ann.py", "bob.py")) == {"ann": "optimal", "bob": "optimal"}
    assert {path.name: path.read_text() for path in folder.iterdir()} == files


@pytest.mark.parametrize("classmate", ["tower", "hanoi"])
def test_a_program_that_imports_a_classmates_needs_a_look(mark, classmate):
    files = {"main.py": SPLIT["main.py"].replace("tower", classmate), f"{classmate}.py": RIGHT}
    rows = mark(files, *files)
    assert verdicts(rows) == {"main": "unreadable", classmate: "optimal"}
    assert f"needs {classmate}" in rows["main"]["message"]


def test_a_single_file_can_use_the_files_beside_it_and_the_folders_it_names(mark):
    files = {
        "main.py": "import tower, parts.pegs\ntower.hanoi(int(input()), *open('pegs.txt').read())",
        "tower.py": SPLIT["tower.py"],
        "parts/pegs.py": "",
        "pegs.txt": "ABC",
    }
    assert verdicts(mark(files, "main.py")) == {"main": "optimal"}


def test_a_classmates_file_hides_no_standard_module(mark):
    rows = mark({"ann.py": "import random\n" + RIGHT, "random.py": "1 / 0"}, "ann.py", "random.py")
    assert rows["ann"]["verdict"] == "optimal"


def test_a_single_file_sees_no_earlier_marks_no_hidden_file_and_no_class(mark):
    only_itself = "import os\nassert os.listdir() == ['ann.py'], ('others', os.listdir())\n"
    files = {"ann.py": only_itself + RIGHT, ".env": "secret", "others/bob.py": RIGHT}
    for _ in range(2):
        assert mark(files, "ann.py", "others", "--csv", "marks.csv")["ann"]["verdict"] == "optimal"


def test_nothing_of_a_classmates_lies_in_or_beside_the_working_folder(mark):
    search = "import glob\nassert glob.glob('../**/*.py', recursive=True)[1:] == []\n"
    files = {"ann/a.py": search + RIGHT, "bob/b.py": search + RIGHT}
    assert verdicts(mark(files, ".")) == {"ann": "optimal", "bob": "optimal"}


@pytest.mark.parametrize(
    "change",
    [
        "os.mkdir('results')",
        "os.mkdir('../results')",
        "os.mkdir(os.path.join(tempfile.gettempdir(), 'results'))",
        "os.remove('pegs.txt')",
        "assert open('pegs.txt').read() == 'ABC'; open('pegs.txt', 'w').write('CBA')",
        "os.remove(__file__)",
    ],
)
def test_a_run_finds_nothing_that_an_earlier_run_left(mark, change):
    files = {"ann/a.py": f"import os, tempfile\n{change}\n{RIGHT}", "ann/pegs.txt": "ABC"}
    assert mark({**files, "bob/b.py": RIGHT}, ".")["ann"]["verdict"] == "optimal"


@pytest.mark.parametrize("data_file", ["src/pegs.txt", "pegs.txt"])
def test_a_data_file_is_found_by_its_relative_name(mark, data_file):
    files = {"ann/src/a.py": "open('pegs.txt')\n" + RIGHT, f"ann/{data_file}": "", "bob.py": RIGHT}
    assert mark(files, ".")["ann"]["verdict"] == "optimal"


def test_a_program_can_import_from_the_top_of_its_project(mark):
    main = SPLIT["main.py"].replace("import tower", "from src import tower")
    files = {"ann/src/main.py": main, "ann/src/tower.py": SPLIT["tower.py"], "bob.py": RIGHT}
    assert mark(files, ".")["ann"]["verdict"] == "optimal"


def test_the_teachers_variables_reach_no_feedback(mark, folder, monkeypatch):
    monkeypatch.setenv("SCHOOL_TOKEN", "sesame")
    files = {"ann.py": "import os\nprint('Hello', os.getenv('SCHOOL_TOKEN'))\n" + RIGHT}
    mark(files, "ann.py", "--feedback", "back.zip")
    with zipfile.ZipFile(folder / "back.zip") as feedback:
        assert "Hello None" in feedback.read("ann.txt").decode()


def test_a_module_that_the_teacher_has_installed_is_found(mark, tmp_path, monkeypatch):
    (tmp_path / "school_library.py").touch()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert verdicts(mark({"a.py": "import school_library\n" + RIGHT}, "a.py")) == {"a": "optimal"}


def test_pegs_in_a_set_get_the_same_mark_every_time(mark):
    source = RIGHT.replace('"A", "B", "C"', '*{"A", "B", "C"}')
    rows = mark({f"{number}.py": source for number in range(6)}, "*.py")
    assert len({row["message"] for row in rows.values()}) == 1


def test_an_endless_log_is_stopped(mark):
    source = "log = open('log', 'w')\nwhile True:\n    log.write('x' * 10**6)"
    row = mark({"ann.py": source}, "ann.py")["ann"]
    assert row["verdict"] == "error"
    assert "writing to files" in row["message"]


@linux_only
def test_a_file_outside_the_copy_cannot_grow_without_end(mark, tmp_path):
    log = tmp_path / "log"
    source = f"log = open({str(log)!r}, 'w')\nwhile True:\n    log.write('x' * 10**6)"
    assert verdicts(mark({"ann.py": source}, "ann.py")) == {"ann": "error"}
    assert log.stat().st_size < 2 * process.MAX_BYTES_WRITTEN
    log.unlink()


@pytest.fixture
def fill_the_disk(monkeypatch):
    """Makes so many of the writes fail with which the runner checks for room."""

    def fill(failing_writes):
        write_bytes, failures = Path.write_bytes, iter(range(failing_writes, 0, -1))

        def write_or_fail(path, data):
            if data is disk_space._PROBE and next(failures, 0):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return write_bytes(path, data)

        monkeypatch.setattr(Path, "write_bytes", write_or_fail)

    return fill


def test_a_disk_that_is_full_for_a_moment_costs_nobody_their_mark(mark, fill_the_disk):
    fill_the_disk(1)
    rows = mark({"ann.py": RIGHT, "bob.py": RIGHT}, "ann.py", "bob.py")
    assert verdicts(rows) == {"ann": "optimal", "bob": "optimal"}


def test_a_disk_that_stays_full_needs_a_look(mark, fill_the_disk):
    fill_the_disk(1000)
    row = mark({"ann.py": RIGHT}, "ann.py")["ann"]
    assert row["score"] is None
    assert "temporary folder is full" in row["message"]


def test_a_class_that_has_no_temporary_folder_gets_a_clear_error(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    result = hanoi("mark", zipped({"ann.py": RIGHT}, tmp_path / "class.zip"))
    assert result.returncode == 2
    assert "temporary folder" in result.stderr


def test_a_program_that_is_held_up_once_is_run_again(mark, tmp_path):
    flag = str(tmp_path / "held up")
    stalls = f"import os, time\nif not os.path.exists({flag!r}): os.mkdir({flag!r}); time.sleep(60)"
    rows = mark({"ann.py": f"{stalls}\n{RIGHT}"}, "ann.py", "--timeout", "2")
    assert verdicts(rows) == {"ann": "optimal"}


@pytest.mark.parametrize(
    "fault",
    [
        "raise ImportError('libblas.so.3: cannot open shared object file')",
        pytest.param("import os; os.kill(os.getpid(), 9)", marks=posix_only),
        "import os; os.get_terminal_size()",
        "import os; print(os.environ['SCHOOL_USER'])",
        "import locale; locale.setlocale(locale.LC_ALL, 'xx_YY.nothing')",
        "from . import tower",
    ],
)
def test_a_fault_of_this_computer_needs_a_look(mark, fault):
    row = mark({"ann.py": fault}, "ann.py")["ann"]
    assert row["score"] is None
    assert "This computer could not run it" in row["message"]


def test_a_python_that_does_not_start_needs_a_look(mark, monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONHOME", str(tmp_path))
    assert verdicts(mark({"ann.py": RIGHT}, "ann.py")) == {"ann": "unreadable"}


@pytest.fixture
def start_marking(folder, tmp_path):
    """Starts to mark a program that begins with some code. Returns the marker and its process."""
    markers = []

    def start(code, *flags):
        note = tmp_path / "process"
        tells = f"import os, time\nprint(os.getpid(), file=open({str(note)!r}, 'w'), flush=True)"
        (folder / "ann.py").write_text(f"{tells}\n{code}\n{RIGHT}")
        environment = {**os.environ, "TMPDIR": str(tmp_path)}
        command = [*HANOI, "mark", "ann.py", *flags]
        markers.append(ChildProcess(command, cwd=folder, env=environment, stdout=subprocess.PIPE))
        return markers[-1], int(until(lambda: note.exists() and note.read_text()))

    yield start
    for marker in markers:
        marker.kill()
        marker.wait()
        marker.stdout.close()


@linux_only
def test_a_program_ends_when_the_marker_is_killed(start_marking):
    marker, program = start_marking("time.sleep(600)", "--timeout", "600")
    marker.kill()

    def has_ended():
        try:
            return "zombie" in Path(f"/proc/{program}/status").read_text()
        except OSError:
            return True

    assert until(has_ended)


@posix_only
def test_time_in_which_the_computer_stands_still_does_not_count(start_marking):
    busy = "for _ in range(20): time.sleep(0.02)"
    marker, program = start_marking(busy, "--timeout", "2", "--sizes", "2")
    for sent in signal.SIGSTOP, signal.SIGCONT:
        os.kill(marker.pid, sent)
        os.kill(program, sent)
        time.sleep(2.5 if sent == signal.SIGSTOP else 0)
    assert b"Optimal" in marker.communicate()[0]


def test_a_gradebook_beside_a_single_file_is_not_copied_for_it(mark):
    files = {"ann.py": "open('sheet.csv')\n" + RIGHT, "sheet.csv": "Name,Points\nann,\n"}
    flags = "--gradebook", "sheet.csv", "--column", "Points", "--out-of", "10", "--csv", "out.csv"
    assert "needs sheet.csv" in mark(files, "ann.py", *flags)["ann"]["message"]
