"""What `launchers/bundle.py` builds the download from. docs/download.md describes it."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
CONSTRAINTS = HERE / "constraints.txt"
# The Python that a release holds. It has a file of its own, so that the workflows can read it.
PINNED_PYTHON = (HERE / "python-version.txt").read_text(encoding="ascii").strip()
