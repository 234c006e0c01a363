"""Runs the command line for `python -m hanoi`."""

import sys

from hanoi.cli import main

sys.exit(main())
