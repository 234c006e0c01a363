"""Internal: the present language. English is the source text; assets/lang/ translates it."""

import os
from collections.abc import Iterable
from itertools import chain

from hanoi import resources
from hanoi.core.message import Message

_catalogue: dict[str, str] = {}
_language = "en"


def languages() -> list[str]:
    return resources.names_in("lang")


def language_name(code: str) -> str:
    return str(resources.load(f"lang/{code}")["name"])


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _catalogue, _language
    _catalogue, _language = resources.load(f"lang/{code}")["texts"], code


def system_language(preferred: Iterable[str] = ()) -> str:
    """The first language that the environment, or else `preferred`, asks for and that we have."""
    variables = ("LC_ALL", "LC_MESSAGES", "LANG")
    posix = next((os.environ[name] for name in variables if os.environ.get(name)), "")
    wanted = chain(os.environ.get("LANGUAGE", "").split(":"), [posix], preferred)
    if os.name == "nt":
        import ctypes
        import locale

        user_language = ctypes.windll.kernel32.GetUserDefaultUILanguage()  # type: ignore[attr-defined]
        wanted = chain(wanted, [locale.windows_locale.get(user_language, "")])
    codes = (name.replace("-", "_").split(".")[0].split("_")[0].lower() for name in wanted)
    return next((code for code in codes if code in languages()), "en")


def lookup(template: str) -> str:
    return _catalogue.get(template, template)


def say(message: Message) -> str:
    return message.render(lookup)


def tr(template: str, **values: object) -> str:
    return say(Message(template, **values))
