"""Runs the levels in which the player types real Python.

Start with `session`. It tests the code with `case_runner`, and gets its hints from `hints`.
"""
