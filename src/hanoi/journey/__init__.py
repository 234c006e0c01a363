"""Internal: the course. Levels as data, their twists, the function with gaps, and progress."""
