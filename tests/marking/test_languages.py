"""Java, C, C++ and notebooks get the marks that the same programs get in Python."""

import pytest
from marks import COMPILED, checks_of, compiled, gist, mark_source, needs, notebook
from styles import right
from warm_javac import WarmJavac

from hanoi.core.errors import HanoiError
from hanoi.running.languages.java import Java

RIGHT = ("optimal", None, None)


@pytest.fixture(scope="session")
def warm_javac():
    with WarmJavac() as compiler:
        yield compiler


@pytest.fixture
def mark(tmp_path, low_limits, warm_javac, monkeypatch):
    monkeypatch.setattr(Java, "run_compiler", warm_javac.run)
    return lambda name, source, **more: mark_source(tmp_path / name, source, (1, 2, 3), **more)


@needs("javac")
def test_the_complaint_of_javac_as_a_process_of_its_own(tmp_path):
    found = mark_source(tmp_path / "mine.java", compiled("java").replace("b, a, c);", "b, a, c)"))
    assert (gist(found), "';' expected" in str(found.message)) == (("error", "crash", 6), True)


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
def test_the_same_slip_gets_the_same_mark(mark, language, size, old, new, expected, failed):
    found = mark(f"mine.{language}", compiled(language, size).replace(old, new))
    assert (gist(found), checks_of(found, False)) == (expected, failed), str(found.message)
    assert found.disks == 2 or found.diagnosis not in ("first-call", "second-call")


@pytest.mark.parametrize("language", COMPILED)
def test_the_size_as_an_argument_and_a_further_ending(mark, language):
    size = "n = Integer.parseInt(args[0]);" if language == "java" else "n = atoi(args[1]);"
    found = mark(f"mine.{language}.txt", compiled(language, size))
    assert (gist(found), checks_of(found, False)) == (RIGHT, "")


@pytest.mark.parametrize("language", COMPILED)
def test_a_question_after_the_tower_is_a_normal_end(mark, language):
    source = compiled(language, "while (1 > 0) { READ").replace("'C');", "'C'); }")
    assert gist(mark(f"mine.{language}", source)) == RIGHT


@needs("gcc")
def test_a_flood_of_prompts_on_one_line_needs_a_look(mark):
    source = compiled("c", 'do { printf("n? "); READ } while (n < 3);')
    assert "--sizes" in str(mark("mine.c", source).message)


@needs("g++")
def test_a_lambda_is_recursive_too(mark):
    source = compiled("cpp", "n = 3;").replace(
        "void hanoi(", "std::function<void(int, char, char, char)> hanoi = []("
    )
    assert (
        gist(mark("mine.cpp", "#include <functional>\n" + source.replace("}\nusing", "};\nusing")))
        == RIGHT
    )


@pytest.mark.parametrize(("language", "name"), [("java", "javac"), ("c", "gcc"), ("cpp", "g++")])
def test_a_missing_compiler_is_named_and_is_no_verdict(mark, monkeypatch, language, name):
    for variable in "PATH", "JAVA_HOME", "CC", "CXX":
        monkeypatch.setenv(variable, "")
    found = mark(f"mine.{language}", compiled(language))
    assert (found.verdict, name in str(found.message)) == ("unreadable", True)
    assert "Install" in str(found.message)


@needs("javac")
def test_java_in_a_package_and_in_gbk_beside_other_classes(mark, tmp_path):
    (tmp_path / "Scanner.java").write_text("public class Scanner {}")
    source = "package week.three; // 汉诺塔作业：把圆盘从第一根柱子移动到第三根\n" + compiled(
        "java"
    )
    source = source.replace("public class", "class Helper {} public class").replace("->", "移到")
    assert gist(mark("renamed-1.java", source, encoding="gbk")) == RIGHT


@needs("javac")
def test_java_uses_a_class_beside_it(mark, tmp_path):
    (tmp_path / "Hanoi.java").write_text(compiled("java"))
    main = "class Main { public static void main(String[] a) { Hanoi.hanoi(3, 'A', 'B', 'C'); } }"
    assert gist(mark("Main.java", main)) == RIGHT


@needs("javac")
def test_names_that_only_the_call_settles(mark):
    source = compiled("java").replace("char", "String")
    assert (
        gist(mark("Hanoi.java", source.replace("'A', 'B', 'C'", '"red", "pink", "blue"'))) == RIGHT
    )


@needs("gcc")
@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("int main", "void main", RIGHT),
        ("void hanoi", "#include <math.h>\nint f(int n) { return pow(2, n); }\nvoid hanoi", RIGHT),
        ("<stdlib.h>", "<conio.h>", ("unreadable", None, None)),
        ("hanoi(n - 1, b", "hanio(n - 1, b", ("error", "crash", 6)),
        ("'C');", "'C');\n*(int *) 0 = 1;", ("error", "crash", 10)),
    ],
)
def test_c_as_students_write_it(mark, old, new, expected):
    assert gist(mark("mine.c", compiled("c").replace(old, new))) == expected


def test_a_notebook_is_its_code_cells_in_order(mark):
    function, _, call = right("plain").rpartition("hanoi(3")
    wrong = function.replace("b, a, c", "a, b, c")
    cells = "# Homework", "%matplotlib inline\n!pip install x", "%%bash\nls -l", wrong
    assert (
        gist(mark("a.ipynb", notebook(*cells, function, f"%%time\ndisplay(1)\nhanoi(3{call}")))
        == RIGHT
    )
    assert gist(mark("a.ipynb", notebook(function, "%time hanoi(3, *'ACB')")))[1] == "wrong-peg"
    found = mark("a.ipynb", notebook(*cells, f"hanoi(3{call}"))
    assert (gist(found)[1:], "cell 4, line 7" in str(found.message)) == (("second-call", 7), True)


@pytest.mark.parametrize("text", ["", "[]", '{"cells": [1]}', '{"cells": [{"source": 1}]}'])
def test_what_is_no_notebook_is_refused(mark, text):
    with pytest.raises(HanoiError, match="not a notebook"):
        mark("a.ipynb", text)
