"""Converts a teacher's reviews, scoring and goal to and from the JSON in which they are stored.

A review is stored as `{"score": 90, "comment": "Good", "program": "9f86d0…"}`. The program is the
file that the teacher chose to mark. Its digest (a hash) stands for it, so no file name is stored.

Each `decode_` function takes parsed JSON, and raises one of INVALID_DATA if that makes no sense.
"""

from typing import Any

from hanoi.marking.classes.digests import StudentDigests
from hanoi.marking.classes.results import LONGEST_COMMENT, Review
from hanoi.marking.groups import Group
from hanoi.marking.scoring import FULL_SCORE, OPTIONAL_CHECKS, SCORABLE_GROUPS, Scoring
from hanoi.marking.task import Check
from hanoi.store.database import fields


def encode_review(review: Review, digests: StudentDigests) -> dict[str, object]:
    program = digests.program_digests.get(review.program) if review.program else None
    return {"score": review.score, "comment": review.comment, "program": program}


def decode_review(stored: Any, digests: StudentDigests) -> Review:
    programs = {digest: path for path, digest in digests.program_digests.items()}
    score = None if stored["score"] is None else _decode_score(stored["score"])
    comment = fields.text(stored["comment"])[:LONGEST_COMMENT]
    return Review(score, comment, programs.get(stored["program"]))


def encode_scoring(scoring: Scoring) -> dict[str, object]:
    return {
        "groups": scoring.group_scores,
        "deductions": scoring.deductions,
        "required": sorted(scoring.required),
    }


def decode_scoring(stored: Any) -> Scoring:
    scoring = Scoring(
        group_scores={Group(name): _decode_score(n) for name, n in stored["groups"].items()},
        deductions={check: _decode_score(stored["deductions"][check]) for check in OPTIONAL_CHECKS},
        required={Check(name) for name in stored["required"]},
    )
    fields.require(set(scoring.group_scores).issubset(SCORABLE_GROUPS))
    fields.require(scoring.required.issubset(OPTIONAL_CHECKS))
    return scoring


def decode_goal(stored: object) -> str:
    fields.require(stored in ("B", "C"))
    return fields.text(stored)


def _decode_score(stored: object) -> int:
    return fields.whole_number(stored, most=FULL_SCORE)
