"""Says what it would cost the player to see the solution, on the Map or on the Code screen."""

from hanoi.language.catalogue import tr
from hanoi.play.game import Assist, Game
from hanoi.ui.shell.screen import Cost


def cost_of_seeing_the_solution(game: Game) -> Cost | None:
    """Return the stars that the game would lose, or None if it has none left to lose."""
    had_more_help_than_hints = any(assist != Assist.HINT for assist in game.assists)
    if game.has_been_won or had_more_help_than_hints:
        return None
    # Seeing the solution leaves one star. Until then a game can win three, or two after a hint.
    stars_lost = 1 if Assist.HINT in game.assists else 2
    return Cost(stars_lost, tr("leaves one star, and no rank"))
