"""The Play screen, with its side panel and the dialogs for puzzles, wins and records."""
