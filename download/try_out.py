"""Runs each command of a built game, with no Python in reach: python download/try_out.py PROGRAM"""

import csv
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

HOMEWORK = """\
import argparse, collections, copy, dataclasses, decimal, enum, functools, heapq, itertools, json
import logging, math, os, queue, random, re, string, sys, textwrap, time, typing, unittest
import html.parser, multiprocessing, xml.dom.minidom

help

def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print(a, "移到", c)
        hanoi(n - 1, b, a, c)

hanoi(int(input()), "A", "B", "C")
exit()
"""
CLASS = {
    "李明_1_assignsubmission_file/hanoi.py": HOMEWORK,
    "Bo_2_assignsubmission_file/hanoi.py": "print(1 / 0)",
    "Cy_3_assignsubmission_file/hanoi.py": HOMEWORK.replace("exit()", "while True: int(input())"),
    # A mark only repeats if the order of a set is the same in every run.
    "Di_4_assignsubmission_file/hanoi.py": "assert not __import__('sys').flags.hash_randomization",
}
EXPECTED_MARKS = {
    "李明": ("optimal", ""),
    "Bo": ("error", "crash"),
    "Cy": ("optimal", ""),
    "Di": ("unfinished", ""),
}
EXPECTED_OUTPUT = {
    "count 5": "31",
    "check moves.txt --lang zh": "最优",
    "mark mine.py --goal C": "Optimal with 1 to 6 disks",
    "--lang fr --level 8.4 --screenshot level.png": "",
    "--lang de --disks 20 --screenshot large.png": "",
    "run mine.py --screenshot run.png": "Optimal: 7 moves",
    "--lang zh --code java --screenshot game.png": "",
    "--code c --screenshot game.jpg": "",
    "--code dart --disks 1 --record game.gif": "",
}


def main():
    program = Path(sys.argv[1]).absolute()
    with tempfile.TemporaryDirectory() as name:
        Path(name, "mine.py").write_text(HOMEWORK, encoding="utf-8")
        Path(name, "moves.txt").write_text("把1号盘子从A移到C", encoding="gbk")
        with zipfile.ZipFile(Path(name, "class.zip"), "w") as archive:
            for path, source in CLASS.items():
                archive.writestr(path, source)
        kept = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
        environment = {**kept, "PATH": "", "HANOI_DATA_DIR": name, "LANGUAGE": "en"}
        for arguments, expected in EXPECTED_OUTPUT.items():
            result = subprocess.run(
                [program, *arguments.split()], cwd=name, env=environment, capture_output=True
            )
            output = (result.stdout + result.stderr).decode(errors="replace")
            if result.returncode or expected not in output:
                log = Path(name, "errors.log")
                sys.exit(f"hanoi {arguments}:\n{output}{log.read_text() if log.exists() else ''}")
        # The program for a double click has no console, and starts students' programs differently.
        for marker in [program, *program.parent.glob("Tower of Hanoi*")]:
            check_the_marks_of(marker, Path(name), environment)


def check_the_marks_of(marker, folder, environment):
    table = folder / "marks.csv"
    table.unlink(missing_ok=True)
    arguments = ["mark", "class.zip", "--csv", table.name, "--feedback", "back.zip"]
    subprocess.run([marker, *arguments], cwd=folder, env=environment, capture_output=True)
    with table.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    if {row["student"]: (row["verdict"], row["diagnosis"]) for row in rows} != EXPECTED_MARKS:
        sys.exit(f"{marker.name} has marked the class wrongly:\n{rows!a}")


if __name__ == "__main__":
    main()
