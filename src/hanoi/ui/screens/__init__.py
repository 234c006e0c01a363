"""Holds the screens of the window, in one package for each use of the program.

`play`, `journey`, `code` and `marking` each hold their screens, with the parts and dialogs that
only those screens use. They do not import each other: a screen opens another through `opening.py`.
`parts` and `dialogs` hold what several of them share.
"""
