"""Internal: running a student's file in a child process, and marking it.

1. `launching` runs a program once, as a `process` with limits. A Python file runs inside `child`,
   which hands back a `recording`.
2. `attempt` judges one run. It takes the moves from the `evidence`, and where the checker cannot
   read them, has `settling` use the values of the calls.
3. `marking` tries several sizes. `slip` names the bug, and `sentences` says it.
4. `session` shows a program in the window. `showing` makes the `traced_run` that it steps through.

Nothing is imported here, because the child process has to start quickly.
"""
