"""Changes the language of the window, and remembers the choice in the settings.

The L key switches between English and the other language that was used last.
"""

from hanoi.language import catalogue
from hanoi.play.settings import Settings

ENGLISH = "en"


def set_language(settings: Settings, code: str) -> None:
    """Show the window in the language with this code, such as "de"."""
    if code != ENGLISH:
        settings.second_language = code
    elif catalogue.language() != ENGLISH:  # Remember the language being left for the L key.
        settings.second_language = catalogue.language()
    settings.language = code
    catalogue.set_language(code)


def other_language(settings: Settings) -> str:
    """Return the code of the language that the L key would switch to."""
    return settings.second_language if catalogue.language() == ENGLISH else ENGLISH
