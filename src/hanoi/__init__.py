"""This package is a Tower of Hanoi game, a course on recursion, and a marker of homework.

Only the names in `hanoi.core.__all__` and the command line are public.
"""

__version__ = "2.0.0"
