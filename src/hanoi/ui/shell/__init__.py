"""The window, its loop, input, navigation between screens, the actions and the screen reader."""
