"""Shapes and text on a surface, in layout units. Nothing here knows the game."""
