"""Makes the window usable with a screen reader. Most of it is imported only when one is used."""
