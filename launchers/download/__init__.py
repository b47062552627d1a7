"""What `launchers/bundle.py` builds the download from. docs/download.md describes it."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
CONSTRAINTS = HERE / "constraints.txt"
