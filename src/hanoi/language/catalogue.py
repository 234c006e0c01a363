"""The present language. English is the source text; assets/lang/ translates it."""

from hanoi import resources
from hanoi.core.message import Message

_catalogue: dict[str, str] = {}
_language = "en"


def languages() -> list[str]:
    """The codes of the languages that have a catalogue."""
    return resources.names_in("lang")


def language_name(code: str) -> str:
    """What a language calls itself."""
    return str(resources.load(f"lang/{code}")["name"])


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _catalogue, _language
    _catalogue, _language = resources.load(f"lang/{code}")["texts"], code


def lookup(template: str) -> str:
    """The translation of an English template, with its fields still open."""
    return _catalogue.get(template, template)


def say(message: Message) -> str:
    """A message in the present language."""
    return message.render(lookup)


def tr(template: str, **values: object) -> str:
    """Translate an English template, and fill in its fields."""
    return say(Message(template, **values))


def next_language() -> str:
    """The code that follows the present one, going round."""
    codes = languages()
    return codes[(codes.index(_language) + 1) % len(codes)]
