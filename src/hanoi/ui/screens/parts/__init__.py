"""The pieces that places are put together from. Each is told what to show, and asks no place."""
