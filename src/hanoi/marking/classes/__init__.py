"""Turns a folder or a zip into a class of students, and their marks into files.

1. `entries` and `zips` list the files, and `layouts` knows how schools' systems name them.
2. `submissions` groups the files by student, and `unpacking` writes them to a temporary folder.
3. `students` drives those steps, and `homework` holds the students and has each of them marked.
4. `table` and `feedback` write the results.
"""
