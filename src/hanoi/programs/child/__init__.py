"""The tracers, which run inside a student's process and only watch. `recording` reads their events.

Python's imports little, since a class takes hundreds of processes. Those for Java and C are built
with a copy of the student's file.
"""
