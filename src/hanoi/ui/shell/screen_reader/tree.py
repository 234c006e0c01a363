"""Publishes the window's controls to a screen reader, and carries out its requests.

The AccessKit library takes the controls as a tree of numbered nodes. The root is the window, and
each control is a node. One extra node, the "announcer", holds the text that the screen reader
should say now.

Orca, the screen reader of Linux, ignores the announcer unless it has the focus. Orca does say the
name of the focused node when that name changes, so on Linux the text is added to that name too.
"""

import re
import sys
from itertools import accumulate
from typing import Any

import accesskit
from accesskit import Action, Node
from pygame import Event

from hanoi.core.message import printable
from hanoi.language.catalogue import language, tr
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen_reader.narrator import Narrator
from hanoi.ui.shell.window import Window
from hanoi.ui.toolkit.widgets.controls import Control, Role

# These are the ids of the two nodes that are not controls.
ROOT = 0
ANNOUNCER = 1
_FIRST_CONTROL_NODE = 2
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
# This matches a word or any other character. AccessKit stores a word's length in one byte.
_WORD = re.compile(r"\w{1,255}|.", re.DOTALL)
_ADDS_ANNOUNCEMENT_TO_NAME = sys.platform == "linux"
# Orca ignores a new name on nodes with these roles, so the announcer is given the focus instead.
_ROLES_WITH_IGNORED_NAMES = Role.NOTE, Role.TEXT, Role.LIST, Role.ROW

Nodes = list[tuple[int, Any]]  # Each pair is a node id and its AccessKit node.


class AccessibilityTree:
    """Builds the tree of nodes, and keeps each control's node id the same from frame to frame."""

    def __init__(self, navigator: Navigator, window: Window) -> None:
        self._navigator = navigator
        self._window = window
        self._narrator = Narrator(navigator)
        self._node_ids: dict[str, int] = {}
        self._announcement = ""
        # This control had the focus at the last announcement. It is None once the focus has moved.
        self._focus_at_announcement: str | None = None

    def publish(self, points_per_unit: float, *, has_focus: bool) -> None:
        """Send the current controls, and any new announcement, to the screen reader."""
        window = self._window
        adapter = window.adapter
        self._update_announcement()
        # Controls are laid out in units, the window is measured in points, and AccessKit wants
        # pixels. A dense display has more than one pixel per point.
        pixels_per_unit = points_per_unit * window.surface.width / window.size[0]
        update = self._build_tree(pixels_per_unit)
        # On Windows and macOS, a call to the adapter may return events that we have to raise.
        events = [adapter.update_if_active(lambda: update)]
        if sys.platform == "darwin":
            events.append(adapter.update_view_focus_state(has_focus))
        elif sys.platform != "win32":  # On Linux, AccessKit cannot see the window by itself.
            (x, y), (width, height) = window.position, window.size
            bounds = accesskit.Rect(x, y, x + width, y + height)
            adapter.set_root_window_bounds(bounds, bounds)
            adapter.update_window_focus_state(has_focus)
        for queued in filter(None, events):
            queued.raise_events()

    def act(self, request: Event) -> None:
        """Focus, press, adjust or select in the control that the screen reader's request names."""
        controls = self._navigator.controls
        control = next((c for c in controls.all if self._node_id(c.id) == request.target), None)
        if not control:
            return
        if request.action == Action.SET_TEXT_SELECTION:
            _, selection = request.data
            self._select(control, selection)
        elif request.action == Action.FOCUS or control.entry:  # A click focuses a field.
            controls.focus = control.id
            controls.focus_visible = True
        elif request.action == Action.CLICK and control.press:
            control.press()
        elif control.key and request.action in (Action.INCREMENT, Action.DECREMENT):
            control.key("right" if request.action == Action.INCREMENT else "left")

    def _select(self, control: Control, selection: Any) -> None:
        """Set a field's caret and selection.

        The screen reader gives each end as the node of a line and an index within that line. The
        field needs an index within its whole text.
        """
        if not control.entry:
            return
        text, _, _ = control.entry.content
        start_of_node = {}
        start = 0
        for row, line in enumerate(text.split("\n")):
            start_of_node[self._line_node_id(control, row)] = start
            start += len(line) + 1
        anchor, cursor = selection.anchor, selection.focus
        # A line may have been deleted since the screen reader saw it.
        if anchor.node in start_of_node and cursor.node in start_of_node:
            control.entry.select(
                start_of_node[anchor.node] + anchor.character_index,
                start_of_node[cursor.node] + cursor.character_index,
            )

    def _line_node_id(self, control: Control, row: int) -> int:
        return self._node_id(f"{control.id}:line:{row}")

    def _node_id(self, id: str) -> int:
        """Return the node id for a control's id. A new control gets the next unused number."""
        return self._node_ids.setdefault(id, _FIRST_CONTROL_NODE + len(self._node_ids))

    def _update_announcement(self) -> None:
        focus = self._navigator.controls.focus
        if news := self._narrator.news():
            if news == self._announcement:
                news += " "  # A screen reader says the text only if it has changed.
            self._announcement = news
            self._focus_at_announcement = focus
        elif self._focus_at_announcement != focus:
            self._focus_at_announcement = None

    def _build_tree(self, pixels_per_unit: float) -> Any:
        """Return an AccessKit update that contains the whole tree."""
        root = Node(accesskit.Role.WINDOW)
        # The window's real title counts the moves, and Orca would read it out after each one.
        root.set_label(tr("Tower of Hanoi"))
        root.set_language(language())
        control_nodes = self._draw_controls(root, pixels_per_unit)

        announcer = Node(accesskit.Role.STATUS)
        announcer.set_label(self._announcement)
        announcer.set_live(accesskit.Live.POLITE)
        announcer.add_action(Action.FOCUS)
        root.push_child(ANNOUNCER)

        update = accesskit.TreeUpdate(self._focused_node_id())
        update.tree = accesskit.Tree(ROOT)
        update.nodes.extend([(ROOT, root), (ANNOUNCER, announcer), *control_nodes])
        return update

    def _draw_controls(self, root: Any, pixels_per_unit: float) -> Nodes:
        """Add a node for each control below `root`, and return all the new nodes.

        A row belongs to the last list before it. Other controls belong to the last dialog, if any.
        """
        controls = self._navigator.controls
        nodes: Nodes = []
        parent = root
        parent_of_rows = root
        # AccessKit refuses a tree that contains an id twice.
        unique_controls = {control.id: control for control in controls.all}
        for control in unique_controls.values():
            suffix = ""
            has_kept_the_focus = control.id == controls.focus == self._focus_at_announcement
            if _ADDS_ANNOUNCEMENT_TO_NAME and has_kept_the_focus:
                suffix = f". {self._announcement}"
            node = _node_for(control, suffix, pixels_per_unit)
            node_id = self._node_id(control.id)
            if control.role is Role.ROW:
                parent_of_rows.push_child(node_id)
            else:
                parent.push_child(node_id)
            nodes.append((node_id, node))
            nodes += self._add_text_lines(control, node)
            if control.role is Role.DIALOG:
                parent = node
            elif control.role is Role.LIST:
                parent_of_rows = node
        return nodes

    def _focused_node_id(self) -> int:
        """Return the focused control's node, or the announcer if only that would be heard."""
        focused = self._navigator.controls.focused
        if not focused:
            return ANNOUNCER
        has_an_announcement = focused.id == self._focus_at_announcement
        if has_an_announcement and focused.role in _ROLES_WITH_IGNORED_NAMES:
            return ANNOUNCER
        return self._node_id(focused.id)

    def _add_text_lines(self, control: Control, field: Any) -> Nodes:
        """Give a text field its selection and a node for each line. Return the new nodes."""
        if not control.entry:
            return []
        text, anchor, cursor = control.entry.content
        *full_lines, last_line = text.split("\n")
        lines = [line + "\n" for line in full_lines] + [last_line]
        node_ids = [self._line_node_id(control, row) for row in range(len(lines))]
        field.set_children(node_ids)
        field.add_action(Action.SET_TEXT_SELECTION)
        line_starts = list(accumulate(map(len, lines), initial=0))

        def text_position(index: int) -> Any:
            row = text.count("\n", 0, index)
            return accesskit.TextPosition(node_ids[row], index - line_starts[row])

        field.set_text_selection(
            accesskit.TextSelection(text_position(anchor), text_position(cursor))
        )
        return list(zip(node_ids, map(_node_for_line, lines), strict=True))


def _node_for_line(line: str) -> Any:
    """Return a node for a line of text, which can be read by letter and by word."""
    node = Node(accesskit.Role.TEXT_RUN)
    node.set_value(line.encode(errors="replace").decode())
    node.set_character_lengths([len(letter.encode(errors="replace")) for letter in line])
    node.set_word_lengths([len(word) for word in _WORD.findall(line)])
    return node


def _node_for(control: Control, name_suffix: str, pixels_per_unit: float) -> Any:
    """Return a node with the control's name, bounds, state and actions."""
    node = Node(_ROLES[control.role])
    rect = control.rect
    name = control.label + name_suffix
    printable_name = printable(name, len(name))
    if control.role in (Role.NOTE, Role.TEXT):  # AccessKit keeps plain text in a node's value.
        node.set_value(printable_name)
    else:
        node.set_label(printable_name)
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
        value, maximum = control.value
        node.set_numeric_value(float(value))
        node.set_min_numeric_value(0)
        node.set_max_numeric_value(float(maximum))
        node.add_action(Action.INCREMENT)
        node.add_action(Action.DECREMENT)
    return node
