"""Runs the levels in which the player types real Python."""
