"""How a module of `party` is started as a process of its own.

In the download, `sys.executable` is SALOME itself, which answers `-m` as Python does and nothing
else: see launchers/download/entry.py.
"""

import sys
from pathlib import Path

# Where this very `party` is, whatever folder the host started in.
FOLDER = Path(__file__).resolve().parents[2]


def command(module: str) -> list[str]:
    """To be run in `FOLDER`."""
    return [sys.executable, "-m", module]
