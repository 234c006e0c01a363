"""Holds the parts of the code editor that draw nothing: its text, its keys and file saving."""
