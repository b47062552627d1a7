"""What PyInstaller needs of the system, and pip cannot install."""

import shutil
import sys
import sysconfig
from pathlib import Path


def unmet() -> str | None:
    """Describes what the system lacks, or returns None. Windows and macOS usually lack nothing."""
    if sys.platform == "linux":
        library = f"libpython{sysconfig.get_python_version()}*.so*"
        if not any(Path(sysconfig.get_config_var("LIBDIR")).glob(library)):
            return (
                "This Python has no shared library for the download to carry. Install your "
                "system's libpython3 package, or use a Python built with --enable-shared."
            )
        if not shutil.which("objdump"):
            return "PyInstaller needs objdump. Install your system's binutils package."
    return None
