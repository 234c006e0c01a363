"""The levels in which the gaps of the recursive function are filled with tiles."""
