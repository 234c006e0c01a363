"""This package turns a program's output into moves, however the program writes them.

"Move disk 1 from A to C", "A -> C" and "[1, 0, 2]" all give the same move. Start with `reader.py`,
which drives these four stages:

1. The text is cut into lines, with one move on each. See `decoding.py` and `batches.py`.
2. A line is parsed into tokens, which are its words, numbers and arrows. See `parsing.py`.
3. The first lines show how this program writes a move. See `learning.py`.
4. Every line is read as a move, or skipped, or refused. See `encoder.py` and `recorder.py`.

`line_parser.py` lets the user's own --pattern take the place of stages 2 and 3.
"""
