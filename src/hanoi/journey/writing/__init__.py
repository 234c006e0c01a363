"""The levels in which the player types real Python."""
