"""Finds the functions and the global names in the syntax tree of a C or C++ file.

The tree comes from tree-sitter, whose names for the types of nodes are used here. A "declarator" is
the part of a declaration after the type, such as `*pegs[3]` in `int *pegs[3];`.

                               global_names   defined_names   declared_function_names
    int count;                 count          count
    extern int disks;          disks
    void show(int n);          show                           show
    void hanoi(int n) {…}      hanoi          hanoi           hanoi
"""

import re
from collections.abc import Iterator

from tree_sitter import Node

from hanoi.running.languages.syntax import Function, function_from, nodes_in, text_of

# These are types of nodes. A node that declares a name has it in a declarator, or in a name field.
_TYPES_WITH_DECLARATOR = ("function_definition", "declaration", "type_definition")
_TYPES_WITH_NAME_FIELD = (
    "enumerator",
    "preproc_def",
    "preproc_function_def",
    "struct_specifier",
    "class_specifier",
    "enum_specifier",
    "alias_declaration",
)
_LOCAL_SCOPE_TYPES = ("compound_statement", "field_declaration_list", "parameter_list")
_IDENTIFIER_TYPES = ("identifier", "type_identifier", "qualified_identifier", "operator_name")
# A name directly inside one of these is used as a value, as `hanoi` is in `solve = hanoi`.
_VALUE_CONTEXT_TYPES = (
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
        # The first declarator is the function's own. Any others are in its parameters or its body.
        declarator = next(_function_declarators_in(node), None)
        if declarator and (parameters := declarator.child_by_field_name("parameters")):
            declarations = {
                _parameter_name(each): text_of(each) for each in parameters.named_children
            }
            yield function_from(_function_name(declarator), declarations, body)


def global_names(root: Node) -> set[str]:
    """Return every name that a file declares outside its functions and classes."""
    names: set[str] = set()
    for node in _global_nodes(root):
        if node.type in _TYPES_WITH_DECLARATOR:
            names.update(map(_first_name_in, node.children_by_field_name("declarator")))
        elif node.type in _TYPES_WITH_NAME_FIELD:
            names.add(text_of(node.child_by_field_name("name")))
    return names - {""}


def defined_names(root: Node) -> set[str]:
    """Return the functions, methods and global variables, except for prototypes and `extern`."""
    names = {function.name for function in functions_in(root)}
    for node in _global_nodes(root):
        if node.type == "declaration" and "extern" not in map(text_of, node.children):
            declarators = node.children_by_field_name("declarator")
            names.update(_first_name_in(part) for part in declarators if not _is_prototype(part))
    return names


def declared_function_names(root: Node) -> set[str]:
    """Return the names of the functions and methods that have a prototype or a definition."""
    return set(map(_function_name, _function_declarators_in(root)))


def names_used_as_values(root: Node) -> set[str]:
    """Return the names that are assigned, passed or returned. They may be function pointers."""
    holders = (node for node in nodes_in(root) if node.type in _VALUE_CONTEXT_TYPES)
    parts = (part for holder in holders for part in holder.named_children)
    return {unqualified(text_of(part)) for part in parts if part.type in _IDENTIFIER_TYPES}


def unqualified(name: str) -> str:
    """Return a name without its class or namespace, so that "Tower::push" becomes "push"."""
    return re.sub(r"\s", "", name.rpartition("::")[2])


def _global_nodes(root: Node) -> Iterator[Node]:
    """Yield the nodes that are not inside a function's body, a class's body or a parameter."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += [child for child in node.named_children if child.type not in _LOCAL_SCOPE_TYPES]


def _function_declarators_in(root: Node) -> Iterator[Node]:
    """Yield those like `hanoi(int n)`, but not `(*report)(char)`, which declares a pointer."""
    for node in nodes_in(root):
        if node.type == "function_declarator":
            declared = node.named_children[0]
            is_in_parentheses = declared.type == "parenthesized_declarator"
            is_a_pointer = is_in_parentheses and re.search(r"[*&]", text_of(declared))
            if not is_a_pointer:
                yield node


def _function_name(declarator: Node) -> str:
    declared = declarator.named_children[0]
    if declared.type == "parenthesized_declarator":  # C allows `int (max)(int a, int b)`.
        return _first_name_in(declared)
    return unqualified(text_of(declared))


def _is_prototype(declarator: Node) -> bool:
    return next(_function_declarators_in(declarator), None) is not None


def _parameter_name(parameter: Node) -> str:
    declarator = parameter.child_by_field_name("declarator")
    nodes = nodes_in(declarator) if declarator else ()
    return next((text_of(node) for node in nodes if node.type == "identifier"), "")


def _first_name_in(declarator: Node) -> str:
    names = (text_of(node) for node in nodes_in(declarator) if node.type in _IDENTIFIER_TYPES)
    return unqualified(next(names, ""))
