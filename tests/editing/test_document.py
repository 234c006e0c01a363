"""A document restores its draft either wholly or not at all."""

from types import SimpleNamespace

import pytest

from hanoi.editing.document import Document


@pytest.mark.parametrize("damaged", [{"code": "newer"}, {"base": ""}])
def test_a_damaged_draft_leaves_the_files_text_in_the_editor(tmp_path, damaged):
    path = tmp_path / "hanoi.py"
    path.write_text("saved")
    draft = SimpleNamespace(versions=[{"code": "older", "base": ""}, damaged])
    document = Document(SimpleNamespace(path=path, encoding="utf-8"), lambda _: draft)
    assert document.text.value == "saved"
    assert not document.has_edits
