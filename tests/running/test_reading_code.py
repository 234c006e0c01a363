"""These tests check what is learnt from the text of a program, without running it."""

import ast

from hanoi.running.child.own_tests import find_own_tests
from hanoi.running.languages.pasted import ending_for


def test_a_players_own_test_may_go_through_functions_that_are_defined_later():
    code = (
        "def main(): run()\n"
        "def run(): hanoi(3)\n"
        "def hanoi(n): pass\n"
        "def double(n): return 2 * n\n"
        "n = int(input())\n"
        "six = double(3)\n"
        "main()\n"
    )
    tests = find_own_tests(ast.parse(code), "hanoi")
    assert [ast.unparse(test) for test in tests] == ["n = int(input())", "main()"]


def test_pasted_c_may_have_a_static_function():
    assert ending_for("#include <stdio.h>\nstatic void hanoi(int n) {}") == ".c"
    assert ending_for("class Hanoi {\n  static void hanoi(int n) {}\n}") == ".java"
