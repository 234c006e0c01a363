"""Runs the levels in which the player solves a puzzle by hand."""
