"""Provides the widgets that the screens use, such as buttons and lists.

A widget is a function that is called whenever its screen is laid out. It draws itself, and adds a
`Control`, which is a rectangle that receives clicks and keys.
"""
