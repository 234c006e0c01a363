"""Marks a student's Tower of Hanoi program, by running it and replaying the moves that it makes.

`marker` takes one student through these stages, which have a module each:

1. `find_program` lists the files that may be the student's program.
2. `run_sizes` runs a program once for each size of tower, such as 1 to 6 disks.
3. `find_moves` learns where the moves are in those runs, and how they are worded.
4. `judge` replays the moves of each run.
5. `diagnose` finds the wrong line of a wrong program.
6. `verdict` sums up all the runs as one Mark.
7. `scoring` turns the mark into a score.

`classes` does this for a whole class, and `session` shows one program in the window.
"""
