"""Drawing and widgets. Nothing in here knows the puzzle."""
