"""The parts of the window. Each draws from the state, and changes nothing."""
