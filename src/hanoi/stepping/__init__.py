"""Steps through the run of a recursive function, as a debugger does.

`stepper` moves through any run that fits the protocols in `program_state`. There are three kinds of
run. The run of the standard solution is calculated in `textbook`. For anyone else's code, a tracer
leaves a `recording`, `call_tree` finds the recursive function in it, and `recorded_run` presents it
to the stepper. For the function that a player writes in a level, `level_run` does that instead,
with fewer steps, and `level_session` plays the run.
"""
