"""Internal: finds and reads the files under assets/."""

import json
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent
# A wheel carries the folder inside the package; an editable install leaves it in the checkout.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parents[1] / "assets"


@cache
def load(name: str) -> Any:
    """The contents of a JSON file, named as in "themes/dark"."""
    return json.loads((ASSETS / f"{name}.json").read_bytes())


@cache
def names_in(folder: str) -> list[str]:
    """The JSON files of a folder, without their endings."""
    return sorted(path.stem for path in (ASSETS / folder).glob("*.json"))
