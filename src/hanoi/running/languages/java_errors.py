"""Recognises the errors of javac that are not the student's: a missing class, or an old JDK."""

import re

from hanoi.running.languages.compiled import ParsedFile
from hanoi.running.languages.compiler_errors import CompilerError, equals_or_resembles
from hanoi.running.languages.java_syntax import has_main_outside_a_class, type_names_in

SHORT_MAIN_VERSION = 25  # Since this version, `main` need not be public, static or in a class.
# This matches "package org.junit does not exist", if javac quotes an `import` line below it.
_NO_LIBRARY = re.compile(r"package (\S+) does not exist\s+import")
# This matches "symbol: class Tower" and "symbol: variable Tower". The name must begin with a
# capital and have a small letter, so a constant such as MAX does not match.
_NO_SYMBOL = re.compile(r"symbol:\s+(class|variable) ([A-Z]\w*[a-z]\w*)")
_JDK_IS_TOO_OLD = re.compile(
    r"preview (?:feature|API)|not supported in -source"  # "records are a preview feature"
    r"|must be first statement in constructor"  # Java 25 allows statements before `super(n)`.
)
# Each row has a version of Java, and a pattern for a feature that it added. Older code can match
# too, so the patterns are tried only on a line that javac has rejected.
_NEW_FEATURES = (
    (9, r"\b(?:List|Set|Map)\.(?:of|entry)"),
    (9, r"\.(?:takeWhile|dropWhile|readAllBytes)\("),
    (9, r"<>\(.*\)\s*\{"),  # new Stack<>() {
    (10, r"\bvar\s+\w"),
    (10, r"\b(?:List|Set|Map)\.copyOf\("),
    (10, r"\.orElseThrow\(\)"),
    (11, r"\.(?:repeat|strip\w*|isBlank|lines|readString|writeString)\("),
    (11, r"(?:Path\.of|Character\.toString)\("),
    (14, r"\b(?:case\b.*|default\s*)->"),  # case 1 ->
    (14, r"\bcase\b[^:]*,"),  # case 1, 2:
    (14, r"(?:[=(,+]|return)\s*switch\b"),  # peg = switch (n)
    (14, r"\byield\b"),
    (15, r'"""'),
    (15, r"\.(?:formatted|indent)\("),
    (16, r"\brecord\s+\w"),
    (16, r"\binstanceof\s+[\w.<>?]+\s+\w"),  # x instanceof Peg peg
    (16, r"\.toList\(\)"),
    (16, r"^\s*enum\s"),  # An enum may be declared inside a method.
    (17, r"\b(?:sealed|permits)\b"),
    (17, r"\.next(?:Int|Long|Double)\(.+,"),  # random.nextInt(1, 4)
    (21, r"\.(?:get|add|remove)(?:First|Last)\("),
    (21, r"\.(?:reversed|clamp)\("),
    (21, r"\bSequenced"),
    (21, r"\bcase\s+null\b"),
    (22, r"\b_\b"),  # catch (Exception _)
    (25, r"\bIO\b"),
    (25, r"\bimport\s+module\b"),
)
_WELL_KNOWN_PACKAGES = ("java.util", "java.io", "java.lang", "java.awt", "javax.swing")
# A program that cannot find one of these has misspelt it, or has forgotten to import it.
_WELL_KNOWN_CLASSES = re.findall(
    r"\w+",
    """System String StringBuilder Integer Character Math Exception Scanner Random Arrays
    Collections List ArrayList LinkedList Stack Queue Deque ArrayDeque Map HashMap Set HashSet
    BufferedReader InputStreamReader IOException InputMismatchException JOptionPane Vector TreeMap
    Iterator PrintWriter FileWriter""",
)


def version_needed(error: CompilerError, file: ParsedFile) -> int:
    """Return the version of Java that might accept the rejected line, or 0 if we know of none."""
    if has_main_outside_a_class(file.root):
        return SHORT_MAIN_VERSION
    if error.text == "';' expected" and file.root.has_error:
        # Our parser knows the newest Java. It has failed too, so the semicolon really is missing.
        return 0
    lines = re.split(r"\r\n|\r|\n", file.text)
    line = lines[min(error.line, len(lines)) - 1]
    versions = (version for version, pattern in _NEW_FEATURES if re.search(pattern, line))
    return max(versions, default=0)


def says_jdk_is_too_old(error: CompilerError) -> bool:
    return bool(_JDK_IS_TOO_OLD.search(error.text))


def missing_class(output: str, file: ParsedFile) -> str | None:
    """Return a class or a package that javac's `output` says is missing, unless it is a typo.

    It may be in a library that this computer lacks, or in a file that was not handed in.
    """
    if found := _NO_LIBRARY.search(output):
        return None if equals_or_resembles(found[1], _WELL_KNOWN_PACKAGES) else found[1]
    known = [*type_names_in(file.root), *_WELL_KNOWN_CLASSES]
    for kind, name in _NO_SYMBOL.findall(output):
        # In `Tower.move()`, javac calls an unknown class a variable.
        is_a_class = kind == "class" or f"{name}." in file.text
        # `Towers` is no typo for `Tower` if there is a Towers.java that we have not compiled.
        has_a_file = file.path.with_name(f"{name}.java").exists()
        is_students_mistake = equals_or_resembles(name, known) and not has_a_file
        if is_a_class and not is_students_mistake:
            return str(name)
    return None
