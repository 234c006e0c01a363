"""Recognises the errors of javac that are not the student's: a missing class, or an old JDK."""

import re

from hanoi.running.languages.compiled import ParsedFile
from hanoi.running.languages.compiler_errors import CompilerError, is_misspelt
from hanoi.running.languages.java_syntax import has_main_outside_a_class, type_names_in

FIRST_WITH_SHORT_MAIN = 25  # Since this version, `main` need not be public, static or in a class.
# This matches "package org.junit does not exist", if javac quotes an `import` line below it.
_NO_LIBRARY = re.compile(r"package (\S+) does not exist\s+import")
# This matches "symbol: class Tower" and "symbol: variable Tower". The name must begin with a
# capital and have a small letter, so a constant such as MAX does not match.
_NO_SYMBOL = re.compile(r"symbol:\s+(class|variable) ([A-Z]\w*[a-z]\w*)")
# This matches "records are a preview feature" and "records are not supported in -source 11".
_JDK_IS_TOO_OLD = re.compile(r"preview (?:feature|API)|not supported in -source")
# Each pattern finds the features that its version of Java added, and that school programs use.
# The comment above a pattern gives a sample of each. Older code can match too, so the patterns are
# tried only on a line that javac has rejected.
_NEW_IN_VERSION = {
    # `List.of(1)`, `Map.entry(k, v)`, `s.takeWhile(p)`, `in.readAllBytes()`, `new Stack<>() {`
    9: r"\b(?:List|Set|Map)\.(?:of|entry)|\.(?:takeWhile|dropWhile|readAllBytes)\(|<>\(.*\)\s*\{",
    # `var n = 3`, `List.copyOf(pegs)`, `top.orElseThrow()`
    10: r"\bvar\s+\w|\.copyOf\(|\.orElseThrow\(\)",
    # `"-".repeat(n)`, other new methods of String and Files, `Path.of(s)`, `Character.toString(65)`
    11: r"\.(?:repeat|strip\w*|isBlank|lines|(?:read|write)String)\(|Path\.of\(|\.toString\([^)]",
    # The new forms of `switch`: `case 1 ->`, `case 1, 2:`, `peg = switch (n)`, `yield peg`
    14: r"\b(?:case\b.*|default\s*)->|\bcase\b[^:]*,|(?:[=(,+]|return)\s*switch\b|\byield\b",
    # A text block in triple quotes, `"%d".formatted(n)`, `text.indent(4)`
    15: r'"""|\.(?:formatted|indent)\(',
    # `record Move(int disk)`, `x instanceof Peg peg`, `stream.toList()`, an `enum` in a method
    16: r"\brecord\s+\w|\binstanceof\s+[\w.<>?]+\s+\w|\.toList\(\)|^\s*enum\s",
    # `sealed interface Step permits Move`, `random.nextInt(1, 4)` with two bounds
    17: r"\b(?:sealed|permits)\b|\.next(?:Int|Long|Double)\(.+,",
    # `list.getLast()`, `list.reversed()`, `Math.clamp(n, 1, 9)`, `SequencedSet`, `case null`
    21: r"\.(?:get|add|remove)(?:First|Last)\(|\.(?:reversed|clamp)\(|\bSequenced|\bcase\s+null\b",
    # An underscore for an unused variable: `catch (Exception _)`
    22: r"\b_\b",
    # `IO.println(n)`, `import module java.base`, `super(n)` or `this(n)` after another statement
    25: r"\bIO\b|\bimport\s+module\b|\b(?:super|this)\(",
}
# A program that cannot find one of these has misspelt it, or has forgotten to import it.
_WELL_KNOWN_CLASSES = re.findall(
    r"\w+",
    """System String StringBuilder Integer Character Math Exception Scanner Random Arrays
    Collections List ArrayList LinkedList Stack Queue Deque ArrayDeque Map HashMap Set HashSet
    BufferedReader InputStreamReader IOException InputMismatchException JOptionPane""",
)


def version_needed(error: CompilerError, file: ParsedFile) -> int:
    """Return the version of Java that the line with the error needs, or 0 if any will do."""
    if has_main_outside_a_class(file.root):
        return FIRST_WITH_SHORT_MAIN
    if error.text == "';' expected" and file.root.has_error:
        # An old javac says this of new syntax too. But our own parser knows the newest Java, and
        # has also failed, so it is a true syntax error.
        return 0
    lines = re.split(r"\r\n|\r|\n", file.text)
    line = lines[min(error.line, len(lines)) - 1]
    versions = (version for version, pattern in _NEW_IN_VERSION.items() if re.search(pattern, line))
    return max(versions, default=0)


def says_jdk_is_too_old(error: CompilerError) -> bool:
    return bool(_JDK_IS_TOO_OLD.search(error.text))


def missing_class(output: str, file: ParsedFile) -> str | None:
    """Return a class or a package that javac's `output` says is missing, unless it is a typo.

    It may be in a library that this computer lacks, or in a file that was not handed in.
    """
    if found := _NO_LIBRARY.search(output):
        return found[1]
    # An unknown name such as `Scaner` is the student's typo, unless there is a file Scaner.java.
    known = [*type_names_in(file.root), *_WELL_KNOWN_CLASSES]
    for kind, name in _NO_SYMBOL.findall(output):
        # In `Tower.move()`, javac calls an unknown class a variable.
        is_a_class = kind == "class" or f"{name}." in file.text
        has_a_file = file.path.with_name(f"{name}.java").exists()
        if is_a_class and (has_a_file or not is_misspelt(name, known)):
            return str(name)
    return None
