"""A Java program is started by the right `main`, and is given the size that `main` asks for."""

import pytest
from marks import mark_source, needs

from hanoi.checking import Outcome

pytestmark = [pytest.mark.slow, needs("javac"), pytest.mark.usefixtures("low_limits")]

HANOI = """
static void hanoi(int n, char a, char b, char c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    System.out.println(a + " -> " + c);
    hanoi(n - 1, b, a, c);
}
"""
MAIN_THAT_READS = """
public static void main(String[] args) {
    hanoi(new java.util.Scanner(System.in).nextInt(), 'A', 'B', 'C');
}
"""
MAIN_WITH_VARARGS = """
public static void main(String... args) {
    hanoi(Integer.parseInt(args[0]), 'A', 'B', 'C');
}
"""
PROGRAMS = {
    "varargs": "public class Main {" + HANOI + MAIN_WITH_VARARGS + "}",
    "a helper class with a main of its own": (
        'class Peg { public static void main(String[] args) { System.out.println("ok"); } }'
        "public class Main {" + HANOI + MAIN_THAT_READS + "}"
    ),
    "a helper class with a main, and a size that is an argument": (
        "class Peg { public static void main(String[] args) {} }"
        "public class Main {" + HANOI + MAIN_WITH_VARARGS + "}"
    ),
    "a helper method called main": (
        "class Solver { void main(int n) {} } class Main {" + HANOI + MAIN_THAT_READS + "}"
    ),
}


@pytest.mark.parametrize("source", PROGRAMS.values(), ids=PROGRAMS)
def test_a_right_program_is_optimal(tmp_path, source):
    mark = mark_source(tmp_path / "Main.java", source, sizes=(2, 3))
    assert mark.verdict is Outcome.OPTIMAL
