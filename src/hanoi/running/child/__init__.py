"""The code that runs inside the process of a student's program, or of a level's code.

The tracers only watch. They all write the same kind of events, which `running.events` reads. Python
starts in `start`. The tracers for Java and C are compiled together with a copy of the program.
"""
