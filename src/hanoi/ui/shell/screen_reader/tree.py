"""Publishes the controls to a screen reader, and does what it asks of them."""

import re
import sys
from itertools import accumulate
from typing import Any

import accesskit
from accesskit import Action, Node
from pygame import Event

from hanoi.core.message import quoted
from hanoi.language.catalogue import language, tr
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen_reader.narrator import Narrator
from hanoi.ui.shell.window import Window
from hanoi.ui.toolkit.widgets.controls import Control, Role

ROOT, VOICE = 0, 1  # The window's node, and the one that holds what is said.
_ROLES = {
    Role.BUTTON: accesskit.Role.BUTTON,
    Role.OPTION: accesskit.Role.RADIO_BUTTON,
    Role.FIELD: accesskit.Role.MULTILINE_TEXT_INPUT,
    Role.SLIDER: accesskit.Role.SLIDER,
    Role.LIST: accesskit.Role.LIST_BOX,
    Role.ROW: accesskit.Role.LIST_BOX_OPTION,
    Role.PICTURE: accesskit.Role.IMAGE,
    Role.NOTE: accesskit.Role.LABEL,
    Role.TEXT: accesskit.Role.LABEL,
    Role.GROUP: accesskit.Role.GROUP,
    Role.DIALOG: accesskit.Role.DIALOG,
}
_LONGEST_WORD = 255  # AccessKit keeps a word's length in one byte.
# Orca 43 ignores a live region, but says the focused node's name when that changes.
_SPEAKS_THROUGH_THE_FOCUS = sys.platform == "linux"
# It does not say a change in the name of these, so the focus goes to the voice node instead.
_MUTE_ROLES = Role.NOTE, Role.TEXT, Role.LIST, Role.ROW

Nodes = list[tuple[int, Any]]


class Tree:
    """Owns the number of each node, and what was last said."""

    def __init__(self, navigator: Navigator, window: Window) -> None:
        self._navigator, self._window = navigator, window
        self._narrator = Narrator(navigator)
        self._numbers: dict[str, int] = {}
        self._last_words = ""
        self._said_at: str | None = None  # The control that has had the focus since those words.

    def publish(self, points_per_unit: float, *, has_focus: bool) -> None:
        adapter, window, controls = self._window.adapter, self._window, self._navigator.controls
        if news := self._narrator.news():
            is_a_repeat = news == self._last_words  # That would be no change, and so not be said.
            self._last_words, self._said_at = news + " " * is_a_repeat, controls.focus
        elif self._said_at != controls.focus:
            self._said_at = None
        update = self._update(points_per_unit * window.surface.width / window.size[0])
        events = [adapter.update_if_active(lambda: update)]
        if sys.platform == "darwin":
            events.append(adapter.update_view_focus_state(has_focus))
        elif sys.platform != "win32":
            (x, y), (width, height) = window.position, window.size
            bounds = accesskit.Rect(x, y, x + width, y + height)
            adapter.set_root_window_bounds(bounds, bounds)
            adapter.update_window_focus_state(has_focus)
        for queued in filter(None, events):
            queued.raise_events()

    def act(self, request: Event) -> None:
        controls = self._navigator.controls
        control = next((c for c in controls.all if self._number(c.id) == request.target), None)
        if not control:
            return
        if request.action == Action.FOCUS or control.entry:
            controls.focus, controls.focus_visible = control.id, True
        elif request.action == Action.CLICK and control.press:
            control.press()
        elif control.key and request.action in (Action.INCREMENT, Action.DECREMENT):
            control.key("right" if request.action == Action.INCREMENT else "left")

    def _number(self, id: str) -> int:
        return self._numbers.setdefault(id, len(self._numbers) + VOICE + 1)

    def _update(self, pixels_per_unit: float) -> Any:
        controls, words, said_at = self._navigator.controls, self._last_words, self._said_at
        root, voice = Node(accesskit.Role.WINDOW), Node(accesskit.Role.STATUS)
        root.set_label(tr("Tower of Hanoi"))  # The title counts the moves, and Orca would say each.
        root.set_language(language())
        voice.set_label(words)
        voice.set_live(accesskit.Live.POLITE)
        voice.add_action(Action.FOCUS)
        nodes: Nodes = [(ROOT, root), (VOICE, voice)]
        parent, rows = root, root  # Of the next control, and of the next row.
        # AccessKit refuses a tree in which an id comes twice.
        for control in {control.id: control for control in controls.all}.values():
            is_speaking = _SPEAKS_THROUGH_THE_FOCUS and control.id == controls.focus == said_at
            node = _node_for(control, f". {words}" if is_speaking else "", pixels_per_unit)
            (rows if control.role is Role.ROW else parent).push_child(self._number(control.id))
            nodes += [(self._number(control.id), node), *self._lines_of(control, node)]
            parent = node if control.role is Role.DIALOG else parent
            rows = node if control.role is Role.LIST else rows
        root.push_child(VOICE)
        focused = controls.focused
        is_mute = not focused or (focused.role in _MUTE_ROLES and focused.id == said_at)
        update = accesskit.TreeUpdate(VOICE if is_mute else self._number(controls.focus))
        update.tree = accesskit.Tree(ROOT)
        update.nodes.extend(nodes)
        return update

    def _lines_of(self, control: Control, field: Any) -> Nodes:
        """Give a field its text and its selection, so that it can be read by letter and by line."""
        if not control.entry:
            return []
        text, *ends = control.entry.content
        lines = [line + "\n" for line in text.split("\n")]
        lines[-1] = lines[-1][:-1]
        starts, nodes = list(accumulate(map(len, lines), initial=0)), Nodes()
        for index, line in enumerate(lines):
            node = Node(accesskit.Role.TEXT_RUN)
            node.set_value(line.encode(errors="replace").decode())
            node.set_character_lengths([len(letter.encode(errors="replace")) for letter in line])
            node.set_word_lengths(
                list(map(len, re.findall(rf"(?s)\w{{1,{_LONGEST_WORD}}}|.", line)))
            )
            nodes.append((self._number(f"{control.id}:line:{index}"), node))
        field.set_children([number for number, _ in nodes])
        rows = [text.count("\n", 0, end) for end in ends]
        places = (
            accesskit.TextPosition(nodes[row][0], end - starts[row])
            for row, end in zip(rows, ends, strict=True)
        )
        field.set_text_selection(accesskit.TextSelection(*places))
        return nodes


def _node_for(control: Control, news: str, pixels_per_unit: float) -> Any:
    node, rect = Node(_ROLES[control.role]), control.rect
    name = quoted(control.label + news, len(control.label + news))
    is_a_label = control.role in (Role.NOTE, Role.TEXT)
    (node.set_value if is_a_label else node.set_label)(name)
    node.set_bounds(
        accesskit.Rect(*(side * pixels_per_unit for side in (*rect.topleft, *rect.bottomright)))
    )
    node.add_action(Action.FOCUS)
    if control.press:
        node.add_action(Action.CLICK)
    elif control.role is Role.BUTTON:
        node.set_disabled()
    if control.tip:
        node.set_description(control.tip)
    if control.is_chosen is not None and control.role is Role.ROW:
        node.set_selected(control.is_chosen)
    elif control.is_chosen is not None:
        node.set_toggled(accesskit.Toggled.TRUE if control.is_chosen else accesskit.Toggled.FALSE)
    if control.value:
        node.set_numeric_value(float(control.value[0]))
        node.set_min_numeric_value(0)
        node.set_max_numeric_value(float(control.value[1]))
        node.add_action(Action.INCREMENT)
        node.add_action(Action.DECREMENT)
    return node
