"""Says what it would cost the player to see the solution, on the Map or on the Code screen."""

from hanoi.language.catalogue import tr
from hanoi.play.game import Assist, Game
from hanoi.ui.shell.screen import Cost


def cost_of_seeing_the_solution(game: Game) -> Cost | None:
    """Return the stars that the game would lose, or None if it has none left to lose."""
    had_at_most_hints = game.assists.issubset({Assist.HINT})
    if game.has_been_won or not had_at_most_hints:
        return None
    # One star of the three is left. If there was a hint, it has cost one of the others already.
    stars_lost = 1 if game.assists else 2
    return Cost(stars_lost, tr("leaves one star, and no rank"))
