"""The standalone game's entry. It also stands in for `python -m`, to run a student's program."""

import runpy
import sys

CHILD = "hanoi.programs.child"

runpy.run_module(CHILD if sys.argv[1:3] == ["-m", CHILD] else "hanoi", run_name="__main__")
