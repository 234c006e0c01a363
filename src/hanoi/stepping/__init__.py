"""Steps through the run of a recursive function, as a debugger does.

Start with `stepper.py`, which has the debugger's commands. It accepts any run that fits the
protocols in `program_state.py`, and there are three kinds:

- `textbook.py` calculates the run of the standard solution.
- `recorded_run.py` replays the `recording.py` of a student's program, whose recursive function
  `call_tree.py` has found.
- `level_run.py` replays the function that a player wrote in a level of the course, in fewer steps.
"""
