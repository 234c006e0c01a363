"""This module lets the checker recognise a Russian peg name, whatever its ending.

"С левого" (from the left) and "на левый" (to the left) name the same peg. The checker's word lists
have only "левый", so other forms are first looked up here: DICTIONARY_FORMS["левого"] is "левый".
"""

from hanoi.checking.text.languages import RUSSIAN

_ADJECTIVE_ENDINGS = "ый ий ой ей ая яя ую юю ого его ому ему ьего ьей ью ья"
_NOUN_FORMS = {"источника": "источник", "цели": "цель"}


def _adjective_forms() -> dict[str, str]:
    """Map each form of the peg names that are adjectives to the form in the word lists."""
    endings = _ADJECTIVE_ENDINGS.split()
    forms: dict[str, str] = {}
    peg_names = " ".join([*RUSSIAN.roles, *RUSSIAN.peg_names_by_place]).split()
    for name in peg_names:
        stem = name[:-2]  # An adjective's dictionary form has an ending of two letters.
        if name[-2:] in endings:
            forms |= {stem + ending: name for ending in endings}
    return forms


DICTIONARY_FORMS = _adjective_forms() | _NOUN_FORMS
