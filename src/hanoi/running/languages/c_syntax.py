"""Finds the functions and the global names in the syntax tree of a C or C++ file.

The tree comes from tree-sitter, whose names for the types of nodes are used here. A "declarator" is
the part of a declaration after the type, such as `*pegs[3]` in `int *pegs[3];`. A function's
declarator, such as `hanoi(int n)`, is called its head here.
"""

import re
from collections.abc import Iterator

from tree_sitter import Node

from hanoi.running.languages.syntax import Function, function_from, nodes_in, text_of

# These are types of nodes. A node that declares a name has it in a declarator, or in a name field.
_HAVE_A_DECLARATOR = ("function_definition", "declaration", "type_definition")
_HAVE_A_NAME = (
    "enumerator",
    "preproc_def",
    "preproc_function_def",
    "struct_specifier",
    "class_specifier",
    "enum_specifier",
    "alias_declaration",
)
_HOLD_LOCAL_NAMES = ("compound_statement", "field_declaration_list", "parameter_list")
_NAMES = ("identifier", "type_identifier", "qualified_identifier", "operator_name")
# A name directly inside one of these is used as a value, as `hanoi` is in `solve = hanoi`.
_HOLD_VALUES = (
    "init_declarator",
    "assignment_expression",
    "argument_list",
    "initializer_list",
    "initializer_pair",
    "pointer_expression",
    "conditional_expression",
    "cast_expression",
    "return_statement",
)


def functions_in(root: Node) -> Iterator[Function]:
    for node in nodes_in(root):
        body = node.child_by_field_name("body")
        if node.type != "function_definition" or not body:
            continue
        head = next(_heads_in(node), None)
        if head and (parameter_list := head.child_by_field_name("parameters")):
            parameters = {
                _parameter_name(part): text_of(part) for part in parameter_list.named_children
            }
            yield function_from(_function_name(head), parameters, body)


def global_names(root: Node) -> set[str]:
    """Return every name that a file declares outside its functions and classes."""
    names: set[str] = set()
    for node in _global_nodes(root):
        if node.type in _HAVE_A_DECLARATOR:
            names.update(map(_first_name_in, node.children_by_field_name("declarator")))
        elif node.type in _HAVE_A_NAME:
            names.add(text_of(node.child_by_field_name("name")))
    return names - {""}


def defined_names(root: Node) -> set[str]:
    """Return the functions and global variables that a file defines, and does not only declare."""
    names = {function.name for function in functions_in(root)}
    for node in _global_nodes(root):
        if node.type == "declaration" and not text_of(node).startswith("extern"):
            declarators = node.children_by_field_name("declarator")
            names.update(_first_name_in(part) for part in declarators if not _is_prototype(part))
    return names


def declared_function_names(root: Node) -> set[str]:
    """Return the names of the functions and methods that have a prototype or a definition."""
    return set(map(_function_name, _heads_in(root)))


def names_used_as_values(root: Node) -> set[str]:
    """Return the names that are assigned, passed or returned. They may be function pointers."""
    holders = (node for node in nodes_in(root) if node.type in _HOLD_VALUES)
    parts = (part for holder in holders for part in holder.named_children)
    return {unqualified(text_of(part)) for part in parts if part.type in _NAMES}


def unqualified(name: str) -> str:
    """Return a name without its class or namespace, so that "Tower::push" becomes "push"."""
    return re.sub(r"\s", "", name.rpartition("::")[2])


def _global_nodes(root: Node) -> Iterator[Node]:
    """Yield the nodes that are not inside a function's body, a class's body or a parameter."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += [child for child in node.named_children if child.type not in _HOLD_LOCAL_NAMES]


def _heads_in(root: Node) -> Iterator[Node]:
    """Yield the heads of functions, but not `(*report)(char)`, which declares a pointer to one."""
    for node in nodes_in(root):
        if node.type == "function_declarator":
            declared = node.named_children[0]
            is_in_brackets = declared.type == "parenthesized_declarator"
            is_a_pointer = is_in_brackets and re.search(r"[*&]", text_of(declared))
            if not is_a_pointer:
                yield node


def _function_name(head: Node) -> str:
    declared = head.named_children[0]
    if declared.type == "parenthesized_declarator":  # C allows `int (max)(int a, int b)`.
        return _first_name_in(declared)
    return unqualified(text_of(declared))


def _is_prototype(declarator: Node) -> bool:
    return bool(list(_heads_in(declarator)))


def _parameter_name(parameter: Node) -> str:
    declarator = parameter.child_by_field_name("declarator")
    nodes = nodes_in(declarator) if declarator else ()
    return next((text_of(node) for node in nodes if node.type == "identifier"), "")


def _first_name_in(declarator: Node) -> str:
    names = (text_of(node) for node in nodes_in(declarator) if node.type in _NAMES)
    return unqualified(next(names, ""))
