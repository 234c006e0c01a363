"""The Journey's map, a screen for each kind of level, and the certificate."""
