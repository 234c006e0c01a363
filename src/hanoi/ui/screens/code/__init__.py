"""The screens that show code beside the board: the textbook's function, or anyone's program."""
