"""Brings each catalogue up to date with the source's texts, and compiles it.

python scripts/catalogues.py [CODE ...]
"""

import json
import sys
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from hanoi import __version__
from hanoi.language.catalogue import LANGUAGES

ROOT = Path(__file__).parents[1]
KEYWORDS = {"tr": None, "Message": None, "Plural": (1, 2), "InContext": (1, (2, "c"))}
# What argparse says in its own words.
ARGPARSE = [
    "usage: ",
    "options",
    "positional arguments",
    "show this help message and exit",
    "argument %(argument_name)s: %(message)s",
    "unrecognized arguments: %s",
    "expected one argument",
    "ignored explicit argument %r",
    "invalid choice: %(value)r (choose from %(choices)s)",
    "the following arguments are required: %s",
]


def source_texts():
    template = Catalog(project="hanoi")
    for file, _, text, _, context in extract.extract_from_dir(ROOT / "src", keywords=KEYWORDS):
        template.add(text, locations=[(Path(file).as_posix(), None)], context=context)
    for path in sorted(ROOT.glob("assets/themes/*.json")):
        template.add(json.loads(path.read_bytes())["name"], locations=[("themes", None)])
    for text in ARGPARSE:
        template.add(text, locations=[("argparse", None)])
    return template


def path_of(code):
    return ROOT / "assets" / "lang" / f"{code}.po"


def read(code):
    if not path_of(code).exists():
        heading = "# The Tower of Hanoi. Model-translated."
        return Catalog(locale=code, project="hanoi", header_comment=heading, fuzzy=False)
    with path_of(code).open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write(code, catalogue):
    with path_of(code).open("wb") as file:
        pofile.write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    with path_of(code).with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, catalogue)


def main():
    template = source_texts()
    for code in sys.argv[1:] or list(LANGUAGES)[1:]:
        catalogue = read(code)
        catalogue.version, catalogue.msgid_bugs_address = __version__, ""
        catalogue.last_translator, catalogue.language_team = "Model-translated", LANGUAGES[code]
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(code, catalogue)
        print(code, "lacks", sum(not any(forms_of(text)) for text in catalogue if text.id), "texts")


def forms_of(text):
    return text.string if text.pluralizable else [text.string]


if __name__ == "__main__":
    main()
