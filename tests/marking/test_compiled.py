"""Java, C and C++ get the marks that the same programs get in Python, whatever the compiler.

To try another compiler, name it in JAVA_HOME, CC or CXX.
"""

import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from threading import Event

import pytest
from marks import COMPILED, checks_of, compiled, gist, mark_source, needs

from hanoi.checking import line_parser_for
from hanoi.marking.marker import mark_file
from hanoi.marking.task import Task
from hanoi.running.files import ProgramFiles, files_beside
from hanoi.running.languages import compiled as compiled_module
from hanoi.running.languages import open_source_file
from hanoi.running.languages.c_errors import undefined_names
from hanoi.running.languages.java import Java
from hanoi.running.languages.source_file import ProgramInput
from hanoi.running.runner import Runner

pytestmark = pytest.mark.slow

RIGHT = ("optimal", None, None)
NEEDS_A_LOOK = ("unreadable", None, None)
C_AND_CPP = COMPILED[1:]
TASK = Task(line_parser_for(None, None), goal="C", sizes=(1, 2, 3))
PROTOTYPE = "void hanoi(int n, char a, char b, char c);\n"
needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="It runs a shell script")


@pytest.fixture
def mark(tmp_path, low_limits):
    return lambda name, source, **more: mark_source(tmp_path / name, source, (1, 2, 3), **more)


@pytest.fixture
def mark_project(tmp_path, low_limits):
    """Writes the files and marks the first. Those `left_out` are being marked as other students."""

    def write_and_mark(texts, left_out=()):
        paths = write_files(tmp_path, texts)
        allowed = [path for path in paths if path.name not in left_out]
        return mark_file(paths[0], ProgramFiles(tmp_path, allowed), TASK, Event())

    return write_and_mark


@pytest.fixture
def run(tmp_path):
    """Builds a program and runs it once."""

    def build_and_run(name, text, stdin=""):
        (path,) = write_files(tmp_path, {name: text})
        files = ProgramFiles(tmp_path, [])
        with Runner(open_source_file(path), files, seconds=10, cancel=Event()) as runner:
            return runner.run(ProgramInput(size=3, stdin=stdin))

    return build_and_run


@pytest.fixture
def script(tmp_path):
    """Writes a shell script that plays the part of a compiler."""

    def write(name, commands):
        (path,) = write_files(tmp_path, {f"tools/bin/{name}": f"#!/bin/sh\n{commands}\n"})
        path.chmod(0o755)
        return path

    return write


def write_files(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return [folder / name for name in texts]


def towers_and_main(language):
    """Split the textbook program in C or C++ into a file with `hanoi` and one with `main`."""
    lines = compiled(language).splitlines(keepends=True)
    return "".join(lines[:7]), "".join([lines[0], *lines[7:]])


def java_main(statements, head=""):
    return f"{head} public class Main {{ public static void main(String[] a) {{ {statements} }} }}"


def java_towers(head=""):
    return head + compiled("java").replace("static void hanoi", "public static void hanoi")


@cache
def jdk_version():
    home = os.environ.get("JAVA_HOME")
    javac = shutil.which("javac", path=home and Path(home, "bin"))
    answer = subprocess.run([javac, "-version"], capture_output=True, text=True)
    return int(re.search(r"javac (?:1\.)?(\d+)", answer.stdout + answer.stderr)[1])


# These hold in all three languages.


@pytest.mark.parametrize("language", COMPILED)
@pytest.mark.parametrize(
    ("size", "old", "new", "expected", "failed"),
    [
        ("READ", "", "", RIGHT, ""),
        ("n = 4;", "", "", RIGHT, "reads-size"),
        ("n = 3; hanoi(2, 'A', 'B', 'C');", "", "", RIGHT, "reads-size"),
        ("READ n = 3;", "", "", ("partial", "fixed-size", None), "goal reads-size"),
        ("READ", "1, a, c, b", "1, a, b, c", ("illegal", "first-call", 4), "legal goal"),
        (
            "n = 4;",
            "1, b, a, c",
            "1, c, a, b",
            ("illegal", "second-call", 6),
            "legal goal reads-size",
        ),
        ("READ", "'B', 'C'", "'C', 'B'", ("unfinished", "wrong-peg", 9), "goal"),
        (
            "READ",
            "if (n == 0) return;",
            "if (n == 9) return;",
            ("error", "base-case", 3),
            "runs goal prints",
        ),
        ("READ", "b, a, c);", "b, a, c) c;", ("error", "crash", 6), "runs"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_same_mistake_gets_the_same_mark(mark, language, size, old, new, expected, failed):
    found = mark(f"mine.{language}", compiled(language, size).replace(old, new))
    assert gist(found) == expected, str(found.message)
    assert checks_of(found, False) == failed
    if found.diagnosis in ("first-call", "second-call"):
        assert found.smallest_failing_size == 2


@pytest.mark.parametrize("language", COMPILED)
def test_the_size_as_an_argument_and_a_further_ending(mark, language):
    size = "n = Integer.parseInt(args[0]);" if language == "java" else "n = atoi(args[1]);"
    found = mark(f"mine.{language}.txt", compiled(language, size))
    assert gist(found) == RIGHT
    assert checks_of(found, False) == ""


@pytest.mark.parametrize("language", COMPILED)
def test_a_question_after_the_tower_is_a_normal_end(mark, language):
    source = compiled(language, "while (1 > 0) { READ").replace("'C');", "'C'); }")
    assert gist(mark(f"mine.{language}", source)) == RIGHT


@pytest.mark.parametrize(("language", "name"), [("java", "javac"), ("c", "gcc"), ("cpp", "g++")])
def test_a_missing_compiler_is_named_and_needs_a_look(mark, monkeypatch, language, name):
    for variable in "PATH", "JAVA_HOME", "CC", "CXX":
        monkeypatch.setenv(variable, "")
    found = mark(f"mine.{language}", compiled(language))
    assert gist(found) == NEEDS_A_LOOK
    assert name in str(found.message)
    assert "Install" in str(found.message)


# These are about C and C++ as students write them.


@needs("gcc")
def test_a_flood_of_prompts_on_one_line_needs_a_look(mark):
    source = compiled("c", 'do { printf("n? "); READ } while (n < 3);')
    assert "--sizes" in str(mark("mine.c", source).message)


@needs("gcc")
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("int main", "void main"),
        ("int main", "main"),
        ("<stdlib.h>", "<math.h>\nint moves(int n) { return pow(2, n); }"),
        ("#include <stdlib.h>", "void stop() { exit(0); }"),
        ("void hanoi", "void show(); void start() { show(1); } void show(int n) {}\nvoid hanoi"),
        ("void hanoi", "int hanoi"),
        ("void hanoi", "typedef enum { false, true } bool;\nvoid hanoi"),
        ("int n;", "int n; int address = &n; char *bytes = &n;"),
    ],
)
def test_old_c_is_accepted(mark, old, new):
    found = mark("mine.c", compiled("c").replace(old, new))
    assert gist(found) == RIGHT, str(found.message)


@needs("gcc")
def test_bool_needs_no_header(mark):
    assert gist(mark("mine.c", compiled("c", "bool is_ready = true; READ"))) == RIGHT


@needs("gcc")
def test_the_error_is_that_of_the_standard_which_gets_furthest(mark):
    source = compiled("c", "READ n = 3").replace("if (n == 0)", "bool is_done = !n; if (is_done)")
    assert gist(mark("mine.c", source)) == ("error", "crash", 9)


@needs("gcc")
def test_a_crash_in_c_has_its_line(mark):
    source = compiled("c").replace("'C');", "'C');\n*(volatile int *) 0 = 1;")
    assert gist(mark("mine.c", source)) == ("error", "crash", 10)


@needs("g++")
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("int main", "void main"),
        ("std;", "std; int greet() { cout << endl; } int greeted = greet();"),
        ("int main(int count, char **args) {", "void main() { if (!cin) return;"),
        ("std;", "std; int data, byte; void reset() { data = byte = 0; }"),
        ("std;", "std; int twice(auto n) { return 2 * n; } constinit int moves = 0;"),
    ],
)
def test_cpp_of_any_age_is_accepted(mark, old, new):
    found = mark("mine.cpp", compiled("cpp").replace(old, new))
    assert gist(found) == RIGHT, str(found.message)


@needs("g++")
def test_a_lambda_is_recursive_too(mark):
    source = compiled("cpp", "n = 3;").replace("}\nusing", "};\nusing")
    source = source.replace("void hanoi(", "std::function<void(int, char, char, char)> hanoi = [](")
    assert gist(mark("mine.cpp", "#include <functional>\n" + source)) == RIGHT


@needs("gcc")
def test_a_file_does_not_know_a_path_of_this_computer(run):
    result = run("mine.c", "#include <stdio.h>\nint main() { puts(__FILE__); }")
    assert result.stdout.strip() == b"source/main-program.c"


# These are about compilers that are old or broken.


@needs_a_shell
@pytest.mark.parametrize(
    "commands",
    [
        "exit 1",
        "kill -SEGV $$",
        "echo \"gcc: fatal error: cannot execute 'cc1'\"; exit 1",
        "echo 'source/main-program.c:3:1: internal compiler error: Segmentation fault'; exit 1",
        "echo 'source/main-program.c:1:10: fatal error: stdio.h: No such file'; exit 1",
        "echo '/usr/include/stdio.h:9:1: error: expected a declaration'; exit 1",
    ],
)
def test_a_broken_compiler_needs_a_look(mark, script, monkeypatch, commands):
    monkeypatch.setenv("CC", str(script("cc", commands)))
    assert gist(mark("mine.c", compiled("c"))) == NEEDS_A_LOOK


@needs_a_shell
def test_a_compiler_that_hangs_needs_a_look(mark, script, monkeypatch):
    monkeypatch.setattr(compiled_module, "_SECONDS_TO_BUILD", 0.2)
    monkeypatch.setenv("CC", str(script("cc", "echo 'source/main-program.c:1: error: x'; sleep 9")))
    assert gist(mark("mine.c", compiled("c"))) == NEEDS_A_LOOK


@needs("gcc")
@needs_a_shell
@pytest.mark.parametrize(
    ("statements", "expected"),
    [("READ", RIGHT), ("bool is_ready; READ", NEEDS_A_LOOK), ("n = 3", ("error", "crash", 9))],
)
def test_an_old_compiler_is_believed_only_about_syntax(
    mark, script, monkeypatch, statements, expected
):
    refusal = "echo \"gcc: error: unrecognized command line option '-std=gnu2x'\"; exit 1"
    old_gcc = script("cc", f'case "$*" in *gnu2x*) {refusal};; esac; exec gcc "$@"')
    monkeypatch.setenv("CC", str(old_gcc))
    assert gist(mark("mine.c", compiled("c", statements))) == expected


@pytest.mark.parametrize(
    "output",
    [
        "main.c:(.text+0x1a): undefined reference to `hanoi'",
        "main.cpp:(.text+0x1a): undefined reference to `Game::hanoi[abi:cxx11](std::string)'",
        "ld.lld: error: undefined symbol: hanoi(int, char)\n>>> referenced by main.cpp",
        'Undefined symbols for architecture arm64:\n  "_hanoi", referenced from:\n',
        'Undefined symbols for architecture arm64:\n  "hanoi(int)", referenced from:\n',
        "ld: Undefined symbols:\n  _hanoi, referenced from:\n",
    ],
)
def test_every_linker_is_understood(output):
    assert undefined_names(output) == ["hanoi"]


# These are about C and C++ that was written for Windows.


@pytest.mark.parametrize("language", C_AND_CPP)
@pytest.mark.parametrize(
    ("head", "statements"),
    [
        ("#include <conio.h>", "clrscr(); textcolor(RED); getch(); (void) _getch(); READ"),
        ("#include <conio.h>", "while (!kbhit()); n = getch() - '0';"),
        ("#include <stdio.h>", 'printf_s("Disks: "); scanf_s("%d", &n);'),
        ("#include <stdlib.h>", 'system("cls"); system("PAUSE"); READ'),
        (
            "#include <Windows.h>",
            "SetConsoleOutputCP(CP_UTF8); Sleep(60000); Beep(440, 60000); READ "
            "SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);",
        ),
        (
            "#include <conio.h>\n#include <windows.h>\n#define RED 1\nint BLUE;\n"
            "int clrscr(int lines) { return lines; }\n"
            "void gotoxy(short x, short y) { COORD to = {x, y}; SetConsoleCursorPosition(0, to); }",
            "clrscr(RED); gotoxy(0, BLUE); textcolor(GREEN); READ",
        ),
    ],
)
def test_a_program_for_windows_is_marked(mark, language, head, statements):
    found = mark(f"mine.{language}", f"{head}\n{compiled(language, statements)}")
    assert gist(found) == RIGHT, str(found.message)
    assert checks_of(found, False) == ""


@pytest.mark.parametrize("language", C_AND_CPP)
def test_a_program_for_windows_is_traced(mark, language):
    source = compiled(language, "getch(); READ").replace("int main", "void main")
    found = mark(f"mine.{language}", source.replace("1, a, c, b", "1, a, b, c"))
    assert gist(found) == ("illegal", "first-call", 4)


@needs("gcc")
def test_a_missing_semicolon_before_a_stand_in_is_an_error(mark):
    source = compiled("c", "n = 3 Sleep(1);").replace("<stdlib.h>", "<windows.h>")
    assert gist(mark("mine.c", source)) == ("error", "crash", 9)


@needs("gcc")
def test_scanf_s_skips_the_sizes_of_buffers(run):
    source = """#include <stdio.h>
        int main() { char peg, name[9]; int n;
            scanf_s("%c %*d %8s %d", &peg, 1, name, 9, &n); printf("%c %s %d", peg, name, n); }"""
    assert run("mine.c", source, stdin="A 0 left 3\n").stdout == b"A left 3"


@needs("gcc")
def test_another_row_of_the_screen_is_another_line(run):
    source = """#include <conio.h>
        int main() { cputs("A"); gotoxy(5, 0); cputs("B"); gotoxy(0, 1); cputs("C"); }"""
    assert run("mine.c", source).stdout.split() == [b"AB", b"C"]


@needs("gcc")
def test_a_getch_of_its_own_is_called(run):
    source = '#include <stdio.h>\nvoid getch(int n) { printf("own"); }\nint main() { getch(1); }'
    assert run("mine.c", source).stdout == b"own"


@needs("gcc")
def test_a_console_command_is_not_run(run):
    result = run("mine.c", '#include <stdlib.h>\nint main() { system("pause"); system("cls"); }')
    assert result.stdout == b""
    assert result.stderr == b""


@needs("gcc")
def test_a_header_of_its_own_comes_before_a_stand_in(mark_project):
    main = '#include "conio.h"\n' + compiled("c", "ASK")
    files = {"main.c": main, "conio.h": '#define ASK scanf("%d", &n);'}
    assert gist(mark_project(files)) == RIGHT


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has all of these")
@pytest.mark.parametrize("language", C_AND_CPP)
@pytest.mark.parametrize("statement", ["GetTickCount();", "SYSTEMTIME now;", "localtime_s(0, 0);"])
def test_the_rest_of_windows_needs_a_look(mark, language, statement):
    source = "#include <windows.h>\n" + compiled(language, f"{statement} READ")
    found = mark(f"mine.{language}", source)
    assert gist(found) == NEEDS_A_LOOK
    assert "Windows" in str(found.message)


# These are about C and C++ in several files.


@pytest.mark.parametrize("language", C_AND_CPP)
def test_the_sources_that_a_program_needs_are_linked(mark_project, language):
    towers, main = towers_and_main(language)
    found = mark_project(
        {
            f"src/main.{language}": '#include "towers.h"\n' + main,
            "include/towers.h": PROTOTYPE,
            f"lib/solver.{language}": "extern int last;\n" + towers.replace("== 0", "== last"),
            f"lib/settings.{language}": "int last = 0;",
            f"src/old.{language}": compiled(language).replace("1, a, c, b", "1, a, b, c"),
            f"src/broken.{language}": "int unused( {",
        }
    )
    assert gist(found) == RIGHT, str(found.message)
    assert checks_of(found, False) == ""


@needs("gcc")
def test_an_include_may_differ_from_its_file_in_case(mark_project):
    main = '#include "Tower.h"\n' + compiled("c", "ASK")
    files = {"main.c": main, "tower.h": '#include "ask.h"', "ASK.H": '#define ASK scanf("%d", &n);'}
    assert gist(mark_project(files)) == RIGHT


@needs("gcc")
def test_an_included_source_is_not_linked_again(mark_project):
    towers, main = towers_and_main("c")
    files = {"main.c": '#include "towers.c"\n' + main, "towers.c": towers}
    assert gist(mark_project(files)) == RIGHT


@needs("gcc")
@pytest.mark.parametrize("head", ["", PROTOTYPE])
def test_a_source_that_was_left_out_needs_a_look(mark_project, head):
    towers, main = towers_and_main("c")
    found = mark_project({"main.c": head + main, "towers.c": towers}, left_out=["towers.c"])
    assert gist(found) == NEEDS_A_LOOK
    assert "hanoi" in str(found.message)


@pytest.mark.parametrize("language", COMPILED)
def test_a_misspelt_function_is_an_error_with_its_line(mark, language):
    source = compiled(language).replace("hanoi(n - 1, b", "hanio(n - 1, b")
    assert gist(mark(f"mine.{language}", source)) == ("error", "crash", 6)


# These are about Java.


@needs("javac")
def test_a_missing_semicolon_is_told_in_the_words_of_javac(mark):
    found = mark("mine.java", compiled("java").replace("b, a, c);", "b, a, c)"))
    assert gist(found) == ("error", "crash", 6)
    assert "';' expected" in str(found.message)


@needs("javac")
def test_java_in_a_package_and_in_gbk_beside_other_classes(mark, tmp_path):
    (tmp_path / "Scanner.java").write_text("public class Scanner {}")
    head = "package week.three; // 汉诺塔作业：把圆盘从第一根柱子移动到第三根\n"
    source = compiled("java").replace("public class", "class Helper {} public class")
    source = head + source.replace("->", "移到")
    assert gist(mark("renamed-1.java", source, encoding="gbk")) == RIGHT


@needs("javac")
def test_names_that_only_the_call_settles(mark):
    source = compiled("java").replace("char", "String")
    source = source.replace("'A', 'B', 'C'", '"red", "pink", "blue"')
    assert gist(mark("Hanoi.java", source)) == RIGHT


@needs("javac")
def test_the_nearest_file_that_declares_a_class_is_used(mark_project):
    files = {
        "new/Main.java": java_main("Hanoi.hanoi(3, 'A', 'B', 'C');"),
        "new/renamed-1.java": java_towers(),
        "a-backup/Hanoi.java": java_towers().replace("1, a, c, b", "1, a, b, c"),
    }
    assert gist(mark_project(files)) == RIGHT


@needs("javac")
@pytest.mark.parametrize("imported", ["model.Hanoi", "model.*"])
def test_a_single_file_finds_the_other_packages(tmp_path, imported):
    main = java_main("Hanoi.hanoi(3, 'A', 'B', 'C');", f"package app; import {imported};")
    texts = {"src/app/Main.java": main, "src/model/Hanoi.java": java_towers("package model;")}
    path, _ = write_files(tmp_path, texts)
    files = files_beside(path, main, open_source_file(path).project_folder)
    assert gist(mark_file(path, files, TASK, Event())) == RIGHT


@needs("javac")
@pytest.mark.parametrize("imported", ["mymodel.Hanoi", "mymodel.*"])
def test_a_package_is_not_taken_for_one_whose_name_ends_alike(tmp_path, imported):
    main = java_main("Hanoi.hanoi(3, 'A', 'B', 'C');", f"package app; import {imported};")
    texts = {
        "src/app/Main.java": main,
        "src/mymodel/Hanoi.java": java_towers("package mymodel;"),
        "src/model/Hanoi.java": "package model; public class Hanoi { int unfinished = ; }",
    }
    path, *_ = write_files(tmp_path, texts)
    files = files_beside(path, main, open_source_file(path).project_folder)
    assert gist(mark_file(path, files, TASK, Event())) == RIGHT


@pytest.mark.parametrize("head", ["", "package other;"])
def test_a_folder_that_is_not_the_package_is_the_project(tmp_path, head):
    (path,) = write_files(tmp_path, {"app/Main.java": java_main("", head)})
    assert open_source_file(path).project_folder == tmp_path / "app"


@needs("javac")
def test_a_class_that_was_left_out_needs_a_look(mark_project):
    files = {"Main.java": java_main("Hanoi.hanoi(3, 'A', 'B', 'C');"), "Hanoi.java": java_towers()}
    found = mark_project(files, left_out=["Hanoi.java"])
    assert gist(found) == NEEDS_A_LOOK
    assert "Hanoi" in str(found.message)


@needs("javac")
@pytest.mark.parametrize(
    ("old", "new", "line"), [("System.out", "Sytem.out", 5), ("import java.util.*;", "", 8)]
)
def test_a_mistake_in_a_well_known_class_is_an_error(mark, old, new, line):
    assert gist(mark("Hanoi.java", compiled("java").replace(old, new))) == ("error", "crash", line)


@needs("javac")
@pytest.mark.parametrize(
    ("version", "old", "new"),
    [
        (9, "int n;", "int n; List.of(1);"),
        (10, "int n;", "var n = 0;"),
        (11, "int n;", 'int n; "-".repeat(3);'),
        (14, "int n;", "int n = 0; switch (n) { case 1 -> n++; }"),
        (15, "int n;", 'int n; String title = """\nHanoi""";'),
        (16, "static Scanner", "record Move(int disk) {}\nstatic Scanner"),
        (21, "int n;", "int n; new ArrayList<Integer>().addLast(1);"),
        (25, "public static void main(String[] args)", "void main()"),
        (25, "int n;", 'int n; IO.println("Disks?");'),
    ],
)
def test_new_java_runs_or_needs_a_newer_jdk(mark, version, old, new):
    found = mark("Hanoi.java", compiled("java").replace(old, new))
    if jdk_version() >= version:
        assert gist(found) == RIGHT
    else:
        assert gist(found) == NEEDS_A_LOOK
        assert "newer JDK" in str(found.message)


@needs("javac")
def test_a_compact_file_with_a_public_method_is_traced_or_needs_a_newer_jdk(mark):
    source = compiled("java").replace("public class Hanoi {", "").removesuffix("}")
    found = mark("mine.java", source.replace("1, a, c, b", "1, a, b, c"))
    assert gist(found) == (("illegal", "first-call", 4) if jdk_version() >= 25 else NEEDS_A_LOOK)


@needs("javac")
def test_a_brace_too_many_does_not_make_a_compact_file(mark):
    source = compiled("java").replace("b, a, c);", "b, a, c); }")
    assert mark("Hanoi.java", source).verdict == "error"


@needs_a_shell
def test_the_stub_of_macos_is_no_compiler(mark, script, monkeypatch):
    stub = script("javac", "echo 'Unable to locate a Java Runtime.' >&2; exit 1")
    monkeypatch.setenv("JAVA_HOME", str(stub.parents[1]))
    found = mark("Hanoi.java", compiled("java"))
    assert gist(found) == NEEDS_A_LOOK
    assert "Install a JDK" in str(found.message)


@needs("javac")
def test_java_keeps_its_temporary_files_in_the_workspace(run):
    comparison = 'System.getProperty("java.io.tmpdir").equals(System.getenv("TMPDIR"))'
    assert run("Main.java", java_main(f"System.out.print({comparison});")).stdout == b"true"


@needs("javac")
def test_a_right_java_program_starts_the_compiler_once(mark, monkeypatch):
    started = []
    run_tool = Java.run_tool

    def count_and_run(self, words, folder):
        started.append(words)
        return run_tool(self, words, folder)

    monkeypatch.setattr(Java, "run_tool", count_and_run)
    mark("Hanoi.java", compiled("java"))
    assert len(started) == 1


@needs("g++")
def test_reading_a_key_into_a_char_is_not_asking_for_a_number(tmp_path):
    source = compiled("cpp", "n = 3; char c; cin >> c;")
    assert mark_source(tmp_path / "mine.cpp", source).verdict == "optimal"
