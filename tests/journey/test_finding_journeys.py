"""No Journey file that a teacher hands over is left out in silence, or listed twice."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from hanoi.journey.finding_journeys import read_journeys
from hanoi.journey.journey_file import Journey, encode_journey


def file_of(name):
    return encode_journey(Journey(name, name, {"1.1": 3}, []))


def zipped(files):
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_a_zip_is_read_in_a_folder_and_in_a_zip(tmp_path):
    (tmp_path / "Ann.hanoi").write_bytes(file_of("Ann"))
    inner = zipped({"Cai.hanoi": file_of("Cai")})
    (tmp_path / "late.ZIP").write_bytes(zipped({"Bob.hanoi": file_of("Bob"), "Cai.zip": inner}))
    (tmp_path / "photos.zip").write_bytes(zipped({"a.png": b""}))
    (tmp_path / "._late.zip").write_bytes(b"attributes")
    found, errors = read_journeys([tmp_path])
    assert [each.journey.name for each in found] == ["Ann", "Bob", "Cai"]
    assert errors == []


def test_what_cannot_be_read_is_reported(tmp_path, monkeypatch):
    (tmp_path / "a.zip").write_bytes(b"damaged")
    (tmp_path / "b.zip").write_bytes(zipped({"c.zip": zipped({"deep.zip": zipped({})})}))
    (tmp_path / "locked").mkdir()
    iterdir = Path.iterdir

    def refuse_locked(path):
        if path.name == "locked":
            raise PermissionError(13, "Permission denied")
        return iterdir(path)

    monkeypatch.setattr(Path, "iterdir", refuse_locked)
    _, errors = read_journeys([tmp_path])
    for error, name in zip(errors, ["a.zip", "deep.zip", "locked"], strict=True):
        assert name in str(error)


def test_a_file_that_is_named_beside_its_folder_counts_once(tmp_path):
    (tmp_path / "Ann.hanoi").write_bytes(file_of("Ann"))
    found, _ = read_journeys([tmp_path, tmp_path / "Ann.hanoi"])
    assert len(found) == 1
