"""Holds the screens for the players who share a computer, and for their Journey files."""
