"""A file that cannot be saved is refused before the work that is meant for it is done."""

from unittest.mock import patch

import pytest

from hanoi.core.errors import HanoiError
from hanoi.editing.safe_files import check_writable


def test_a_writable_file_in_a_read_only_folder_is_refused(tmp_path):
    path = tmp_path / "marks.csv"
    path.write_text("old")
    # Permissions would not stop a test that runs as root.
    refusal = PermissionError(13, "Permission denied")
    with (
        patch("hanoi.editing.safe_files.TemporaryFile", side_effect=refusal),
        pytest.raises(HanoiError),
    ):
        check_writable(path)
