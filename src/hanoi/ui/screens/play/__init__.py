"""Holds the Play screen, its side panel, and the dialogs for puzzles, wins and records."""
