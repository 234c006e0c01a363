"""Turns a student's files into a mark. A mark is what the program did when it was run.

`marker` takes one student through these stages, which have a module each:

1. `find_program` lists the files that may be the student's program.
2. `run_sizes` finds out how a program takes the number of disks, and runs it with each number.
3. `find_moves` learns where its moves are and how they are worded. The result is a MoveFormat.
4. `judge` replays the moves of one run. The result is a JudgedRun.
5. `diagnose` finds the wrong line of a wrong program.
6. `verdict` sums the judged runs up as a Mark, with the help of `checks`, `doubts` and `groups`.
7. `scoring` gives the mark the score of its group.

`classes` does that for a whole class, and `session` shows one program in the window.
"""
