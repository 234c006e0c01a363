"""What a screen reader gets. It is loaded only once one is listening."""
