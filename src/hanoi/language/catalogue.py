"""Keeps the current language, and translates messages into it.

The source code has the English texts, and a gettext catalogue for each language translates them.
"""

import gettext
from datetime import date
from functools import cache, lru_cache

from hanoi import resources
from hanoi.core.message import Message, Plural

# This maps each language's code to its name in that language. Its catalogue is assets/lang/CODE.po,
# which the build compiles.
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
_SMALLEST_GROUPED = 1000  # A smaller whole number has no separators in any language.

_translations = gettext.NullTranslations()
_language = "en"


def language() -> str:
    """Return the code of the current language, such as "en"."""
    return _language


def set_language(code: str) -> None:
    global _translations, _language
    _translations = _catalogue_of(code)
    _language = code


@cache
def _catalogue_of(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    with (resources.ASSETS / "lang" / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def lookup(template: str) -> str:
    """Return the translation of an English template, without filling in its fields."""
    if not template:
        return ""  # For an empty text, gettext would return the header of the catalogue.
    return _translations.gettext(template)


def translate(message: Message) -> str:
    """Return the text of a message in the current language."""
    return message.render(_template_of, localised)


def tr(template: str, **values: object) -> str:
    """Translate an English template, and fill in its fields."""
    return translate(Message(template, **values))


def localised(value: float | date) -> str:
    """Return a number or a date, formatted for the current language."""
    if not isinstance(value, int):
        return _written_in(_language, value)
    if abs(value) < _SMALLEST_GROUPED:
        return str(value)  # This saves the first frame from waiting for Babel to be imported.
    # Every language here groups digits in threes. Babel would be too slow for a list of moves.
    return f"{value:,}".replace(",", _group_symbol(_language))


@cache
def _group_symbol(code: str) -> str:
    from babel import numbers

    return numbers.get_group_symbol(code)


@lru_cache(maxsize=256)  # Each frame formats the same few values.
def _written_in(code: str, value: float | date) -> str:
    from babel import dates, numbers

    if isinstance(value, date):
        return dates.format_date(value, locale=code)
    return numbers.format_decimal(value, locale=code)


def _template_of(message: Message) -> str:
    if isinstance(message, Plural):
        return _translations.ngettext(message.template, message.plural, message.count)
    if message.context:
        return _translations.pgettext(message.context, message.template)
    return lookup(message.template)
