"""Internal: settings, the saved games and the records, in one SQLite file."""
