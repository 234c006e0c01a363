"""Builds and runs C++, in the same way as C."""

from collections.abc import Iterator

import tree_sitter_cpp
from tree_sitter import Language, Node

from hanoi.running.languages.c import C
from hanoi.running.languages.syntax import Edit, text_of

_HAVE_THEIR_OWN_RETURNS = ("lambda_expression", "function_definition")


class Cpp(C):
    lexer = "cpp"
    grammar = Language(tree_sitter_cpp.language())
    language = "c++"
    endings = (".cpp", ".cc", ".cxx", ".c")
    compilers = ("g++", "c++", "clang++")
    compiler_variable = "CXX"
    # C++14 is for a program with a global `data` or `byte`, which newer libraries have too.
    standards = ("-std=gnu++17", "-std=gnu++2b", "-std=gnu++2a", "-std=gnu++14")
    flags = ("-Wno-narrowing", "-Wno-register")

    def repairs_of(self, root: Node) -> list[Edit]:
        """Return the edits that turn Visual Studio's `void main` into `int main`."""
        edits = []
        for function in self.functions_in(root):
            definition = function.body.parent
            returned = definition.child_by_field_name("type") if definition else None
            if function.name == "main" and returned and text_of(returned) == "void":
                edits.append(Edit(returned.start_byte, returned.end_byte, "int"))
                for statement in _bare_returns_in(function.body):
                    semicolon = statement.end_byte - 1
                    edits.append(Edit(semicolon, semicolon, " 0"))
        return edits


def _bare_returns_in(body: Node) -> Iterator[Node]:
    waiting = [body]
    while waiting:
        node = waiting.pop()
        if node.type == "return_statement" and not node.named_children:
            yield node
        elif node.type not in _HAVE_THEIR_OWN_RETURNS:
            waiting += node.named_children
