"""The SQLite file: its tables, its migrations, and writing to it and repairing it."""
