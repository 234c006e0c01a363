"""Draws the card on which the teacher sees a student's group, and gives a score and a comment.

The marker's automatic verdict on a program is its "mark". Students with the same kind of mark form
a group, and each gets the group's score unless the teacher types another. What the teacher types is
the "review". From the top, the card has:

    the group's title, and the field for the score
    a note that explains the group's score
    a note with the earlier review, if the student has handed in again
    the field for the comment
    the buttons
"""

from pygame import FRect

from hanoi.core.message import printable
from hanoi.language.catalogue import tr, translate
from hanoi.marking.classes.results import LONGEST_COMMENT, Review, StudentResult
from hanoi.marking.classes.summary import GROUP_TITLES
from hanoi.ui.screens.marking.classroom import Classroom
from hanoi.ui.screens.marking.score_field import SCORE_HEIGHT, SCORE_WIDTH, ScoreField
from hanoi.ui.screens.marking.student_comment import CommentField
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_bottom, pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import CAPTION, HEADLINE, LABEL, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Command, Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel
from hanoi.ui.toolkit.widgets.scroll_list import scroll_list
from hanoi.ui.toolkit.widgets.scrolling import BAR_WIDTH, ScrollPosition

SCORE_ID = "score"
NOTE_LINES = 2
NOTE_LINE_HEIGHT = 18
NOTE_HEIGHT = NOTE_LINES * NOTE_LINE_HEIGHT + 1  # The extra pixel allows for rounding.
BUTTONS_HEIGHT = 36
SMALLEST_HEIGHT = 192  # A card of this height has room for only one note.
USUAL_HEIGHT = 260
CARD_SHARE = 0.36  # The card aims for this share of the height that it is offered.


class ReviewCard:
    def __init__(
        self, navigator: Navigator, classroom: Classroom, index: int, open_next_student: Command
    ) -> None:
        """Make the card of student `index`. Enter in the score field calls `open_next_student`."""
        self._navigator = navigator
        self._classroom = classroom
        self._homework = classroom.homework
        self._index = index
        self._open_next_student = open_next_student
        self._group_note_scroll = ScrollPosition()
        self._earlier_note_scroll = ScrollPosition()
        self._score = ScoreField(navigator.banner, self._set_score)
        self._comment = CommentField(navigator.banner, self._review.comment, self._set_comment)

    def height_within(self, room: float) -> float:
        """Return the card's height. It is taller with a second note, unless `room` is small."""
        height = min(room * CARD_SHARE, USUAL_HEIGHT)
        if height <= SMALLEST_HEIGHT:
            return SMALLEST_HEIGHT
        has_handed_in_again = self._index in self._homework.earlier_reviews
        if has_handed_in_again:
            height += NOTE_HEIGHT + space.TINY
        return height

    def draw(self, kit: Kit, card: FRect) -> None:
        draw_panel(kit, "review-card", tr("Score"), card)
        body = inset(card, space.MEDIUM, space.SMALL)
        # The teacher may give a score before the program is marked. There is no group until then.
        is_marked = self._index in self._homework.marks
        result = self._classroom.result_to_show(self._index) if is_marked else None
        score_row = pop_top(body, SCORE_HEIGHT, space.TINY)
        self._draw_group_and_score(kit, score_row, result)
        is_smallest = round(card.h) <= SMALLEST_HEIGHT
        self._draw_notes(kit, body, _group_note_for(result), merges_notes=is_smallest)
        buttons = pop_bottom(body, BUTTONS_HEIGHT, space.SMALL)
        if not self._classroom.hides_names:  # A comment is private, and may name the student.
            self._comment.draw(kit, body)
        self._draw_buttons(kit, buttons)

    @property
    def _review(self) -> Review:
        return self._homework.review_of(self._index)

    def _set_score(self, score: int | None) -> None:
        self._homework.reviews[self._index] = self._review._replace(score=score)

    def _set_comment(self, comment: str) -> None:
        self._homework.reviews[self._index] = self._review._replace(comment=comment)

    def _draw_group_and_score(self, kit: Kit, row: FRect, result: StudentResult | None) -> None:
        label = tr("Score")
        cell = pop_right(row, SCORE_WIDTH, space.SMALL)
        label_cell = pop_right(row, kit.width(label, LABEL), space.MEDIUM)
        title = translate(GROUP_TITLES[result.mark.group]) if result else tr("Not marked yet")
        kit.paragraph(title, row, HEADLINE, kit.theme.ink, LEFT)
        kit.text(label, label_cell, LABEL, kit.theme.muted)
        self._score.draw(
            kit,
            SCORE_ID,
            cell,
            label,
            score=self._review.score,
            default=result.scoring.score_of(result.mark) if result else None,
            submit=self._open_next_student,
        )

    def _draw_notes(self, kit: Kit, body: FRect, group_note: str, *, merges_notes: bool) -> None:
        """Cut room for the notes from the top of `body`, and draw them there."""
        earlier_review = self._homework.earlier_reviews.get(self._index)
        if not earlier_review:
            self._draw_group_note(kit, body, group_note)
            return
        if self._classroom.hides_names:
            earlier_review = earlier_review._replace(comment="")
        earlier_note = _describe_earlier(earlier_review)
        if merges_notes:
            self._draw_earlier_note(kit, body, f"{earlier_note}\n{group_note}")
        else:
            self._draw_group_note(kit, body, group_note)
            self._draw_earlier_note(kit, body, earlier_note)

    def _draw_group_note(self, kit: Kit, body: FRect, words: str) -> None:
        row = pop_top(body, NOTE_HEIGHT, space.TINY)
        _draw_note(kit, "group-note", row, words, self._group_note_scroll)

    def _draw_earlier_note(self, kit: Kit, body: FRect, words: str) -> None:
        row = pop_top(body, NOTE_HEIGHT, space.TINY)
        kit.box(row, kit.theme.accent_soft, space.INNER_RADIUS)
        _draw_note(kit, "earlier", inset(row, space.SMALL), words, self._earlier_note_scroll)

    def _draw_buttons(self, kit: Kit, row: FRect) -> None:
        label = tr("The class")
        width = button_width(kit, label, icon="left") - space.MEDIUM  # The row has little room.
        cell = pop_left(row, width, space.SMALL)
        # Closing the student's screen returns to the screen of the whole class.
        back = self._navigator.screen.commands()["close-screen"]
        button(kit, "close-screen", cell, back, label, icon="left", tip=tip_for(label, "esc"))
        action_button(
            kit, self._navigator, "next-without-score", row, with_icon=False, fill=kit.theme.accent
        )


def _group_note_for(result: StudentResult | None) -> str:
    """Say what score the student's group gets, or why the teacher has to give one."""
    if not result:
        return tr("You can already give a score and a comment.")
    mark, scoring = result.mark, result.scoring
    if mark.doubt:
        return translate(mark.doubt)
    group_score = scoring.group_scores.get(mark.group)
    if group_score is None:
        return tr("This group has no score. Type one for this student.")
    score = scoring.score_of(mark)
    if score is None:
        return tr("A required check could not be determined. Type a score for this student.")
    if score != group_score:
        return tr(
            "This group gets {n}. The required checks leave {score}.", n=group_score, score=score
        )
    return tr("This group gets {n}. Type a score to give this student another.", n=group_score)


def _describe_earlier(review: Review) -> str:
    if review.score is None:
        words = tr("Handed in again.")
    else:
        words = tr("Handed in again. Earlier score: {n}.", n=review.score)
    return f"{words} {printable(review.comment, LONGEST_COMMENT)}"


def _draw_note(kit: Kit, id: str, area: FRect, words: str, scroll: ScrollPosition) -> None:
    """Draw two lines of the words. If there are more, they scroll."""
    kit.add(Control(f"{id}:words", Role.NOTE, words, area.copy(), focusable=False))
    lines = kit.lines(words, area.w, CAPTION)
    if len(lines) > NOTE_LINES:  # A scroll bar will take some of the width.
        lines = kit.lines(words, area.w - BAR_WIDTH, CAPTION)
    rows = scroll_list(
        kit, id, words, area, scroll, count=len(lines), row_height=NOTE_LINE_HEIGHT, selected=0
    )
    for number, row in rows:
        kit.text(lines[number], row, CAPTION, kit.theme.ink, LEFT)
