"""Which of the values that a program has for its pegs is A, which is B, and which is C."""

from hanoi.checking.pegs import choose_naming
from hanoi.programs.evidence import Evidence
from hanoi.programs.recording import pegs_towards


def letters_of_pegs(evidence: Evidence, goal: str) -> dict[str, str]:
    """By the values' own order, such as 1 2 3, or else by their roles. Empty if unclear."""
    values = _values_by_role(evidence)
    if len(values) not in (2, 3):
        return {}
    naming = choose_naming({value.lower() for value in values}, "ABC", values[0].lower())
    in_own_order = {value: naming.peg_of.get(value.lower(), "") for value in values}
    start_list = evidence.recording.start_list
    starts_on_a = not start_list or in_own_order[start_list] == "A"
    if all(in_own_order.values()) and naming.is_ordered and starts_on_a:
        return in_own_order
    letters = pegs_towards(goal) if len(values) == 3 else f"A{goal}"
    return dict(zip(values, letters, strict=True))


def _values_by_role(evidence: Evidence) -> list[str]:
    """The source first and the target last, as far as the outermost call or the lists tell."""
    recording, outermost = evidence.recording, evidence.outermost
    given = outermost.pegs if outermost else ()
    if recording.start_list and recording.start_list not in given:
        # The calls know the lists by other names. The last move ends on the target.
        met = [name for move in recording.transfers for name in (move.source, move.target)]
        given = (recording.start_list, *met[-1:])
    else:
        met = [peg for call in evidence.calls for peg in call.pegs]
    first, last = recording.start_list or "".join(given[:1]), given[-1:]
    between = [value for value in (*given, *met) if value not in last]
    return [value for value in dict.fromkeys([first, *between, *last]) if value]
