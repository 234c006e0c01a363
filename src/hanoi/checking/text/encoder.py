"""This module reduces each line of a list to a code of three bytes, for `reader`.

    "Move disk 1 from A to C"  ->  MOVE, followed by one byte for the pegs and one for the disk
    "Solving 3 disks"          ->  GAP_CODE, since a title may separate two solutions
    "A: [3, 2]"                ->  IGNORED_CODE

Most codes come straight from the cache. Any other line is parsed here. If it is not a move, it is
recorded as skipped, and if it may be a damaged move, the whole list is refused.
"""

from dataclasses import dataclass

from hanoi.checking.text.batches import Batch
from hanoi.checking.text.crashes import CrashDetector
from hanoi.checking.text.line_cache import LineCache
from hanoi.checking.text.line_codes import (
    CODE_LENGTH,
    GAP_CODE,
    IGNORED_CODE,
    MOVE,
    TO_BE_COUNTED_CODE,
)
from hanoi.checking.text.line_parser import LineParser
from hanoi.checking.text.other_lines import OtherLineKind
from hanoi.checking.text.skipped import DAMAGED_MOVE, MOST_KEPT_LINES, SkippedLines
from hanoi.checking.text.tokens import ParsedLine
from hanoi.checking.text.wording import Wording


@dataclass(frozen=True)
class LineEncoder:
    """This class encodes the lines of one list, and adds to `cache` and `skipped` as it goes."""

    parser: LineParser  # This cuts a line into tokens.
    wording: Wording  # This knows how the list writes a move.
    cache: LineCache
    crash_detector: CrashDetector
    skipped: SkippedLines

    def encode(self, batch: Batch, moves_before_batch: int) -> bytes:
        """Return the codes of the batch's lines, joined together. Raises Unreadable."""
        if all(batch.codes):
            return b"".join(batch.codes)
        codes = b""
        for number, text, code in batch.lines(self.cache):
            if not code:
                kinds_so_far = codes[::CODE_LENGTH]
                moves_before = moves_before_batch + kinds_so_far.count(MOVE)
                code = self._encode_new_line(self.parser.parse(text, number), moves_before)
            codes += code
        return codes

    def _encode_new_line(self, line: ParsedLine, moves_before: int) -> bytes:
        is_move = self.wording.is_move(line)
        if is_move:
            code = MOVE + self.wording.read_move(line)
        elif line.tokens:
            # Such a line is not cached here, because each repeat must be recorded as skipped.
            return self._encode_other_text(line, moves_before)
        elif line.text.strip():  # The line has only punctuation, such as the "}," of JSON.
            code = IGNORED_CODE
        else:  # The line is blank.
            code = GAP_CODE
        self.cache.add(line.text, code, is_move=is_move)
        return code

    def _encode_other_text(self, line: ParsedLine, moves_before: int) -> bytes:
        """Record a line with other text than a move as skipped, and return its code."""
        self.skipped.add(line.number)
        classifier = self.wording.classifier
        is_comment = line.text.lstrip().startswith(("# ", "// "))
        if is_comment or not classifier:  # With --pattern there is no classifier.
            return GAP_CODE
        if move := classifier.move_after_prompt(line):  # "How many disks? A -> C"
            prompt = line.with_tokens(line.tokens[: -len(move.tokens)])
            self.skipped.add_title(prompt, moves_before)
            return MOVE + self.wording.read_move(move)

        peg_names = self.wording.naming.peg_of.keys()
        kind = classifier.classify(line, peg_names, follows_a_move=moves_before > 0)
        if kind is OtherLineKind.DAMAGED_MOVE and not self._was_cut_off_by_crash(line):
            raise line.refusal(DAMAGED_MOVE)
        if kind is OtherLineKind.BOARD_OR_TRACE:  # "A: [3, 2]" or "hanoi(2, A, C, B)"
            # There may be millions of these. Once `skipped` has stopped keeping line numbers, a
            # repeat need only be counted, so the cache can handle it.
            if self.skipped.count > MOST_KEPT_LINES:
                self.cache.add_ignoring_numbers(line.text, TO_BE_COUNTED_CODE)
            return IGNORED_CODE  # This line itself has been counted above.
        self.skipped.add_title(line, moves_before)
        return GAP_CODE

    def _was_cut_off_by_crash(self, line: ParsedLine) -> bool:
        crash = self.crash_detector.crash
        return crash is not None and crash.line == line.number
