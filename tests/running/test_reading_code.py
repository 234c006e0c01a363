"""These tests check what is learnt from the text of a program, without running it."""

import ast

import pytest

from hanoi.running.child.own_tests import find_own_tests
from hanoi.running.languages import ipython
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


def test_a_parameter_is_not_the_variable_of_a_players_own_test():
    code = "n = int(input())\ndef double(n): return 2 * n\nsix = double(3)\n"
    tests = find_own_tests(ast.parse(code), "hanoi")
    assert [ast.unparse(test) for test in tests] == ["n = int(input())"]


def test_pasted_cpp_may_include_only_a_header_from_c():
    assert ending_for("#include <cstdio>\nint main() {}") == ".cpp"


@pytest.mark.parametrize("line", ["hanoi(n, a, c b)  # Is this right?", 'print("How many disks?'])
def test_a_syntax_error_that_ends_in_a_question_mark_is_no_request_for_help(line):
    assert ipython.as_python(line) == [line]
    assert not ipython.might_run([line])
