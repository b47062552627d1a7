"""What `run.py` does before the server starts. Standard library only: nothing is installed yet."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
