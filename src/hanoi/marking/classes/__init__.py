"""Turns a folder or a zip into a class of students, and their marks into files.

1. `entries.py` and `zips.py` list the files, and `school_systems.py` reads their names.
2. `submissions.py` groups the files by student, and `unpacking.py` writes them to a folder.
3. `students.py` drives those steps, and `homework.py` holds the students and has them marked.
4. `table.py` and `feedback.py` write the results.
"""
