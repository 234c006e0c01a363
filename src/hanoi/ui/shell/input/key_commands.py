"""Carries out a key that types no text, such as Enter, Tab, Esc or Ctrl+Z.

`Keyboard` passes the key as a chord, which is a string such as "ctrl+z". What it does depends on
what is open. For example, "left" moves a slider that has the focus. Failing that, it moves the
focus in an open dialog. With no dialog either, it is the shortcut for Undo.
"""

from hanoi.ui.shell.actions import ACTION_OF_KEY, ACTIONS, Action
from hanoi.ui.shell.navigator import Navigator

FOCUS_STEPS = {"tab": 1, "shift+tab": -1}  # 1 focuses the next control, and -1 the previous one.
FOCUS_STEPS_IN_DIALOGS = FOCUS_STEPS | {"down": 1, "up": -1, "right": 1, "left": -1}


def may_reach_a_control(navigator: Navigator, chord: str) -> bool:
    """Return whether the key may operate or focus a control, rather than only be a shortcut."""
    return bool(navigator.controls.focused_id or navigator.dialog) or chord in FOCUS_STEPS


def offer_to_focus_then_shortcuts(navigator: Navigator, chord: str) -> None:
    """Operate the focused control, or else move the focus, or else use the key as a shortcut."""
    focused = navigator.controls.focused
    if focused and focused.on_key and focused.on_key(chord):
        return  # The control has a handler for keys, and that has used this one.
    focus_steps = FOCUS_STEPS_IN_DIALOGS if navigator.dialog else FOCUS_STEPS
    if chord == "enter" and focused and focused.press:
        focused.press()
    elif chord in focus_steps:
        navigator.controls.move_focus(focus_steps[chord])
    else:
        use_shortcut(navigator, chord)


def use_shortcut(navigator: Navigator, chord: str) -> None:
    """Offer the key to the screen, and then run the action that has this key, if there is one."""
    if chord == "esc":
        _escape(navigator)
        return
    if not navigator.dialog and navigator.screen.use_key(chord):
        return
    action_id = navigator.screen.extra_shortcuts.get(chord) or ACTION_OF_KEY.get(chord)
    if action_id:
        _run_action(navigator, ACTIONS[action_id])


def _run_action(navigator: Navigator, action: Action) -> None:
    """Run the action, unless a dialog blocks it. The key that opened a dialog closes it."""
    dialog = navigator.dialog
    command = action.command_for(navigator)  # This is None if the action is disabled.
    if command and action.works_in_dialogs:
        command()
    elif dialog and dialog.action_id == action.id:
        navigator.close_dialog()
    elif command and (dialog is None or dialog.passes_shortcuts):
        navigator.close_dialog()  # This does nothing if there is no dialog.
        command()


def _escape(navigator: Navigator) -> None:
    """Close or cancel one thing, beginning with whatever is in front."""
    session = navigator.screen.session
    if navigator.dialog:
        navigator.close_dialog()
    elif session.held_peg:  # The player has lifted a disk from this peg.
        session.put_back()
    elif session.hint:
        session.interrupt()  # This takes the hint away.
    elif navigator.banner.message:
        navigator.banner.dismiss()
    elif navigator.controls.focused_entry:  # The user is typing in a field or an editor.
        navigator.controls.clear_focus()
    elif navigator.screen.escape():
        return  # The screen had something of its own to close, and has closed it.
    elif navigator.controls.focused:
        navigator.controls.clear_focus()
    else:
        navigator.window_status.is_fullscreen = False
