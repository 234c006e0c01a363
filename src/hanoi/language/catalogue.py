"""The present language. English is the source text; gettext catalogues translate it."""

import gettext
from datetime import date
from decimal import localcontext
from functools import cache, lru_cache

from hanoi import resources
from hanoi.core.message import Message, Plural

# Each under its own name. A catalogue is assets/lang/CODE.po, which the build compiles.
LANGUAGES = {
    "en": "English",
    "zh": "中文",
    "es": "Español",
    "pt": "Português",
    "fr": "Français",
    "de": "Deutsch",
    "ru": "Русский",
    "vi": "Tiếng Việt",
}
_SMALLEST_GROUPED = 1000
_MOST_DIGITS = 1000  # Babel counts in decimals, which by default keep only 28.

_translations = gettext.NullTranslations()
_language = "en"


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _translations, _language
    _translations, _language = _catalogue_of(code), code


@cache
def _catalogue_of(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    with (resources.ASSETS / "lang" / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def lookup(template: str) -> str:
    """The translation of an English template, with its fields still open."""
    return _translations.gettext(template) if template else ""


def say(message: Message) -> str:
    """A message in the present language."""
    return message.render(_template_of, written)


def tr(template: str, **values: object) -> str:
    """Translate an English template, and fill in its fields."""
    return say(Message(template, **values))


def written(value: float | date) -> str:
    """Return a number or a date as the present language writes it."""
    if isinstance(value, int) and abs(value) < _SMALLEST_GROUPED:
        return str(value)  # So the first frame need not wait for Babel.
    return _written_in(_language, value)


@lru_cache(maxsize=256, typed=True)  # Each frame asks for the same few.
def _written_in(code: str, value: float | date) -> str:
    from babel import dates, numbers

    if isinstance(value, date):
        return dates.format_date(value, locale=code)
    with localcontext(prec=_MOST_DIGITS):
        return numbers.format_decimal(value, locale=code)


def _template_of(message: Message) -> str:
    if isinstance(message, Plural):
        return _translations.ngettext(message.template, message.plural, message.count)
    if message.context:
        return _translations.pgettext(message.context, message.template)
    return lookup(message.template)
