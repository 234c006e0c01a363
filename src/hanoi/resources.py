"""Finds the `assets` folder, and reads the JSON files in it."""

import json
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent
# A wheel carries the folder inside the package; an editable install leaves it in the checkout.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parents[1] / "assets"


@cache
def load(name: str) -> Any:
    """Return the contents of a JSON file. The name "themes/dark" means assets/themes/dark.json."""
    return json.loads((ASSETS / f"{name}.json").read_bytes())


@cache
def names_in(folder: str) -> list[str]:
    """Return the sorted names of the JSON files in a folder of `assets`, without ".json"."""
    return sorted(path.stem for path in (ASSETS / folder).glob("*.json"))
