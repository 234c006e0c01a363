"""The levels that are puzzles to solve by hand."""
