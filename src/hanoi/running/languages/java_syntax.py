"""Finds the package, the types and the methods in the syntax tree of a Java file."""

import re
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from hanoi.running.languages.compiled import ParsedFile
from hanoi.running.languages.syntax import (
    Function,
    function_from,
    identifiers_in,
    nodes_in,
    text_of,
)

_TYPES = tuple(
    f"{kind}_declaration" for kind in ("class", "interface", "enum", "record", "annotation_type")
)
_UNNAMED_CLASS = "CompactProgram"  # We give this name to a program that declares no class.
# This matches the parameters with which `main` can start a program: none, or an array of strings.
_PARAMETERS_OF_MAIN = re.compile(r"\(\s*\)|\([^,]*\bString\b[^,]*(?:\[|\.\.\.)[^,]*\)")


def methods_in(root: Node) -> Iterator[Function]:
    for node in nodes_in(root):
        body = node.child_by_field_name("body")
        parameter_list = node.child_by_field_name("parameters")
        if node.type == "method_declaration" and body and parameter_list:
            parameters = {
                _parameter_name(part): text_of(part) for part in parameter_list.named_children
            }
            yield function_from(_name_of(node), parameters, body)


def referenced_methods(root: Node) -> set[str]:
    """Return the names in method references, such as "hanoi" for `Main::hanoi`."""
    references = (node for node in nodes_in(root) if node.type == "method_reference")
    return {text_of(reference.children[-1]) for reference in references}


def package_of(root: Node) -> str:
    packages = (node for node in root.children if node.type == "package_declaration")
    return next((text_of(node.named_children[-1]) for node in packages), "")


def type_names_in(root: Node) -> set[str]:
    """Return the names of all the types that a file declares, including nested ones."""
    return {_name_of(node) for node in nodes_in(root) if node.type in _TYPES}


def has_main_outside_a_class(root: Node) -> bool:
    """Return whether `main` stands outside any class, which Java 25 allows."""
    methods = (node for node in root.children if node.type == "method_declaration")
    # One "}" too many also leaves `main` outside its class, but that is only a syntax error.
    has_a_stray_brace = any(node.is_error and "}" in text_of(node) for node in root.children)
    return "main" in map(_name_of, methods) and not has_a_stray_brace


def file_name_for(root: Node) -> str:
    """Return the name that a file must have, which is that of its public type if it has one."""
    types = _top_level_types(root)
    if has_main_outside_a_class(root) or not types:
        return f"{_UNNAMED_CLASS}.java"
    public_types = [node for node in types if _is_public(node)]
    main_type = public_types[0] if public_types else types[0]
    return f"{_name_of(main_type)}.java"


def main_class_of(root: Node) -> str:
    """Return the whole name of the class that has `main`, such as "week3.Outer$Inner".

    If no class has a `main`, guess the usual name "Main".
    """
    if has_main_outside_a_class(root):
        return _UNNAMED_CLASS
    names: list[str] = []
    mains = [
        node
        for node in nodes_in(root)
        if node.type == "method_declaration" and _name_of(node) == "main"
    ]
    node = max(mains, key=_fitness_to_start, default=None)
    while node:
        if node.type in _TYPES:
            names.insert(0, _name_of(node))
        node = node.parent
    return _qualified(package_of(root), "$".join(names) or "Main")


def _fitness_to_start(main: Node) -> tuple[bool, bool]:
    """Rank a method called `main`, so that the one which starts the program is the greatest.

    A helper such as `main(int n)` cannot start a program. A helper class may have a `main` that
    only tests it, so the file's public class is preferred.
    """
    parameters = text_of(main.child_by_field_name("parameters"))
    can_start = bool(_PARAMETERS_OF_MAIN.fullmatch(parameters))
    its_class = main.parent.parent if main.parent else None  # The parent is the class's body.
    if its_class is None or its_class.parent is None:
        return can_start, False
    is_top_level = its_class.parent.type == "program"
    return can_start, is_top_level and _is_public(its_class)


def files_needed_by(program: ParsedFile, others: Sequence[ParsedFile]) -> list[ParsedFile]:
    """Return the files whose types the program uses, and those that they use in turn.

    Where two files declare the same type, the one that comes first in `others` is taken.
    """
    needed = []
    waiting = [program]  # We have yet to look for the types that these files use.
    types_taken = _qualified_types(program.root)
    while waiting:
        file = waiting.pop(0)
        names_used = identifiers_in(file.root) - type_names_in(file.root)
        for other in others:
            types = _qualified_types(other.root)
            if types & types_taken:
                continue  # This file is taken already, or clashes with one that is.
            mentioned = (name for name in types if name.rpartition(".")[2] in names_used)
            if any(_refers_to_type(file, name) for name in mentioned):
                needed.append(other)
                waiting.append(other)
                types_taken |= types
    return needed


def _refers_to_type(file: ParsedFile, qualified_name: str) -> bool:
    """Return whether a file that mentions "Tower" means the type "app.Tower" by that."""
    package, _, name = qualified_name.rpartition(".")
    if package and _has_whole_name(file.text, qualified_name):
        return True  # It imports "app.Tower", or writes that name out in full.
    if re.search(rf"import\s+[\w.]+\.{re.escape(name)}\s*;", file.text):
        return False  # It imports a type of that name from another package.
    is_in_the_same_package = package == package_of(file.root)
    imports_the_whole_package = bool(package) and _has_whole_name(file.text, f"{package}.*")
    return is_in_the_same_package or imports_the_whole_package


def _has_whole_name(text: str, name: str) -> bool:
    """Return whether the text has `name`, such as "app.Tower", other than inside a longer name.

    "myapp.Tower", "my.app.Tower" and "app.TowerView" do not count.
    """
    return bool(re.search(rf"(?<![\w$.]){re.escape(name)}(?![\w$])", text))


def _qualified_types(root: Node) -> set[str]:
    return {_qualified(package_of(root), _name_of(node)) for node in _top_level_types(root)}


def _qualified(package: str, name: str) -> str:
    return f"{package}.{name}" if package else name


def _top_level_types(root: Node) -> list[Node]:
    return [node for node in root.children if node.type in _TYPES]


def _is_public(node: Node) -> bool:
    return any(part.type == "modifiers" and "public" in text_of(part) for part in node.children)


def _parameter_name(parameter: Node) -> str:
    """Return a parameter's name. In `String... args`, tree-sitter puts it one level further in."""
    inner = (part for part in parameter.named_children if part.type == "variable_declarator")
    return _name_of(next(inner, parameter))


def _name_of(node: Node) -> str:
    return text_of(node.child_by_field_name("name"))
