"""The parts of the main screen. Each draws from the state and registers its controls."""
