"""Holds the screens that show the textbook's function or the user's program beside the board."""
