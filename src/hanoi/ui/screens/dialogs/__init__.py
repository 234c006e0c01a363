"""Holds the dialogs that can be opened from the screens of more than one package."""
