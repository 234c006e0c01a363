"""The places where a run's moves may be: its lists, what it returned, and what it printed."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate

from hanoi.programs.recording import NO_CALL, Call, Place, Recording, Said, Transfer


class Evidence:
    """A recording, with its calls of the recursive function as a tree."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.calls = recording.calls
        self.inner_calls: dict[int, list[int]] = {}  # Those that each makes, directly or not.
        for index, call in enumerate(self.calls):
            if call.count is not None:
                self.inner_calls[index] = []
                caller = self.in_solver(Place(call.first_step, call.caller, call.caller_line))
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

    def in_solver(self, place: Place) -> Place | None:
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
        printed = self.printed()
        in_solver = [said for said in printed if said.text.strip() and self.in_solver(said.place)]
        result = [Said(text, self.last_place) for text in self.recording.result]
        logs = self.recording.appended.values()
        accounts = [*logs, self._returned(), in_solver, result, printed]
        return (account for account in accounts if any(said.text.strip() for said in account))

    def printed(self) -> list[Said]:
        """Each line, at the step that finished its text."""
        writes, output = self.recording.writes, self.recording.output
        if not writes:
            return []
        offsets = [offset for offset, _ in writes]
        lines = output[offsets[0] :].split(b"\n")
        begins = accumulate((len(line) + 1 for line in lines), initial=offsets[0])
        said = []
        for begin, line in zip(begins, lines, strict=False):
            first = bisect_right(offsets, begin) - 1
            last = max(first, bisect_left(offsets, begin + len(line)) - 1)
            # Several calls may share a line, as with `end=" "`. Each has its own piece of it.
            cuts = [
                i for i in range(first + 1, last + 1) if writes[i][1].call != writes[i - 1][1].call
            ]
            for start, end in zip([first, *cuts], [*cuts, last + 1], strict=True):
                stop = offsets[end] if end <= last else begin + len(line)
                piece = output[max(begin, offsets[start]) : stop]
                said.append(Said(piece.decode(errors="replace"), writes[end - 1][1]))
        return said

    def _likely_target(self, transfer: Transfer) -> str:
        place = self.in_solver(transfer.place)
        pegs = self.calls[place.call].pegs if place else ()
        return next((peg for peg in reversed(pegs) if peg != transfer.source), transfer.source)

    def _returned(self) -> list[Said]:
        """The outermost call's results, each at a step of the call that contributed it."""
        if not self.outermost:
            return []
        owners = self._owners(self.recording.outermost)
        move_steps = self._move_steps()
        said: list[Said] = []
        for index, (text, owner) in enumerate(zip(self.outermost.results, owners, strict=True)):
            earliest = said[-1].place.step if said else 0
            latest = self._last_step_before(owner, owners[index + 1 : index + 2])
            steps = (step for step in move_steps.get(owner, ()) if earliest <= step <= latest)
            step = next(steps, max(earliest, latest))
            said.append(Said(text, Place(step, owner, self._move_line(owner, step, move_steps))))
        return said

    def _owners(self, index: int) -> list[int]:
        """For each of a call's results, the call that contributed it."""
        results = self.calls[index].results
        owners = [index] * len(results)
        for inner in self.inner_calls[index]:
            part = self.calls[inner].results
            for begin in range(len(results) - len(part) + 1 if part else 0):
                place = slice(begin, begin + len(part))
                if owners[begin] == index and results[begin] == part[0] and results[place] == part:
                    owners[place] = self._owners(inner)
                    break
        return owners

    def _move_steps(self) -> dict[int, list[int]]:
        """For each call, its steps on the lines that use the pegs."""
        recording, steps = self.recording, dict[int, list[int]]()
        move_lines = recording.outline.move_lines if recording.outline else ()
        for step, (line, call) in enumerate(
            zip(recording.step_lines, recording.step_calls, strict=False)
        ):
            if line in move_lines:
                steps.setdefault(call, []).append(step)
        return steps

    def _last_step_before(self, owner: int, next_owner: list[int]) -> int:
        """The last step at which `owner` can have added its move: before its next inner call."""
        for inner in self.inner_calls[owner]:
            first, end = self.calls[inner].first_step, self.calls[inner].end_step
            if next_owner and end and first <= self.calls[next_owner[0]].first_step < end:
                return first - 1
        return (self.calls[owner].end_step or self.last_place.step + 1) - 1

    def _move_line(self, owner: int, step: int, move_steps: dict[int, list[int]]) -> int:
        steps = move_steps.get(owner)
        if not steps:
            return self.recording.outline.line if self.recording.outline else 0
        return self.recording.step_lines[step if step in steps else steps[-1]]
