"""Real programs in real child processes."""

import re
import sys
import time

import pytest
from marks import checks_of, gist, mark_source
from solvers import BASE_CASES, source_of, wrong_steps
from styles import STYLES, right, with_second_call_wrong

from hanoi.marking.scoring import Scoring

pytestmark = pytest.mark.slow

FUNCTION = right("plain").rpartition("hanoi(3")[0]
ASKS = FUNCTION + 'hanoi(int(input("Disks: ")), "A", "B", "C")\n'
CANNOT_BE_RESIZED = (
    "a list of the disks",
    "a count that defaults to the object's",
)
PRINTS = 'def move(n, a, b):\n    print("Move disk", n, "from", a, "to", b)\n'


@pytest.fixture
def mark(tmp_path):
    return lambda source, *sizes, **task: mark_source(tmp_path / "mine.py", source, *sizes, **task)


@pytest.mark.parametrize("style", STYLES)
def test_a_right_program_in_any_style_is_optimal(mark, style):
    found = mark(right(style), (1, 2, 5))
    assert gist(found) == ("optimal", None, None), str(found.message)


@pytest.mark.parametrize("style", STYLES)
def test_its_mistake_is_found_in_any_style(mark, style):
    source, line = with_second_call_wrong(style)
    found = mark(source)
    assert gist(found)[1:] == ("second-call", line), str(found.message)
    assert found.smallest_failing_size == 2 or style in CANNOT_BE_RESIZED


def test_the_full_list_is_the_source_even_if_the_last_move_returns_to_it(mark):
    lists = "n = int(input())\nred = list(range(n, 0, -1))\ngreen = []\nblue = []\n"
    function = (
        "def go(n, a, b, c):\n"
        "    if n == 0:\n"
        "        return\n"
        "    go(n - 1, a, c, b)\n"
        "    pegs = [red, green, blue]\n"
        "    pegs[c].append(pegs[a].pop())\n"
        "    go(n - 1, b, a, c)\n"
    )
    found = mark(lists + function + "go(n, 0, 1, 2)\nred.append(blue.pop())\n")
    assert found.verdict == "unfinished", str(found.message)


@pytest.mark.parametrize(("kind", "steps"), wrong_steps())
def test_each_mistake_on_lists_is_named_even_where_it_crashes(mark, kind, steps):
    moves = "def move(n, a, b):\n    b.append(a.pop())\n"
    call = "A, B, C = [3, 2, 1], [], []\nh(3, A, B, C)\n"
    found = mark(source_of(BASE_CASES["zero"], steps) + moves + call)
    assert found.diagnosis == kind, str(found.message)
    assert found.verdict != "error", str(found.message)


def test_the_advice_uses_the_programs_own_names(mark):
    source, _ = with_second_call_wrong("Spanish, with numbered pegs")
    assert "left the smaller tower on “auxiliar”" in str(mark(source).message)


def test_the_wrong_peg_is_the_outermost_calls_fault(mark):
    source = right("plain").replace('"B", "C"', '"C", "B"')
    assert gist(mark(source)) == ("unfinished", "wrong-peg", 8)
    assert mark(source, goal=None).verdict == mark(source, goal="B").verdict == "optimal"


@pytest.mark.parametrize("base", ["if n == 1: return", "if n == 0: return move(n, a, c)"])
def test_a_base_case_off_by_one(mark, base):
    found = mark(source_of(base) + PRINTS + "h(int(input()), 'A', 'B', 'C')")
    assert (*gist(found)[1:], found.smallest_failing_size) == ("base-case", 2, 1)


def test_a_wrong_move_in_the_base_case(mark):
    found = mark(source_of("if n == 1: return move(n, a, b)") + PRINTS + "h(3, 'A', 'B', 'C')")
    assert gist(found)[1:] == ("move", 2)


def test_an_answer_that_was_typed_in(mark):
    found = mark("print('A -> B')\nprint('A -> C')\nprint('B -> C')")
    assert (*gist(found), found.smallest_failing_size) == ("partial", "fixed-size", None, 1)


def test_a_program_without_recursion_is_judged_by_its_output(mark):
    source = (
        "n = int(input())\npegs = 'ABC' if n % 2 else 'ACB'\nfor k in range(1, 2**n):\n"
        "    print(pegs[(k & k - 1) % 3], '->', pegs[((k | k - 1) + 1) % 3])"
    )
    assert mark(source).verdict == "optimal"
    assert gist(mark(source.replace("2**n", "min(2**n, 6)")))[0] == "unfinished"


@pytest.mark.parametrize(
    ("source", "diagnosis", "line", "words"),
    [
        ("x = 1\nwhile x:\n    pass", "too-slow", (2, 3), "still running"),
        ("while 1:\n  try:\n    while 1: pass\n  except: pass", "too-slow", (3,), "still running"),
        ("import time\ntime.sleep(60)", "too-slow", (2,), "after 1 second"),
        ("sum(iter(int, 1))", "too-slow", (1,), "after 1 second"),
        ("while True:\n    print('x' * 10**6)", "crash", (2,), "past the limit"),
        (
            "def h(n, a, b, c):\n    h(n - 1, a, c, b)\nh(3, 1, 2, 3)",
            "base-case",
            (2,),
            "never ends",
        ),
        (
            "import sys\nsys.setrecursionlimit(10**7)\ndef f():\n    f()\nf()",
            "base-case",
            (None,),
            "never",
        ),
        ("x = 1\ndef f(:\n", "crash", (2,), "does not compile"),
        ("x = 1\nprint x", "crash", (2,), "Python 2"),
        ("n = raw_input()", "crash", (1,), "Python 2"),
        ("raise ValueError('\\x1b[2J\\a')", "crash", (1,), "ValueError: ?"),
        ("import os\nos.abort()", "crash", (2,), "ended with an error"),
    ],
)
def test_a_failure_gets_one_plain_sentence(mark, low_limits, source, diagnosis, line, words):
    if "abort" in source and sys.platform == "win32":
        pytest.skip("abort leaves an ordinary status there")
    found = mark(source, seconds=1 if diagnosis == "too-slow" else 2)
    assert (*gist(found)[:2], gist(found)[2] in line) == ("error", diagnosis, True)
    assert words in str(found.message)


def test_a_misspelt_name_is_a_crash_and_no_missing_step(mark):
    found = mark(right("plain").replace("hanoi(n - 1, b", "hanio(n - 1, b"))
    assert (*gist(found), found.smallest_failing_size) == ("error", "crash", 7, 2)


def test_endless_wrong_moves_are_reported_as_the_wrong_move(mark, low_limits):
    found = mark("while True:\n    print('A -> B')", seconds=1)
    assert gist(found)[::2] == ("illegal", 2)


def test_where_it_cannot_tell_it_names_the_flag(mark):
    unclear_call = right("plain").replace("(n, a", "(n, log, a").replace("1, ", "1, log, ")
    unclear_call = unclear_call.rpartition("hanoi(3")[0]
    assert "--call" in str(mark(unclear_call).message)
    assert mark(unclear_call, call="hanoi({n}, None, 'A', 'B', 'C')").verdict == "optimal"
    backwards = ASKS.replace('print(a, "->", c)', 'print(c, "aus", a)')
    found = mark(backwards)
    assert found.verdict == "unreadable"
    assert "--pattern" in str(found.message)
    assert mark(backwards, pattern="{to} aus {from}").verdict == "optimal"


@pytest.mark.parametrize("move", ["c += [a.pop()]", "c.extend([a.pop()])"])
def test_a_function_that_pops_its_pegs_is_called_with_lists(mark, move):
    assert mark(FUNCTION.replace('print(a, "->", c)', move)).verdict == "optimal"


def test_a_call_replaces_the_programs_own(mark):
    assert mark(right("plain"), call="hanoi({n}, 'A', 'C', 'B')").diagnosis == "wrong-peg"


def test_disks_that_are_objects_keep_their_number(mark):
    source = right("objects for pegs").replace("first.push(disk)", "first.push(object())")
    found = mark(source)
    assert found.verdict == "optimal"
    assert "its own 4 disks" in str(found.message)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk"])
def test_a_file_as_editors_save_it(mark, encoding):
    assert (
        mark(
            f"# coding: {encoding[:5]}\n" + right("a menu that asks again"), (2,), encoding
        ).verdict
        == "optimal"
    )


def test_it_runs_in_a_folder_of_its_own_and_finds_its_neighbours(mark, tmp_path):
    (tmp_path / "helper.py").write_text(right("plain").rpartition("hanoi(3")[0])
    source = "from helper import hanoi\nopen('litter', 'w')\nhanoi(int(input()), 'A', 'B', 'C')"
    assert mark(source, (2,)).verdict == "optimal"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["helper.py", "mine.py"]


@pytest.mark.parametrize("ending", ["", "time.sleep(60)"])
def test_whatever_it_started_ends_with_it(mark, tmp_path, ending):
    pulse = tmp_path / "pulse"
    beats = f"import time\nwhile True:\n  open({str(pulse)!r}, 'a').write('x'); time.sleep(0.02)"
    source = (
        f"import os, subprocess, sys, time\nsubprocess.Popen([sys.executable, '-c', {beats!r}])\n"
        f"while not os.path.exists({str(pulse)!r}): time.sleep(0.01)\nprint('A -> C')\n{ending}"
    )
    mark(source, (1,), seconds=2)
    time.sleep(0.2)
    size = pulse.stat().st_size
    time.sleep(0.2)
    assert pulse.stat().st_size == size


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [("hanoi(n - 1, b", "hanoi(n, b", 7), ("hanoi(3,", "hanoi(int(input()) + 1,", 8)],
)
def test_a_miscounted_call_is_the_line_to_look_at(mark, old, new, line):
    found = mark(right("plain").replace(old, new))
    assert gist(found)[1:] == ("base-case", line)


def test_moves_that_go_nowhere_visible_are_no_moves(mark):
    found = mark(
        right("plain").replace("print(", "open('log', 'a').write(str((").replace('", c)', '", c)))')
    )
    assert found.verdict == "unfinished"
    assert "makes no move" in str(found.message)


def test_bare_pairs_are_never_turned_round(mark):
    found = mark(right("one expression").replace("[(a, c)]", "[[c, a]]"))
    assert found.diagnosis == "move"
    assert found.smallest_failing_size == 1


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "  # 7 moves (2^n - 1)"),
        ("def fib(n, a, b):\n    return a if n == 0 else fib(n - 1, b, a + b)\nfib(9, 0, 1)\n", ""),
        (
            "def count(n, a, b, c):\n    return n and count(n - 1, a, c, b) + 1 "
            "+ count(n - 1, b, a, c)\ncount(3, 1, 2, 3)\n",
            "",
        ),
        ("import sys\nprint('A -> A', file=sys.stderr)  # logging\n", ""),
    ],
)
def test_what_stands_around_a_right_function_changes_nothing(mark, before, after):
    assert mark(before + right("plain").rstrip() + after, (1, 2, 4)).verdict == "optimal"


def test_a_disk_that_is_pulled_from_the_bottom_is_noticed(mark):
    source = right("a method with a dictionary of stacks").replace(".pop()", ".pop(0)")
    assert mark(source.rpartition("assert")[0]).verdict == "illegal"


def test_a_neighbour_may_be_called_hanoi(mark, tmp_path):
    (tmp_path / "hanoi.py").write_text(right("plain").rpartition("hanoi(3")[0])
    assert mark("from hanoi import hanoi\nhanoi(int(input()), 'A', 'B', 'C')").verdict == "optimal"


def test_an_endless_generator_is_an_endless_recursion(mark):
    source = (
        "import sys\nsys.setrecursionlimit(1200)\ndef h(n, a, b, c):\n    yield a, c\n"
        "    yield from h(n - 1, a, c, b)\nfor move in h(3, 'A', 'B', 'C'): pass"
    )
    assert mark(source, (1,), seconds=2).verdict in ("illegal", "error")


CALL = 'hanoi({}, "A", "B", "C")\n'.format
MOVES_ON_PEGS = FUNCTION.replace('print(a, "->", c)', "pegs[c].append(pegs[a].pop())")
ON_LISTS = MOVES_ON_PEGS + (
    "n = int(input())\npegs = dict(A=list(range(n, 0, -1)), B=[], C=[])\n" + CALL("n")
)
ON_DEQUES_BY_ENUM = MOVES_ON_PEGS + (
    "import collections, enum\nPeg = enum.Enum('Peg', 'A B C')\n"
    "pegs = {peg: collections.deque() for peg in Peg}\npegs[Peg.A] += 3, 2, 1\nhanoi(3, *Peg)"
)
IN_A_THREAD = "import threading\nthreading.Thread(target=hanoi, args=(3, *'ABC')).start()"
FROZEN = "import dataclasses\n@dataclasses.dataclass(frozen=True)\nclass Peg:\n    name: str\n"
HALF_MADE_MEMBER = """import enum
def emptied(peg):
    peg.disks = []
    return peg
class Peg(enum.Enum):
    def __new__(cls, letter):
        return emptied(object.__new__(cls))
    A = "A"
"""
TYPED_IN = "print('A C\\nA B\\nC B\\nA C\\nB A\\nB C\\nA C')\n"


@pytest.mark.parametrize(
    ("source", "verdict", "failed"),
    [
        (ASKS, "optimal", ""),
        (FUNCTION, "optimal", "reads-size"),
        (FUNCTION + CALL(3), "optimal", "reads-size"),
        (FUNCTION + CALL(2) + CALL(3) + "input()", "optimal", "reads-size"),
        (FUNCTION + "input('Press Enter')\n" + CALL(4), "optimal", "reads-size"),
        (FUNCTION + "n = 4  # int(input())\ninput()\n" + CALL("n"), "optimal", "reads-size"),
        (FUNCTION + CALL(2) + "n = int(input())\n" + CALL("n"), "optimal", ""),
        (FUNCTION + "import sys\n" + CALL("int(sys.argv[1])"), "optimal", ""),
        (FUNCTION + "input('Name?')\n" + CALL("int(input())"), "optimal", ""),
        (ASKS.replace('", c)', '", c); input()'), "optimal", ""),
        (ASKS + "raise SystemExit('Bye')", "optimal", ""),
        (ASKS + "import os\nos._exit(3)", "optimal", ""),
        (ON_LISTS + "print(pegs)", "optimal", "prints"),
        (ON_DEQUES_BY_ENUM, "optimal", "prints reads-size"),
        (FUNCTION + IN_A_THREAD, "optimal", "reads-size"),
        (FUNCTION + CALL(2), "partial", "goal reads-size"),
        (FUNCTION + "n = int(input())\n" + CALL(3), "partial", "goal reads-size"),
        (FUNCTION + "n = int(input() or 3)\n" + CALL(3), "partial", "goal reads-size"),
        (FUNCTION + "n = input('How many?')\n" + CALL(3), "partial", "goal reads-size"),
        (FUNCTION + "n = input('# How many?')\n" + CALL(3), "partial", "goal reads-size"),
        (right("one expression") + "assert len(h(5, 0, 1, 2)) == 31", "optimal", "reads-size"),
        (TYPED_IN, "partial", "goal reads-size recursive"),
        (
            "def f(n):\n  return n and f(n - 1)\nf(3)\n" + TYPED_IN,
            "partial",
            "goal reads-size recursive",
        ),
        (FUNCTION + "if 0:\n    " + CALL(3) + TYPED_IN, "partial", "goal reads-size recursive"),
        (FUNCTION + "if __name__ == '_main_':\n    " + CALL(3), "unfinished", "legal goal prints"),
        (FUNCTION + "def main():\n    " + CALL(3), "unfinished", "legal goal prints"),
        (FUNCTION + CALL("int(input()) + 1"), "illegal", "legal goal"),
        (ASKS.replace('"A", "B"', '"B", "A"'), "illegal", "legal goal"),
        (ASKS.replace('a, "->"', '"Move disk 1 from", a, "to"'), "illegal", "legal goal"),
        (ON_LISTS.replace("pop())", "pop()); print(a, '->', b)"), "unfinished", "legal goal"),
        (ASKS + "print(total)", "error", "runs"),
        (ASKS + "import logging\nlogging.error('disks:', 3)\n1 / 0", "error", "runs"),
        (ASKS + "raise ExceptionGroup('all', [KeyError()])", "error", "runs"),
        (ASKS + FROZEN + "Peg('A').name = 'B'", "error", "runs"),
        (HALF_MADE_MEMBER + ASKS, "optimal", ""),
        (
            ASKS + "import threading\nthreading.Thread(target=lambda: 1 / 0).start()",
            "error",
            "runs",
        ),
    ],
    ids=lambda value: value[-40:],
)
def test_the_mark_is_what_the_program_did(mark, source, verdict, failed):
    found = mark(source)
    assert found.verdict == verdict, str(found.message)
    assert checks_of(found, False) == failed, str(found.message)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (" \n", "no code"),
        (FUNCTION + CALL("max(3, int(input()))"), "given 1 it moves another number"),
        ("import hanoi_helpers", "needs hanoi_helpers"),
        (FUNCTION + "n = int(input())\nif n > 2:\n    " + CALL("n"), "no move with 1"),
        (FUNCTION + "hanoi(int(input()), input(), input(), input())", "--input"),
        (FUNCTION + "hanoi(eval(input()), *eval(input()))", "--input"),
        (ASKS.replace('print(a, "->", c)', 'print("disk", n, "to", c)'), "It printed"),
        ("if 0:\n    import turtle", "window"),
        (FUNCTION + "while (n := int(input())) < 3: pass\n" + CALL("n"), "--sizes"),
        (FUNCTION + "n = int(input())\nassert n > 2\n" + CALL("n"), "no move with 1"),
    ],
)
def test_a_doubt_needs_a_look_and_has_no_score(mark, source, words):
    found = mark(source)
    assert found.verdict == "unreadable"
    assert Scoring().score_of(found) is None
    assert words in str(found.message)


def test_the_input_settles_what_it_asks_for(mark):
    source = FUNCTION + "hanoi(int(input()), input(), input(), input())"
    assert mark(source, stdin="{n}\nA\nB\nC").verdict == "optimal"
    assert mark(source, stdin="{n}\nA\nC\nB").diagnosis == "wrong-peg"


def test_python_decodes_its_own_source(mark):
    assert gist(mark(right("a menu that asks again"), (2,), "gbk"))[:2] == ("error", "crash")


def test_a_run_that_is_cut_off_on_the_shortest_way_does_not_count(mark):
    slow = "import time\n" + ASKS.replace('", c)', '", c); time.sleep(0.05)')
    assert "Optimal with 3 disks" in str(mark(slow, (3, 9), seconds=3).message)
    hangs = "import time\n" + ASKS.replace('", c)', '", c); time.sleep(60 * (n == 4))')
    assert gist(mark(hangs, (3, 4), seconds=3))[:2] == ("error", "too-slow")


def test_moves_are_judged_beyond_what_is_traced(mark):
    late_mistake = ASKS.replace("hanoi(n - 1, b", "n == 16 or hanoi(n - 1, b")
    assert mark(late_mistake, (16,), seconds=60).verdict == "unfinished"


def test_the_first_wrong_line_is_blamed(mark):
    both_calls = ASKS.replace("1, a, c, b", "1, a, b, c").replace("1, b, a, c", "1, c, a, b")
    assert gist(mark(both_calls))[1:] == ("first-call", 5)
    found = mark(ASKS.replace("hanoi(n - 1, a", "return hanoi(n - 1, a"))
    assert gist(found)[2] == 5
    assert "This return" in str(found.message)


@pytest.mark.parametrize(
    "ending",
    ["return\n    # That is all.", "return (\n        None\n    )", "returned = 1\n    pass"],
)
def test_a_return_that_skips_no_statement_is_not_called_early(mark, ending):
    found = mark(ASKS.replace("hanoi(n - 1, b, a, c)", ending))
    assert found.diagnosis == "missing-step"
    assert "This return" not in str(found.message)


def test_a_function_in_a_neighbour_is_recursive_too(mark, tmp_path):
    (tmp_path / "helper.py").write_text(FUNCTION)
    assert mark("from helper import hanoi\n" + CALL(3)).verdict == "optimal"


@pytest.mark.parametrize(
    ("base_case", "solved"), [("if n == 0: return move(n, a, c)", 5), ("if n == 1: return", 3)]
)
def test_moves_for_another_size_than_the_call_asks_for_need_a_look(mark, base_case, solved):
    move = 'def move(n, a, b):\n    print(a, "->", b)\n'
    found = mark(source_of(base_case) + move + "h(4, 'A', 'B', 'C')")
    assert gist(found) == ("unreadable", None, 2)
    assert f"asks for 4 disks, but its moves solve a tower of {solved}" in str(found.message)


@pytest.mark.parametrize("size", ["3", "int(input())"])
def test_a_wrong_tower_before_an_optimal_one_needs_a_look(mark, size):
    abandoned = FUNCTION.replace("b, a, c)", "c, a, b)") + CALL(size)
    found = mark(abandoned + FUNCTION + CALL(size))
    assert found.verdict == "unreadable"
    assert "an earlier one is wrong" in str(found.message)


def test_a_wrong_tower_after_an_optimal_one_is_wrong(mark):
    broken = FUNCTION.replace("b, a, c)", "c, a, b)") + CALL(3)
    assert mark(FUNCTION + CALL(3) + broken).verdict == "illegal"


@pytest.mark.parametrize("reading", ["n = int(input())", "import sys\nn = int(sys.argv[1])"])
def test_no_call_is_added_to_a_program_that_reads_the_size(mark, reading):
    found = mark(FUNCTION + reading)
    assert found.verdict == "unfinished"
    assert "makes no move" in str(found.message)


def test_a_program_that_crashes_after_one_move_is_not_said_to_ignore_the_size(mark):
    found = mark("n = int(input())\nprint('A -> C')\nprint(n / 0)")
    assert found.verdict == "error"
    assert found.checks["reads-size"] is None


def test_advice_puts_the_names_of_parameters_in_quotes(mark):
    source = ASKS.replace("1, a, c, b", "1, a, b, c")
    source = re.sub(r"\bc\b", "to", re.sub(r"\ba\b", "from_", source))
    assert "from “from_” to “to”" in str(mark(source).message)


@pytest.mark.parametrize("line", ['print(f"{"A"}")', "type Peg = str", "def first[T](x: T): pass"])
def test_syntax_of_a_newer_python_is_never_the_students_error(mark, line):
    expected = "unreadable" if sys.version_info < (3, 12) else "optimal"
    assert mark(ASKS + line).verdict == expected


@pytest.mark.parametrize(
    ("statement", "verdict"),
    [
        ('print("Move {a} to {c}")', "illegal"),
        ('print("Move disk {n} from {a} to {c}")', "illegal"),
        ('print("{a} -> {c}", end=" ")', "illegal"),
        ('print("Move {pegs[a]} to {pegs[c]}")', "unreadable"),
    ],
)
def test_a_forgotten_f_is_pointed_out(mark, statement, verdict):
    found = mark(ASKS.replace('print(a, "->", c)', statement))
    assert found.verdict == verdict
    assert found.code == statement
    assert "Is the f missing" in str(found.advice)


@pytest.mark.parametrize(
    "source",
    [
        ASKS.replace('a, "->", c', '"{x} -> {y}".format(x=a, y=c)'),
        ASKS + 'print("That took {count} moves and {time} seconds")',
    ],
)
def test_braces_that_spoil_no_move_do_not_hide_the_real_mistake(mark, source):
    found = mark(source.replace("1, b, a, c", "1, c, a, b"))
    assert gist(found)[1:] == ("second-call", 7)


@pytest.mark.parametrize(
    ("sizes", "given"), [((1, 2, 3, 4), "3"), ((2, 3, 4), "3"), ((3, 4), "3"), ((5, 6), "5")]
)
def test_the_sample_is_the_marked_run_nearest_to_three_disks(mark, sizes, given):
    assert mark(ASKS, sizes).sample.given == given


def test_the_sample_is_never_a_size_that_was_not_asked_for(mark):
    assert mark(ASKS.replace("1, b, a, c", "1, c, a, b"), (4, 5)).sample.given == "4"
    refuses_two = FUNCTION + "n = int(input())\nif n > 2:\n    " + CALL("n")
    assert mark(refuses_two, (3, 4)).sample.given == "3"


@pytest.mark.parametrize("move", ["c.append(a.pop())", "c.append(a[-1])\n        a.pop()"])
def test_a_pop_from_an_unrelated_list_is_no_part_of_a_move(mark, move):
    source = (
        "def hanoi(n, a, b, c):\n"
        "    if n:\n"
        "        hanoi(n - 1, a, c, b)\n"
        f"        {move}\n"
        "        hanoi(n - 1, b, a, c)\n"
        "def main():\n"
        "    sizes = [int(input())]\n"
        "    solve(sizes)\n"
        "def solve(sizes):\n"
        "    n = sizes.pop()\n"
        "    A, B, C = list(range(n, 0, -1)), [], []\n"
        "    hanoi(n, A, B, C)\n"
        "main()\n"
    )
    found = mark(source, (1, 3))
    assert found.verdict == "optimal", str(found.message)


def test_a_base_case_alone_is_unfinished(mark):
    found = mark('if int(input()) == 1:\n    print("A -> C")\n')
    assert found.verdict == "unfinished", str(found.message)


@pytest.mark.parametrize(
    "source",
    [
        "def h(n, a, c, moves):\n    if n:\n        h(n - 1, a, 6 - a - c, moves)\n"
        "        moves.append((a, c))\n        h(n - 1, 6 - a - c, c, moves)\n",
        "def h(n, a, c, b='B'):\n    if n:\n        h(n - 1, a, b, c)\n"
        "        print(a, '->', c)\n        h(n - 1, b, c, a)\n",
        "def h(n, a, c):\n    'Lab 3 - Hanoi'\n    if n:\n        h(n - 1, a, 6 - a - c)\n"
        "        print(a, '->', c)\n        h(n - 1, 6 - a - c, c)\n",
    ],
    ids=["two pegs and a log", "a default spare", "a 3 in the docstring"],
)
def test_an_uncalled_function_is_given_arguments_that_suit_it(mark, source):
    found = mark(source)
    assert found.verdict == "optimal", str(found.message)
