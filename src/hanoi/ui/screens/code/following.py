"""Decides whether the textbook's function follows the player's game on the Code screen.

While it follows, the line that makes the next move is highlighted, and the player can step through
the code as in a debugger. That reveals the solution, so a win then earns only one star. We never
spoil a game that has begun without asking, so the mode is the first of these that applies:

    UNSUPPORTED_PUZZLE   The function cannot solve this puzzle.
    SOLUTION_HIDDEN      The player has made a move, and can still earn stars.
    OFF_THE_PATH         The function never reaches the position on the board.
    FOLLOWING
"""

from enum import Enum, auto

from hanoi.play.game import Assist
from hanoi.play.play_session import PlaySession
from hanoi.stepping import textbook
from hanoi.stepping.sources import SOURCES
from hanoi.stepping.stepper import Stepper
from hanoi.ui.screens.parts.solution_cost import cost_of_seeing_the_solution


class Mode(Enum):
    UNSUPPORTED_PUZZLE = auto()
    SOLUTION_HIDDEN = auto()
    OFF_THE_PATH = auto()
    FOLLOWING = auto()


class Following:
    def __init__(self, session: PlaySession) -> None:
        self._session = session
        self._stepper: Stepper | None = None  # This knows which line of the function runs next.
        self._game_id = ""  # The stepper was made for this game.

    @property
    def mode(self) -> Mode:
        stepper = self._stepper_for_this_game()
        if stepper is None:
            return Mode.UNSUPPORTED_PUZZLE
        if self.would_spoil_the_game:
            return Mode.SOLUTION_HIDDEN
        if stepper.program_state is None:
            return Mode.OFF_THE_PATH
        return Mode.FOLLOWING

    @property
    def can_earn_stars(self) -> bool:
        """Whether the game has never been won, and has had no help other than hints."""
        return cost_of_seeing_the_solution(self._session.game) is not None

    @property
    def would_spoil_the_game(self) -> bool:
        has_begun = self._session.game.unfinished
        return has_begun and self.can_earn_stars

    def stepper_to_show(self) -> Stepper | None:
        return None if self.would_spoil_the_game else self._stepper_for_this_game()

    def reveal_solution(self) -> None:
        """Record that the player has been shown the solution, so there is nothing left to spoil."""
        self._session.game.assists.add(Assist.PANEL)

    def rewind_to_shortest_path(self) -> None:
        self._session.seek(self._session.timeline.moves_before_first_waste())

    def set_language(self, language: str) -> None:
        """Show the function in another programming language, at the same step."""
        self._session.settings.code_language = language
        run = textbook.run_for(self._session.puzzle, SOURCES[language])
        if self._stepper and run:
            self._stepper.show(run)

    def _stepper_for_this_game(self) -> Stepper | None:
        """Return the stepper, which is made once for each game. An unsupported puzzle has none."""
        session = self._session
        if session.game.id != self._game_id:
            run = textbook.run_for(session.puzzle, SOURCES[session.settings.code_language])
            self._stepper = Stepper(session, run, session.add_solution_ahead) if run else None
            self._game_id = session.game.id
        return self._stepper
