"""From a folder or a zip to a class's marks.

`entries` lists what was handed in, `students` sorts and unpacks that, and `choosing` finds each
one's program. `homework` marks them all. `table` and `feedback` write the results.
"""
