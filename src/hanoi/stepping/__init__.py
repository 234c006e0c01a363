"""Steps through a run of a recursive function: the textbook's, the tiles' or anyone's.

A `stepper` moves through anything that fits the protocols in `trace`. The `textbook` function's run
is worked out by arithmetic. For anyone else's code, a tracer leaves a `recording`, `call_tree`
finds the recursive function in that, and `recorded_run` presents it to the stepper.
"""
