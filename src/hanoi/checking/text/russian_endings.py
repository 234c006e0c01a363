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
    forms = {}
    peg_names = " ".join([*RUSSIAN.roles, *RUSSIAN.positions]).split()
    for name in peg_names:
        stem, listed_ending = name[:-2], name[-2:]  # The listed endings all have two letters.
        is_an_adjective = listed_ending in endings
        if is_an_adjective:
            for ending in endings:
                forms[stem + ending] = name
    return forms


DICTIONARY_FORMS = _adjective_forms() | _NOUN_FORMS
