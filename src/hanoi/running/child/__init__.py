"""Holds the code that runs inside the process of a student's program, or of a level's code.

Its job is to trace the program: to write an event for each line and call, which `running.events`
reads afterwards. A Python program is launched by `start.py`, and followed by `tracer.py`. The
tracers for Java and C are compiled together with a copy of the program.
"""
