"""Programs that use a rarer feature of their language are run and traced like any other."""

import shutil
import sys
from pathlib import Path
from threading import Event

import pytest
from marks import COMPILED, compiled, mark_source, needs

from hanoi.running.files import ProgramFiles
from hanoi.running.languages import open_source_file
from hanoi.running.languages.source_file import DiskCountOverride, ProgramInput
from hanoi.running.runner import Runner

pytestmark = pytest.mark.slow

C_AND_CPP = COMPILED[1:]
CALL = "hanoi(n, 'A', 'B', 'C');"


@pytest.fixture
def run(tmp_path):
    """Write the files, and run the first of them once, with three disks."""

    def write_and_run(texts, command=(), traced=False, **more_input):
        paths = [tmp_path / name for name in texts]
        for path in paths:
            path.write_text(texts[path.name], encoding="utf-8")
        source = open_source_file(paths[0], command)
        with Runner(source, ProgramFiles(tmp_path, paths), seconds=10, cancel=Event()) as runner:
            assert not traced or runner.prepare_tracing()
            return runner.run(ProgramInput(size=3, stdin="3\n", **more_input), traced=traced)

    return write_and_run


@pytest.mark.parametrize(
    ("log", "statement"),
    [
        ("[]", "log.append(move)"),
        ("[]", "log.insert(0, move)"),
        ("[]", "log.insert(1, move)"),
        ("[]", "log[:0] = [move]"),
        ("deque()", "log.appendleft(move)"),
    ],
)
def test_a_logged_move_is_recorded_wherever_it_is_inserted(run, log, statement):
    moves = ["A to B", "A to C", "A to C", "B to C", "A to B"] * 20
    program = (
        f"from collections import deque\nlog = {log}\n"
        f"def note(move):\n    {statement}\n"
        f"for move in {tuple(moves)}:\n    note(move)\n"
    )
    (appended,) = run({"mine.py": program}).recording.appended.values()
    assert [item.text.decode() for item in appended] == moves


def test_a_peg_may_keep_its_top_disk_first(run):
    program = "a, c = [1, 2], []\ndef move():\n    c.insert(0, a.pop(0))\nmove()\nmove()\n"
    moves = run({"mine.py": program}).recording.list_moves
    assert [(move.source, move.target, move.disk) for move in moves] == [
        ("a", "c", 1),
        ("a", "c", 2),
    ]


@pytest.mark.parametrize(
    ("printed", "shown"),
    [
        ("'error: cannot divide n/2 by 0'", "error: cannot divide n/2 by 0"),
        ("f'{__file__}:3: error: unexpected /'", "mine.x:3: error: unexpected /"),
        ("f'error in {__file__}'", "error in mine.x"),
    ],
)
def test_another_languages_error_loses_only_our_folders(run, printed, shown):
    program = f"import sys\nsys.exit({printed})\n"
    failure = run({"mine.x": program}, command=[sys.executable, "{file}"]).failure
    assert str(failure.message) == f"It ended with an error ({shown})."


@pytest.mark.parametrize("language", C_AND_CPP)
def test_a_function_pointer_may_be_defined_in_another_file(run, language):
    texts = {
        f"mine.{language}": 'extern int (*show)(const char *);\nint main() { show("A C"); }',
        f"show.{language}": "#include <stdio.h>\nint (*show)(const char *) = puts;",
    }
    assert run(texts).stdout.split() == [b"A", b"C"]


@pytest.mark.parametrize("language", C_AND_CPP)
def test_functions_that_take_and_return_function_pointers_are_traced(run, language):
    program = """void show(char peg) {}
        void (*choose(int n))(char peg) { return show; }
        void (apply)(void (*action)(char peg)) { action('A'); }
        int main() { apply(choose(3)); }"""
    calls = run({f"mine.{language}": program}, traced=True).recording.calls
    assert [(call.name, *call.arguments) for call in calls] == [
        ("main",),
        ("choose", "n"),
        ("apply", "action"),
        ("show", "peg"),
    ]


@pytest.mark.parametrize("language", C_AND_CPP)
def test_recursion_is_found_behind_a_function_pointer(tmp_path, language):
    by_pointer = "void (*solve)(int, char, char, char) = hanoi; solve(n, 'A', 'B', 'C');"
    source = compiled(language).replace(CALL, by_pointer)
    assert mark_source(tmp_path / f"mine.{language}", source, (1, 2)).checks["recursive"]


@needs("javac")
def test_recursion_is_found_behind_a_method_reference(tmp_path):
    interface = "interface Solver { void solve(int n, char a, char b, char c); }"
    by_reference = "Solver solver = Hanoi::hanoi; solver.solve(n, 'A', 'B', 'C');"
    source = compiled("java").replace(CALL, by_reference) + interface
    assert mark_source(tmp_path / "Hanoi.java", source, (1, 2)).checks["recursive"]


@pytest.mark.parametrize("dot", [".", "./"])
def test_a_dot_in_the_command_is_the_students_folder(run, dot):
    result = run({"__main__.py": "print('A C')"}, command=[sys.executable, dot])
    assert result.stdout.split() == [b"A", b"C"]


def test_a_coding_line_that_names_no_text_encoding(tmp_path):
    mark = mark_source(tmp_path / "homework.py", "# coding: rot13\nprint(1)\n")
    assert "Save it as UTF-8" in str(mark.message)


@pytest.mark.parametrize("language", C_AND_CPP)
def test_a_function_that_stores_its_moves_in_arrays_is_recursive(tmp_path, language):
    source = """#include <stdio.h>
        char from[99], to[99]; int count;
        void hanoi(int n, char a, char b, char c) {
            if (n == 0) return;
            hanoi(n - 1, a, c, b);
            from[count] = a; to[count++] = c;
            hanoi(n - 1, b, a, c);
        }
        int main() {
            int n; scanf("%d", &n);
            hanoi(n, 'A', 'B', 'C');
            for (int i = 0; i < count; i++) printf("%c -> %c\\n", from[i], to[i]);
        }"""
    assert mark_source(tmp_path / f"mine.{language}", source, (1, 2)).checks["recursive"]


@needs("javac")
def test_an_arrow_in_a_comment_does_not_keep_java_at_its_own_size(run):
    source = """public class Hanoi {
        static void hanoi(int n, char a, char b, char c) {
            if (n == 0) return;
            hanoi(n - 1, a, c, b);  // a -> b
            System.out.println(a + " to " + c);
            hanoi(n - 1, b, a, c);
        }
        public static void main(String[] args) { hanoi(2, 'A', 'B', 'C'); }
    }"""
    override = DiskCountOverride(1, "n", 3)
    result = run({"Hanoi.java": source}, traced=True, disk_count_override=override)
    assert len(result.stdout.splitlines()) == 7


@pytest.mark.parametrize(
    ("students_file", "words", "printed"),
    [
        ("main.x", ["main.x"], [b"student"]),
        ("other.x", ["main.x"], []),
        ("other.x", ["./main.x"], []),
        ("other.x", ["./{file}"], [b"student"]),
        ("other.x", ["main.x", "{file}"], [b"teacher"]),
        ("other.y", ["main.x"], [b"teacher"]),
    ],
)
def test_a_command_runs_a_teachers_file_only_as_a_helper(
    run, tmp_path, monkeypatch, students_file, words, printed
):
    (tmp_path / "teacher").mkdir()
    (tmp_path / "teacher/main.x").write_text("print('teacher')")
    monkeypatch.chdir(tmp_path / "teacher")
    result = run({students_file: "print('student')"}, command=[sys.executable, *words])
    assert result.stdout.split() == printed


def test_a_missing_file_may_have_parentheses_in_its_name(run):
    failure = run({"mine.py": "open('input (1).txt')"}).failure
    assert "It needs input (1).txt," in str(failure.message)


@needs("gcc")
def test_an_include_may_have_a_backslash(run):
    texts = {"mine.c": '#include ".\\size.h"\nint main() { return SIZE; }', "size.h": "int SIZE;"}
    assert run(texts).failure is None


@needs("gcc")
def test_a_counter_with_an_apostrophe_in_a_comment_solves_nothing(tmp_path):
    source = """#include <stdio.h>
        int count(int n) { /* It's 2^n - 1. */ return n ? 2 * count(n - 1) + 1 : 0; }
        int main() { count(1); puts("A -> C"); }"""
    path = tmp_path / "mine.c"
    path.write_text(source)
    files = ProgramFiles(tmp_path, [])
    with Runner(open_source_file(path), files, seconds=10, cancel=Event()) as runner:
        assert runner.source.calls_itself is False


@needs("gcc")
@pytest.mark.parametrize(("header", "verdict"), [("studio.h", "error"), ("tower.h", "unreadable")])
def test_a_missing_header_is_an_error_only_if_it_is_a_typo(tmp_path, header, verdict):
    source = compiled("c").replace("stdio.h", header)
    assert mark_source(tmp_path / "mine.c", source).verdict == verdict


@needs("javac")
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("java.util", "java.utl"),
        ("static Scanner", "Hanoi(int n) { this(m, n); } static Scanner"),
        ("import java.util.*; public class Hanoi {", "class Hanoi { Vector<Integer> peg;"),
    ],
)
def test_a_slip_in_java_is_not_blamed_on_this_computer(tmp_path, old, new):
    source = compiled("java").replace(old, new)
    assert mark_source(tmp_path / "Hanoi.java", source).verdict == "error"


@needs("javac")
@pytest.mark.skipif(sys.platform == "win32", reason="It runs a shell script")
def test_javac_may_be_a_link_to_a_version_manager(run, tmp_path, monkeypatch):
    jdk = Path(shutil.which("javac")).resolve().parent
    manager = tmp_path / "manager"
    manager.write_text(f'#!/bin/sh\nexec "{jdk}/${{0##*/}}" "$@"\n')
    manager.chmod(0o755)
    (tmp_path / "shims").mkdir()
    for tool in "javac", "java":
        (tmp_path / "shims" / tool).symlink_to(manager)
    monkeypatch.setenv("PATH", str(tmp_path / "shims"))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    assert len(run({"Hanoi.java": compiled("java")}).stdout.splitlines()) == 7
