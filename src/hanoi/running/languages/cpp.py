"""Builds and runs a student's C++ program, in the same way as C.

Our copy of the program gets two repairs, since the student's own compiler may have allowed what
ours does not: `void main` becomes `int main`, and any other function that returns a number gets a
last `return 0;`.
"""

from collections.abc import Iterator

import tree_sitter_cpp
from tree_sitter import Language, Node

from hanoi.running.languages.c import C
from hanoi.running.languages.syntax import Edit, text_of

_NUMBER_TYPES = ("primitive_type", "sized_type_specifier")
_HAVE_THEIR_OWN_RETURNS = ("lambda_expression", "function_definition")


class Cpp(C):
    """Drives the C++ compiler.

    The attributes below replace those of `C`, which explains them and does the compiling.
    """

    lexer = "cpp"
    grammar = Language(tree_sitter_cpp.language())
    language = "c++"
    # A C++ program may call functions in a ".c" file, which is then compiled as C++ too.
    endings = (".cpp", ".cc", ".cxx", ".c")
    compilers = ("g++", "c++", "clang++")
    compiler_variable = "CXX"
    # These are tried in order until one compiles. The last is for a program whose global `data` or
    # `byte` clashes with a name in the newer standard libraries.
    standards = ("-std=gnu++17", "-std=gnu++2b", "-std=gnu++2a", "-std=gnu++14")
    flags = ("-Wno-narrowing", "-Wno-register")

    def repairs_of(self, root: Node) -> list[Edit]:
        edits: list[Edit] = []
        for function in self.functions_in(root):
            if function.name == "main":
                edits += _edits_to_make_main_int(function.body)
            else:
                edits += _edits_to_add_return(function.body)
        return edits


def _edits_to_make_main_int(body: Node) -> Iterator[Edit]:
    """Yield the edits that make `int main` of `void main`, which only Visual Studio accepts."""
    return_type = _return_type(body)
    if return_type and text_of(return_type) == "void":
        yield Edit(return_type.start_byte, return_type.end_byte, "int")
        for statement in _bare_returns_in(body):
            semicolon = statement.end_byte - 1
            yield Edit(semicolon, semicolon, " 0")


def _edits_to_add_return(body: Node) -> Iterator[Edit]:
    """Yield an edit that ends a function like `int hanoi(…)` with `return 0;`.

    Students often forget the `return`. Old compilers allow that, but new ones make it a crash.
    """
    return_type = _return_type(body)
    if not return_type or return_type.type not in _NUMBER_TYPES or text_of(return_type) == "void":
        return
    declarator = return_type.next_named_sibling
    # In `int *f()` the declarator is a pointer's, so that function does not return a number.
    if declarator and declarator.type == "function_declarator" and not body.has_error:
        closing_brace = body.end_byte - 1
        yield Edit(closing_brace, closing_brace, "return 0;")


def _return_type(body: Node) -> Node | None:
    """Return the node of the type that the function with this body returns."""
    is_a_plain_body = body.type == "compound_statement"  # A body may also be a `try` block.
    return body.parent.child_by_field_name("type") if body.parent and is_a_plain_body else None


def _bare_returns_in(body: Node) -> Iterator[Node]:
    """Yield each `return;` that has no value, except those of nested functions."""
    waiting = [body]
    while waiting:
        node = waiting.pop()
        if node.type == "return_statement" and not node.named_children:
            yield node
        elif node.type not in _HAVE_THEIR_OWN_RETURNS:
            waiting += node.named_children
