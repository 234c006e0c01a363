"""Finds the folder and the file in which the user's data is kept."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    if folder := os.environ.get("HANOI_DATA_DIR"):
        return Path(folder)
    return platformdirs.user_data_path("hanoi", appauthor=False)


def default_path() -> Path:
    return data_folder() / "hanoi.sqlite3"
