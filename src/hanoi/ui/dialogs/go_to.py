"""Go to a move by its number."""

import re
from unicodedata import normalize

from hanoi.language.catalogue import tr
from hanoi.ui.canvas import LEFT
from hanoi.ui.dialogs.frame import titled
from hanoi.ui.field import field
from hanoi.ui.layout import cut_right, cut_top
from hanoi.ui.state import State
from hanoi.ui.widgets import Kit


def draw(kit: Kit, state: State) -> None:
    theme, form, timeline = kit.theme, state.form, state.session.timeline
    last = timeline.reach if timeline.ready else timeline.length
    body = titled(kit, state, tr("Go to a move"), 500, 200)

    def go() -> None:
        digits = re.sub(r"[\s,_]", "", normalize("NFKC", form.entry.text))
        form.refused = not (digits.isdecimal() and int(digits) <= last)
        if not form.refused:
            state.close()
            state.session.go_to(int(digits))

    row = cut_top(body, 46, 10)
    button = cut_right(row, 84, 10)
    field(kit, "number", row, form.entry, tr("Move number"), go)
    kit.button("go", button, go, tr("Go"), fill=theme.accent)
    if form.refused:
        words = tr("The move number must be from {first} to {last}", first=0, last=last)
        kit.paragraph(words, body, 16, theme.bad, LEFT)
    else:
        kit.paragraph(tr("From 0 to {last}", last=last), body, 16, theme.muted, LEFT)
