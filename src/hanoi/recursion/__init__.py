"""Internal: a recursive function in step with the board, whoever wrote the function."""
