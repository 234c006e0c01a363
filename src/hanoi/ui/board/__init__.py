"""The pegs and the disks: where they are, how they move, and how they are drawn."""
