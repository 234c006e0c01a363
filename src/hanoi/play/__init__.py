"""Holds the state of a game in progress, without any pygame or drawing.

Start with `session.py`, which receives the player's commands, and `timeline.py`, which stores the
moves.
"""
