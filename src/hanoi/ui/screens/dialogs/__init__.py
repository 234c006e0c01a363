"""What opens above the screen: one class each, holding its own state."""
