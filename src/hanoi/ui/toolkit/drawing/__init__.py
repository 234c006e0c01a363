"""Draws shapes and text.

Callers measure in layout units. One unit is one pixel in a window of ordinary size, and more
pixels in a large window or on a dense display. `canvas.py` converts the units to pixels.
"""
