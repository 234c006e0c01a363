"""Measures, animates and draws the board, which consists of the base, the pegs and the disks."""
