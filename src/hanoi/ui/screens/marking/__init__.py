"""The screens for a class's homework and for one student's program."""
