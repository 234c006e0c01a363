"""Runs the levels in which the player fills the gaps of the recursive function with tiles."""
