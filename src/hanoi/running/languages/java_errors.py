"""Recognises the errors of javac that are not the student's: a missing class, or an old JDK."""

import re

from hanoi.running.languages.compiled import ParsedFile
from hanoi.running.languages.compiler_errors import CompilerError, is_misspelt
from hanoi.running.languages.java_syntax import is_compact, type_names_in

FIRST_WITH_SHORT_MAIN = 25  # Since this version, `main` need not be public, static or in a class.
_NO_LIBRARY = re.compile(r"package (\S+) does not exist\s+import")
_NO_SYMBOL = re.compile(r"symbol:\s+(class|variable) ([A-Z]\w*[a-z]\w*)")
_SAYS_IT_IS_TOO_OLD = re.compile(r"preview (?:feature|API)|not supported in -source")
# For each version of Java, the pattern finds the new features that school programs use.
# For example, `var n = 3;` needs Java 10, and `"-".repeat(n)` needs Java 11.
_NEW_IN_VERSION = {
    9: r"\b(?:List|Set|Map)\.(?:of|entry)|\.(?:takeWhile|dropWhile|readAllBytes)\(|<>\(.*\)\s*\{",
    10: r"\bvar\s+\w|\.copyOf\(|\.orElseThrow\(\)",
    11: r"\.(?:repeat|strip\w*|isBlank|lines|readString|writeString)\(|\bPath\.of\(|\.toString\(.",
    14: r"\b(?:case\b.*|default\s*)->|\bcase\b[^:]*,|(?:[=(,+]|return)\s*switch\b|\byield\b",
    15: r'"""|\.(?:formatted|indent)\(',
    16: r"\brecord\s+\w|\binstanceof\s+[\w.<>?]+\s+\w|\.toList\(\)|^\s*enum\s",
    17: r"\b(?:sealed|permits)\b|\.next(?:Int|Long|Double)\(.+,",
    21: r"\.(?:get|add|remove)(?:First|Last)\(|\.(?:reversed|clamp)\(|\bSequenced|\bcase\s+null\b",
    22: r"\b_\b",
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
    if is_compact(file.root):
        return FIRST_WITH_SHORT_MAIN
    if error.text == "';' expected" and file.root.has_error:
        return 0  # Our own parser knows the newest Java, so this is a true syntax error.
    lines = re.split(r"\r\n|\r|\n", file.text)
    line = lines[min(error.line, len(lines)) - 1]
    versions = (version for version, use in _NEW_IN_VERSION.items() if re.search(use, line))
    return max(versions, default=0)


def says_it_is_too_old(error: CompilerError) -> bool:
    return bool(_SAYS_IT_IS_TOO_OLD.search(error.text))


def missing_class(output: str, file: ParsedFile) -> str | None:
    """Return a class or a package that may be in a library, or in a file that was left out."""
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
