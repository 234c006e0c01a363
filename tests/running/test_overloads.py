"""A call from one overload to another is not recursion, unless it leads back to the first."""

import pytest
from marks import COMPILED, compiled, mark_source, needs

pytestmark = pytest.mark.slow

JAVA_AND_CPP = [COMPILED[0], COMPILED[2]]
FIRST_CALL = "hanoi(n - 1, a, c, b);"
SECOND_CALL = "hanoi(n - 1, b, a, c);"
WRAPPER = "static void hanoi(int n) { hanoi(n, 'A', 'B', /* goal */ 'C'); }\n"
MAIN = {"java": "public static void main", "cpp": "int main"}


def with_a_wrapper(language):
    source = compiled(language).replace("hanoi(n, 'A', 'B', 'C');", "hanoi(n);")
    return source.replace(MAIN[language], WRAPPER + MAIN[language])


def is_recursive(folder, language, source):
    return mark_source(folder / f"Hanoi.{language}", source, (1, 2)).checks["recursive"]


@pytest.mark.parametrize("language", JAVA_AND_CPP)
def test_a_wrapper_of_the_same_name_is_not_recursion(tmp_path, language):
    source = with_a_wrapper(language).replace(FIRST_CALL, "").replace(SECOND_CALL, "")
    assert is_recursive(tmp_path, language, source) is False


@pytest.mark.parametrize("language", JAVA_AND_CPP)
def test_recursion_is_found_behind_a_wrapper(tmp_path, language):
    assert is_recursive(tmp_path, language, with_a_wrapper(language))


@needs("javac")
def test_overloads_that_call_each_other_are_recursive(tmp_path):
    finds_the_spare = (
        "static void hanoi(int n, char a, char c) { hanoi(n, a, (char) (3 * 'B' - a - c), c); }\n"
    )
    source = compiled("java").replace(MAIN["java"], finds_the_spare + MAIN["java"])
    source = source.replace(FIRST_CALL, "hanoi(n - 1, a, b);")
    source = source.replace(SECOND_CALL, "hanoi(n - 1, b, c);")
    assert is_recursive(tmp_path, "java", source)


@needs("g++")
def test_recursion_is_found_with_a_default_argument(tmp_path):
    source = compiled("cpp").replace("char c)", "char c, int depth = 0)")
    assert is_recursive(tmp_path, "cpp", source)
