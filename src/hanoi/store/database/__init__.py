"""Opens, migrates, writes and repairs the SQLite file, and defines the format of its rows."""
