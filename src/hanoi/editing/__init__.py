"""A short program being typed: its text, cursor, selection and undo. No pixels."""
