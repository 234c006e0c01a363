"""Keeps the user's settings, games, records, stars, drafts and marked classes in one SQLite file.

Start with `store.Store`. The `database` subpackage handles the file itself, and each table has a
module here. This package is internal.
"""
