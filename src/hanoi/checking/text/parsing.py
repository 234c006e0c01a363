"""This module turns the text of one line into a `ParsedLine`, which holds the line's tokens.

    "12:00:01 Move A -> C  [3, 2] [] [1]"  gives the tokens  move a → c

1. `respelling.py` tidies the text, which here removes the time.
2. If a board (the disks on each peg) is printed after a move, it is dropped.
3. `tokenizer.py` cuts the rest into tokens.
4. If the line speaks of several disks, or ends in a colon, it is probably a title and not a move.
   A token of the kind TITLE is added to say so. `FINAL_COLON` is such a token.
"""

from functools import lru_cache

from hanoi.checking.text.given_pegs import GivenPegNames
from hanoi.checking.text.respelling import respell
from hanoi.checking.text.several_disks import speaks_of_several_disks
from hanoi.checking.text.tokenizer import tokenize
from hanoi.checking.text.tokens import FINAL_COLON, LONGEST_MOVE_LINE, ParsedLine, Token
from hanoi.checking.text.trailing_board import text_before_board
from hanoi.checking.text.vocabulary import VALUE_KINDS, TokenKind


def parse(text: str, given_pegs: GivenPegNames | None = None) -> ParsedLine:
    """Return the parsed line. Its number is left at 0, for a caller that knows it to fill in.

    `given_pegs` has any names that the user gave with --pegs.
    """
    if len(text) > LONGEST_MOVE_LINE:
        shortened = ParsedLine(number=0, text=text[:LONGEST_MOVE_LINE])
        return shortened.with_tokens([Token(TokenKind.OVERLONG)])
    return _parse_short_line(text, given_pegs)


# A line is parsed several times: to split it, to learn how moves are written, and to read its move.
@lru_cache(maxsize=1024)
def _parse_short_line(text: str, given_pegs: GivenPegNames | None) -> ParsedLine:
    respelled = respell(text, given_pegs)
    tokens = _move_before_board(respelled) or _tokens_with_title_mark(respelled)
    if tokens and respelled.endswith(":"):
        tokens.append(FINAL_COLON)
    return ParsedLine(number=0, text=text).with_tokens(tokens)


def is_move_with_board(text: str, given_pegs: GivenPegNames | None) -> bool:
    """Return whether the line is like "A -> C  [3, 2] [] [1]"."""
    return (
        len(text) <= LONGEST_MOVE_LINE and _move_before_board(respell(text, given_pegs)) is not None
    )


def _move_before_board(text: str) -> list[Token] | None:
    """Return the tokens of "A -> C" in "A -> C  [3, 2] [] [1]", or None for any other line."""
    before_board = text_before_board(text)
    if before_board is None:
        return None
    tokens = _tokens_with_title_mark(before_board)
    has_to_or_arrow = any(token.kind is TokenKind.TO for token in tokens)
    if not has_to_or_arrow:
        return None
    ends_with_a_peg = tokens[-1].kind in VALUE_KINDS  # These are numbers, letters and names.
    return tokens if ends_with_a_peg else None


def _tokens_with_title_mark(text: str) -> list[Token]:
    """Return the text's tokens. If it speaks of several disks, add one that makes it a title."""
    tokens = tokenize(text)
    if speaks_of_several_disks(text):
        tokens.append(Token(TokenKind.TITLE, "disks"))
    return tokens
