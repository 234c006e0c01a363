"""Internal: the present language, and how numbers, times and puzzles are written in it."""
