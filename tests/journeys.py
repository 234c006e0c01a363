"""Writes Journey files for tests, as plain JSON and without the code that is being tested."""

import json


def journey_file(folder, name, stars=None, id=None):
    """Write the file of a child, whose id is made from the name unless one is given."""
    id = id or name.encode().hex()[:60]
    fields = {"version": 1, "id": id, "name": name, "stars": stars or {}, "days": {}, "work": []}
    folder.mkdir(exist_ok=True)
    path = folder / f"{name[:10]}-{id[:6]}.hanoi"
    path.write_text(json.dumps(fields), encoding="utf-8")
    return path
