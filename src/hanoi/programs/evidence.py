"""The places where a run's moves may be: its lists, what it returned, and what it printed."""

from collections.abc import Iterator

from hanoi.programs.printed import printed_by
from hanoi.programs.recording import NO_CALL, Call, Place, Recording, Said, Transfer
from hanoi.programs.returned import Returned


class Evidence:
    """A recording, with its calls of the recursive function as a tree."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.calls = recording.calls
        self.inner_calls: dict[int, list[int]] = {}  # Those that each makes, directly or not.
        for index, call in enumerate(self.calls):
            if call.count is not None:
                self.inner_calls[index] = []
                caller = self.place_in_solver(Place(call.first_step, call.caller, call.caller_line))
                if caller:
                    self.inner_calls[caller.call].append(index)

    @property
    def outermost(self) -> Call | None:
        return self.calls[self.recording.outermost] if self.recording.outline else None

    @property
    def last_place(self) -> Place:
        recording = self.recording
        if not recording.step_lines:
            return Place(0, NO_CALL, 0)
        last = len(recording.step_lines) - 1
        return Place(last, recording.step_calls[last], recording.step_lines[last])

    def place_in_solver(self, place: Place) -> Place | None:
        """The same moment in the recursive function, which may be waiting for a helper."""
        step, index, line = place
        while index != NO_CALL and self.calls[index].count is None:
            index, line = self.calls[index].caller, self.calls[index].caller_line
        return None if index == NO_CALL else Place(step, index, line)

    def transfers(self) -> list[Transfer]:
        """The moves between lists, each with a target."""
        transfers = self.recording.transfers if self.recording.start_list else []
        return [t if t.target else t._replace(target=self._likely_target(t)) for t in transfers]

    def accounts(self) -> Iterator[list[Said]]:
        """Each run of texts that may be the moves, the most trustworthy first."""
        recording, printed = self.recording, list(printed_by(self.recording))
        by_solver = [
            said for said in printed if said.text.strip() and self.place_in_solver(said.place)
        ]
        returned = []
        if recording.outline:
            returned = list(Returned(recording, recording.outline, self.inner_calls).moves())
        result = [Said(text, self.last_place) for text in recording.result]
        accounts = [*recording.appended.values(), returned, by_solver, result, printed]
        return (account for account in accounts if any(said.text.strip() for said in account))

    @property
    def may_hold_moves(self) -> bool:
        """False if the function printed and gave nothing, whatever was printed around it."""
        recording, outermost = self.recording, self.outermost
        has_printed = any(self.place_in_solver(place) for _, place in recording.writes)
        return not outermost or has_printed or bool(outermost.results or recording.appended)

    @property
    def ran_a_move_line(self) -> bool:
        outline = self.recording.outline
        return outline is not None and not outline.move_lines.isdisjoint(self.recording.step_lines)

    def _likely_target(self, transfer: Transfer) -> str:
        place = self.place_in_solver(transfer.place)
        pegs = self.calls[place.call].pegs if place else ()
        return next((peg for peg in reversed(pegs) if peg != transfer.source), transfer.source)
