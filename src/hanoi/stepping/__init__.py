"""Steps through the run of a recursive function, as a debugger does.

Start with `stepper`, which has the debugger's commands. It accepts any run that fits the protocols
in `program_state`, and there are three kinds:

- `textbook` calculates the run of the standard solution.
- `recorded_run` replays the `recording` of a student's program, whose recursive function
  `call_tree` has found.
- `level_run` replays the function that a player wrote in a level of the course, in fewer steps.
"""
