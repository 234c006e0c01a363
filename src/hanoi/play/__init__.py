"""Internal: one game in progress. No pygame and no pixels; time comes in as an argument."""
