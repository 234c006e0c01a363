"""Internal: reads any program's move list by its wording, then judges it. See docs/checking.md."""
