import sys
from pathlib import Path

import psutil
import pytest


@pytest.fixture
def open_files_stay_put(monkeypatch):
    """As on Windows, a file that this process has open can be neither renamed nor deleted."""

    if sys.platform == "win32":
        return

    def unless_open(change):
        def checked(path, *arguments, **options):
            if str(path.resolve()) in {file.path for file in psutil.Process().open_files()}:
                raise PermissionError(f"{path} is open")
            return change(path, *arguments, **options)

        return checked

    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(Path, name, unless_open(getattr(Path, name)))
