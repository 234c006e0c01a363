"""The Tower of Hanoi. `hanoi.core.__all__` and the command line are public; the rest is not."""

__version__ = "2.0.0"
