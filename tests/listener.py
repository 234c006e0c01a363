"""A screen reader's ears and hands, for the system's own Python, which has pyatspi.

It plays a game through AT-SPI alone, and prints what it read and heard as JSON.
"""

import json
import time

import pyatspi
from gi.repository import GLib

heard = []


def until(condition):
    deadline, context = time.monotonic() + 30, GLib.MainContext.default()
    while time.monotonic() < deadline:
        while context.iteration(False):
            pass
        if result := condition():
            return result
        time.sleep(0.02)
    raise TimeoutError(heard)


def nodes_in(node):
    for child in filter(None, node):
        yield child
        yield from nodes_in(child)


def find(beginning):
    def look():
        try:
            nodes = nodes_in(pyatspi.Registry.getDesktop(0))
            controls = (node for node in nodes if node.getRoleName() not in ("label", "status bar"))
            return [node for node in controls if node.name.startswith(beginning)]
        except GLib.Error:  # A node went while it was being read.
            return None

    return until(look)[0]


def press(beginning, *, and_hear):
    del heard[:]
    find(beginning).queryAction().doAction(0)
    return until(lambda: [words for words in heard if and_hear in words])[0].strip()


def note(event):
    heard.append(event.any_data)


def main():
    pyatspi.Registry.registerEventListener(note, "object:announcement")
    peg, said = find("Peg A"), {}
    said["peg"] = [peg.name, peg.getRoleName()]
    press("Peg B", and_hear="")
    for source, target in "AB", "AC", "BC":
        said["lift"] = press(f"Peg {source}", and_hear="in hand")
        said["move"] = press(f"Peg {target}", and_hear=f"from {source} to {target}")
        if target == "B":
            press("Peg A", and_hear="in hand")
            said["refusal"] = press("Peg B", and_hear="")
    said["win"] = until(lambda: [words for words in heard if "star" in words])[0]
    find("Close").queryAction().doAction(0)
    find("Peg A")  # The card has a "Journey" button of its own, so wait until it has gone.
    press("Journey", and_hear="Level 1.1")
    press("Level 5.4", and_hear="hidden")
    press("Peg A", and_hear="in hand")
    press("Peg C", and_hear="from A to C")
    said["hidden"] = find("Peg A").name
    said["hint"] = press("Hint", and_hear="Disk 3")
    press("Journey", and_hear="Level")
    press("Level 7.1", and_hear="Move the big disk from _ to _")
    said["tile"] = press("source", and_hear="to: empty")
    press("Journey", and_hear="Level")
    press("Level 8.1", and_hear="Now you type")
    code = find("Your code").queryText()
    said["code"] = [code.getText(0, -1), code.caretOffset]
    code.setCaretOffset(4)
    said["caret"] = until(lambda: code.caretOffset == 4)
    code.addSelection(5, 8)
    said["selection"] = until(lambda: code.getNSelections() and list(code.getSelection(0)))
    said["run"] = press("Run", and_hear="still on A")
    print(json.dumps(said))


main()
