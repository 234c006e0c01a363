"""Runs the levels in which the player types real Python.

Start with `session.py`. It tests the code with `case_runner.py`, and gets its hints from
`hints.py`.
"""
