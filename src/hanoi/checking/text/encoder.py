"""Decides what each line of a program's output is, and packs the answer into three bytes.

The first byte is the line's kind. For a MOVE, the other two are its pair of pegs and its disk. For
any other kind they do not matter, so there are constants such as `PACKED_DISPLAY` for those.

    Sort of line          Example                    Kind          Is it reported as skipped?
    a move                Move disk 1 from A to C    MOVE          no
    a blank line                                     SEPARATOR     no
    only punctuation      },                         PUNCTUATION   no
    a comment             # by Ann                   SEPARATOR     yes
    a prompt and a move   How many disks? A -> C     MOVE          yes, for the prompt
    a board or a trace    A: [3, 2]                  DISPLAY       yes
    plain text            Solving 3 disks            SEPARATOR     yes

A garbled move, such as "Move disk 1 from A to", has no kind, because it makes us refuse the list.
"""

from dataclasses import dataclass

from hanoi.checking.report import DAMAGED_MOVE
from hanoi.checking.text.batches import Batch
from hanoi.checking.text.crashes import CrashDetector
from hanoi.checking.text.line_cache import LineCache
from hanoi.checking.text.line_parser import LineParser
from hanoi.checking.text.other_lines import OtherLineKind
from hanoi.checking.text.packed_lines import (
    DISPLAY,
    MOVE,
    NOT_CACHED,
    PACKED_DISPLAY,
    PACKED_PUNCTUATION,
    PACKED_SEPARATOR,
    kinds_in,
)
from hanoi.checking.text.skipped import SkippedLines
from hanoi.checking.text.tokens import ParsedLine
from hanoi.checking.text.wording import Wording


@dataclass(frozen=True)
class LineEncoder:
    """This class packs the lines of one list, and adds to `cache` and `skipped` as it goes."""

    parser: LineParser  # This cuts a line into tokens.
    wording: Wording  # This knows how the list writes a move.
    cache: LineCache
    crash_detector: CrashDetector
    skipped: SkippedLines

    def encode(self, batch: Batch, moves_before_batch: int) -> bytes:
        """Return the batch's packed lines, joined together. Raises Unreadable."""
        if NOT_CACHED not in batch.from_cache:  # Every line has been seen before.
            joined = b"".join(batch.from_cache)
            self.skipped.count += kinds_in(joined).count(DISPLAY)
            return joined
        joined = b""
        moves_before = moves_before_batch
        for number, text, from_cache in batch.lines(self.cache):
            if from_cache == NOT_CACHED:
                packed = self._pack(self.parser.parse(text, number), moves_before)
            else:
                packed = from_cache
                if packed == PACKED_DISPLAY:
                    self.skipped.add(number)
            if packed.startswith(MOVE):
                moves_before += 1
            joined += packed
        return joined

    def _pack(self, line: ParsedLine, moves_before: int) -> bytes:
        if self.wording.is_move(line):
            packed = MOVE + self.wording.encode_move(line)
        elif not line.tokens:
            packed = PACKED_PUNCTUATION if line.text.strip() else PACKED_SEPARATOR
        else:
            return self._pack_line_with_skipped_text(line, moves_before)
        self.cache.add(line.text, packed)
        return packed

    def _pack_line_with_skipped_text(self, line: ParsedLine, moves_before: int) -> bytes:
        """Such lines are mostly not cached, because each of them has to be added to `skipped`."""
        classifier = self.wording.classifier
        is_comment = line.text.lstrip().startswith(("# ", "// "))
        # With --pattern there is no classifier, and any line without the pattern is like a comment.
        if is_comment or not classifier:
            self.skipped.add(line.number)
            return PACKED_SEPARATOR
        if move := classifier.move_after_prompt(line):
            prompt = line.with_tokens(line.tokens[: -len(move.tokens)])
            self.skipped.add_text(prompt, moves_before)
            return MOVE + self.wording.encode_move(move)

        peg_names = self.wording.known_peg_names
        kind = classifier.classify(line, peg_names, is_after_first_move=moves_before > 0)
        if kind is OtherLineKind.BOARD_OR_TRACE:
            # There may be millions of these. But a cached line's number is not listed as skipped,
            # and until it knows a move, the cache could take one for a board.
            if moves_before > 0 and not self.skipped.has_room_for_line_numbers:
                self.cache.add_board_row(line.text, PACKED_DISPLAY)
            self.skipped.add(line.number)
            return PACKED_DISPLAY
        if kind is OtherLineKind.DAMAGED_MOVE and not self._was_cut_off_by_crash(line):
            raise line.refusal(DAMAGED_MOVE)
        self.skipped.add_text(line, moves_before)
        return PACKED_SEPARATOR

    def _was_cut_off_by_crash(self, line: ParsedLine) -> bool:
        crash = self.crash_detector.crash
        return crash is not None and crash.line == line.number
