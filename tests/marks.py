"""Marks a source text, and writes the textbook solver in the compiled languages."""

import json
import os
import shutil
from pathlib import Path
from threading import Event

import pytest
from styles import right

from hanoi.checking import line_parser_for
from hanoi.marking.marker import mark_file
from hanoi.marking.task import Task
from hanoi.running.files import files_beside

# In each, the calls are on lines 4 and 6, and `main` is on line 9.
_SOURCES = {
    "java": """import java.util.*; public class Hanoi {
static void hanoi(int n, char a, char b, char c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    System.out.println(a + " -> " + c);
    hanoi(n - 1, b, a, c);
}
static Scanner in = new Scanner(System.in);
public static void main(String[] args) { int n; READ hanoi(n, 'A', 'B', 'C'); }
}""",
    "c": """#include <stdio.h>
void hanoi(int n, char a, char b, char c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    printf("%c -> %c\\n", a, c);
    hanoi(n - 1, b, a, c);
}
#include <stdlib.h>
int main(int count, char **args) { int n; READ hanoi(n, 'A', 'B', 'C'); }""",
    "cpp": """#include <iostream>
void hanoi(int n, char a, char b, char c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    std::cout << a << " -> " << c << std::endl;
    hanoi(n - 1, b, a, c);
}
using namespace std;
int main(int count, char **args) { int n; READ hanoi(n, 'A', 'B', 'C'); }""",
}
READS = {"java": "n = in.nextInt();", "c": 'scanf("%d", &n);', "cpp": "cin >> n;"}


def needs(compiler):
    """CI installs the compilers, so there a missing one fails."""
    is_missing = not (shutil.which(compiler) or os.environ.get("CI"))
    return pytest.mark.skipif(is_missing, reason=f"{compiler} is not installed")


COMPILED = [
    pytest.param(language, marks=needs(compiler))
    for language, compiler in (("java", "javac"), ("c", "gcc"), ("cpp", "g++"))
]


def compiled(language, gets_the_size="READ"):
    return _SOURCES[language].replace("READ", gets_the_size.replace("READ", READS[language]))


def mark_source(path, source, sizes=(1, 2, 3, 4), encoding="utf-8", pattern=None, **task):
    path.write_text(source, encoding=encoding)
    task = Task(line_parser_for(pattern, None), **{"goal": "C", "sizes": sizes, **task})
    return mark_file(path, files_beside(path, source, path.parent), task, Event())


def gist(mark):
    return mark.verdict, mark.diagnosis, mark.line and mark.line.number


def checks_of(mark, value):
    """The names of the checks that have this value."""
    return " ".join(check for check, holds in mark.checks.items() if holds is value)


def notebook(*cells):
    kinds = ("markdown" if cell.startswith("#") else "code" for cell in cells)
    listed = zip(kinds, (cell.splitlines(keepends=True) for cell in cells), strict=True)
    return json.dumps({"cells": [{"cell_type": kind, "source": lines} for kind, lines in listed]})


def write_all_kinds():
    """A right program of each kind, for trying an installed wheel. Two towers need the tracer."""
    sources = {
        language: compiled(language, "n = 3; hanoi(2, 'A', 'B', 'C');") for language in READS
    }
    for ending, source in {
        **sources,
        "py": right("plain"),
        "ipynb": notebook(right("plain")),
    }.items():
        Path(f"homework.{ending}").write_text(source, encoding="utf-8")
