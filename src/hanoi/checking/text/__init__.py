"""This package turns a text into moves, however the program words them.

"Move disk 1 from A to C", "A -> C" and "[1, 0, 2]" all give the same move. The steps are these:

- `decoding` turns bytes into lines, and `crashes` removes any traceback from them.
- `indented_json` and `splitting` leave one move on each line.
- `tokens` cuts each line into words, numbers and arrows. It looks the words up in `vocabulary`,
  which is built from `languages`. `ambiguous_words` decides the words that have two meanings.
- `wording` learns from the first lines how this list writes a move. `columns` and `move_fields`
  find which values are the pegs and the disk, `pegs` matches the names to A, B and C, and
  `other_lines` classifies the lines that are not moves, with the help of `titles`.
- `reader` drives these steps for the whole list, and `line_cache` spares it repeated lines.
  `skipped` records the lines that are not moves.

`grammar` chooses between this way of reading and the user's own `--pattern`.
"""
