"""Internal: running a student's file in a child process, and marking it.

1. `launching` runs a program once, as a `process` with limits. A Python file runs inside `child`,
   which hands back a `recording`.
2. `attempt` judges one run. It takes the moves from the `evidence`, such as what was `printed` or
   `returned`, with the `peg_letters`. What the checker cannot read, `settling` reads by the calls.
3. `marking` tries several sizes, and `explaining` gives the `mark`. A `traced_call` names the slip
   where the moves cannot; `findings` and `sentences` put it in words.
4. `session` shows a program in the window. `showing` makes the `traced_run` that it steps through.

Nothing is imported here, because the child process has to start quickly.
"""
