"""One file for each place that `place.PLACES` lists, and the base classes that they share.

`with_board` is any place with a board. On it rest `with_game` (Play and the textbook's code),
`with_code` (that code and a student's program) and `with_level` (a puzzle, and the workshop).
"""
