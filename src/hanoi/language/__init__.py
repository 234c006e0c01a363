"""Translates messages, and formats numbers, times and puzzle names in the user's language."""
