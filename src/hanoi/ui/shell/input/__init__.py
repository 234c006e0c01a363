"""Turns key and mouse events into commands. Input never waits for an animation to end."""
