"""Provides general drawing and widgets. No module in this package imports the puzzle."""
