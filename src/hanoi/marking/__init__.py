"""Marks a student's Tower of Hanoi program, by running it and replaying the moves that it makes.

`marker.py` takes one student through these stages, which have a module each:

1. `find_program.py` lists the files that may be the student's program.
2. `run_sizes.py` runs a program once for each size of tower, such as 1 to 6 disks.
3. `find_moves.py` learns where the moves are in those runs, and how they are worded.
4. `judge.py` replays the moves of each run.
5. `diagnose.py` finds the wrong line of a wrong program.
6. `verdict.py` sums up all the runs as one Mark.
7. `scoring.py` turns the mark into a score.

`classes` does this for a whole class, and `session.py` shows one program in the window.
"""
