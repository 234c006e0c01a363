"""Puts the lines of the recursive function into words, for `FunctionCard` to draw.

The function has gaps that the player fills, so a line is returned as a list of texts and gaps:

    as a sentence   ["Move the big disk from ", Gap.MOVE_FROM, " to ", Gap.MOVE_TO]
    as code         ["move(", Gap.MOVE_FROM, ",", Gap.MOVE_TO, ")"]
"""

from string import Formatter

from hanoi.core.message import Message
from hanoi.journey.course import chapter_of
from hanoi.journey.level import Level
from hanoi.journey.tiles.function import LINES, Filling, Gap, TileLine, line_of
from hanoi.language.catalogue import lookup, tr, translate

# Each field of a sentence, such as {source}, stands for one gap of its line.
_STOP = Message("If n is {n}, there is nothing to do")
_MOVE = Message("Move the big disk from {source} to {target}")
_CALL_WITH_COUNT = Message("Move {n} disks from {source} by way of {spare} to {target}")
_CALL_WITHOUT_COUNT = Message("Move the smaller tower from {source} by way of {spare} to {target}")
# These notes stand in for the recursive calls until the player has been taught them.
UNTAUGHT_NOTES = {
    TileLine.FIRST_CALL: Message("The machine clears the way. You will teach it that soon."),
    TileLine.SECOND_CALL: Message("The machine finishes. You will teach it that soon."),
}
# These are the fields of each line's sentence, in the order of the line's gaps.
_FIELDS_OF_LINE = {
    TileLine.STOP: ("n",),
    TileLine.FIRST_CALL: ("n", "source", "spare", "target"),
    TileLine.MOVE: ("source", "target"),
    TileLine.SECOND_CALL: ("n", "source", "spare", "target"),
}
_PROMPTS = {
    "n": Message("how many"),
    "source": Message("from"),
    "spare": Message("by way of"),
    "target": Message("to"),
}

Piece = str | Gap  # A line of the function is a list of texts and gaps.


class FunctionWording:
    """Words the function for one level, using only the ideas that have been taught by then."""

    def __init__(self, level: Level) -> None:
        levels = chapter_of(level).levels
        levels_so_far = levels[: levels.index(level) + 1]
        # A gap is taught if the player fills it in this level or in an earlier one.
        self._taught_gaps = {gap for level_so_far in levels_so_far for gap in level_so_far.gaps}
        # Until `if n == 0` is taught, the sentences say "the smaller tower" and not "n disks".
        self._mentions_n = Gap.STOP in self._taught_gaps

    def title(self) -> str:
        if self._mentions_n:
            return tr("To move n disks from source by way of spare to target:")
        return tr("To move a tower from source by way of spare to target:")

    def is_taught(self, line: TileLine) -> bool:
        return any(gap in self._taught_gaps for gap in LINES[line].gaps)

    def sentence(self, line: TileLine, filling: Filling) -> str:
        """Return the line's sentence with what the player put in each gap, or "_" if nothing."""
        return "".join(
            filling.get(piece, "_") if isinstance(piece, Gap) else piece
            for piece in self.sentence_pieces(line)
        )

    def sentence_pieces(self, line: TileLine) -> list[Piece]:
        """Split the line's translated sentence into texts and gaps."""
        if line is TileLine.STOP:
            sentence = _STOP
        elif line is TileLine.MOVE:
            sentence = _MOVE
        else:
            sentence = _CALL_WITH_COUNT if self._mentions_n else _CALL_WITHOUT_COUNT
        gap_of_field = dict(zip(_FIELDS_OF_LINE[line], LINES[line].gaps, strict=True))
        pieces: list[Piece] = []
        translated_template = lookup(sentence.template)
        # `Formatter.parse` splits "from {source}" into the text "from " and the field "source".
        for text, field, _, _ in Formatter().parse(translated_template):
            if text:
                pieces.append(text)
            if field:
                pieces.append(gap_of_field[field])
        return pieces


def code_pieces(line: TileLine) -> list[Piece]:
    """Return the line's code as texts and gaps, with commas between the gaps."""
    text_before, gaps, text_after = LINES[line]
    pieces: list[Piece] = [text_before, gaps[0]]
    for gap in gaps[1:]:
        pieces += [",", gap]
    return [*pieces, text_after]


def split_after_gaps(pieces: list[Piece]) -> list[list[Piece]]:
    """Split a line into phrases: ["from ", gap, " to ", gap] has two, each ending in its gap."""
    phrases: list[list[Piece]] = [[]]
    for piece in pieces:
        phrases[-1].append(piece)
        if isinstance(piece, Gap):
            phrases.append([])
    return [phrase for phrase in phrases if phrase]


def prompt_for(gap: Gap) -> str:
    """Return the words with which a screen reader names a gap, such as "by way of"."""
    line = line_of(gap)
    field_of_gap = dict(zip(LINES[line].gaps, _FIELDS_OF_LINE[line], strict=True))
    return translate(_PROMPTS[field_of_gap[gap]])
