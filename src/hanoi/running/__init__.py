"""Builds and runs someone's code, under limits and traced. It judges nothing.

Start with `runner.py`, which is the one way to run a student's program or a level's code. It uses:

- `languages`, which know how to build and start a file of each kind;
- `files.py` and `workspace.py`, which give every run a fresh copy of the program's files;
- `process.py`, which starts a command and enforces the limits;
- `child`, the tracers that run inside the program, and `events.py`, which reads what they wrote;
- `failure.py`, which puts into words why a program did not reach its end.

Nothing is imported here, because every run of a Python program imports this package.
"""
