"""Defines the Journey, the course of levels that teaches the puzzle and then recursion.

`levels.py` lists the levels. There are three kinds, each with a subpackage: `puzzles` to solve by
hand, `tiles` to put in the gaps of a function, and `writing` real Python. This package is internal.
"""
