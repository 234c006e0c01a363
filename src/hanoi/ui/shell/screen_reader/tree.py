"""Publishes the window's controls to a screen reader, and carries out its requests.

`App` calls `publish` after it has drawn a frame, and `act` when the screen reader asks for
something, such as a press of a button. The AccessKit library takes the controls as a tree of
numbered nodes:

    window
        button "Undo"
        dialog "Go to a move"
            text field
                line "12"
        announcer "Disk 1 from A to C."

The announcer is an invisible node, whose text is read out whenever it changes.
"""

import sys
from itertools import accumulate
from typing import Any

import accesskit
from accesskit import Action, Node
from pygame import Event

from hanoi.language.catalogue import language, tr
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen_reader.announcer import Announcer
from hanoi.ui.shell.screen_reader.nodes import node_for_control, node_for_line
from hanoi.ui.shell.window import Window
from hanoi.ui.toolkit.widgets.controls import Control, Role

# These are the ids of the two nodes that are not controls.
ROOT = 0
ANNOUNCER = 1
_FIRST_CONTROL_NODE = 2

Nodes = list[tuple[int, Any]]  # Each pair is a node id and its AccessKit node.


class AccessibilityTree:
    """Builds the tree of nodes, and keeps each control's node id the same from frame to frame."""

    def __init__(self, navigator: Navigator, window: Window) -> None:
        self._navigator = navigator
        self._window = window
        self._announcer = Announcer(navigator)
        self._node_ids: dict[str, int] = {}

    def publish(self, points_per_unit: float) -> None:
        """Send the current controls, and any new announcement, to the screen reader."""
        window = self._window
        adapter = window.adapter
        has_focus = self._navigator.window_status.has_focus
        self._announcer.update()
        # Controls are laid out in units, the window is measured in points, and AccessKit wants
        # pixels. A dense display has more than one pixel per point.
        pixels_per_unit = points_per_unit * window.surface.width / window.size[0]
        update = self._build_tree(pixels_per_unit)
        # On Windows and macOS, a call to the adapter may return events that we have to send.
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
        targeted = (c for c in controls.all if self._node_id(c.id) == request.target)
        control = next(targeted, None)
        if not control:
            return
        is_a_text_field = bool(control.entry)
        if request.action == Action.SET_TEXT_SELECTION:
            _, selection = request.data
            self._select(control, selection)
        elif request.action == Action.FOCUS or is_a_text_field:  # A click focuses a field.
            controls.focused_id = control.id
            controls.focus_visible = True
        elif request.action == Action.CLICK and control.press:
            control.press()
        elif control.on_key and request.action in (Action.INCREMENT, Action.DECREMENT):
            control.on_key("right" if request.action == Action.INCREMENT else "left")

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

    def _build_tree(self, pixels_per_unit: float) -> Any:
        """Return an AccessKit update that contains the whole tree."""
        root = Node(accesskit.Role.WINDOW)
        # The window's real title counts the moves, and Orca would read it out after each one.
        root.set_label(tr("Tower of Hanoi"))
        root.set_language(language())
        control_nodes = self._add_controls(root, pixels_per_unit)
        root.push_child(ANNOUNCER)

        update = accesskit.TreeUpdate(self._focused_node_id())
        update.tree = accesskit.Tree(ROOT)
        update.nodes.extend([(ROOT, root), (ANNOUNCER, self._announcer.node()), *control_nodes])
        return update

    def _add_controls(self, root: Any, pixels_per_unit: float) -> Nodes:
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
            node = node_for_control(control, self._announcer.name_for(control), pixels_per_unit)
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
        """Return the focused control's node, or the announcer's if that has to have the focus."""
        focused = self._navigator.controls.focused
        if not focused or self._announcer.takes_focus_from(focused):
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
        return list(zip(node_ids, map(node_for_line, lines), strict=True))
