"""Internal: runs a student's file as it was handed in, and marks what it did.

1. One of the `languages` builds the file. A `trial` offers it each size of the `task`.
2. Each `run` is a `process` with limits, and may end in a `failure`. A tracer from `child` leaves a
   `recording` of its calls.
3. `learning` finds the `account` that has its moves, and the `solver` among its calls. With those,
   an `attempt` judges one run.
4. `mark` sums the attempts up, and `blame` finds the line to look at.
5. `session` shows an attempt in the window, where `stepping` goes through it.

Nothing is imported here, because the child process has to start quickly.
"""
