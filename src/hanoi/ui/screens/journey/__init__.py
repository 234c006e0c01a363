"""Holds the screens of the Journey, which is the course: its map, levels and certificate."""
