"""Turns a text into moves, whatever its wording. A list passes through these steps:

1. `decoding` gives lines, and `crashes` takes out the report of a crash.
2. The `grammar` has `splitting` leave one move a line, and `tokens` parse it by the `vocabulary`
   of eight `languages`. The `context` settles a word that has two meanings.
3. `wording` learns from the first lines how a move is written. It finds the `meaning` of
   their slots, names the `pegs`, and tells what is only `clutter`.
4. `reader` turns all the lines into moves, with a `memo` for those that repeat.
"""
