"""Holds the state of a game in progress, without any pygame or drawing.

Start with `session`, which receives the player's commands, and `timeline`, which stores the moves.
"""
