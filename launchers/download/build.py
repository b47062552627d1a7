"""Freezes the checkout and packs it: `python -m launchers.download.build DIR`.

This Python must have the pinned packages, and the pages must be built. `bundle.py` sees to both.
"""

import platform
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

import PyInstaller.__main__

from launchers.download import HERE, PINNED_PYTHON

MAX_BYTES = 90_000_000
_SYSTEMS = {"darwin": "macos", "win32": "windows"}


def main(out: Path) -> None:
    name = f"SALOME-{_SYSTEMS.get(sys.platform, sys.platform)}-{platform.machine().lower()}"
    out.mkdir(parents=True, exist_ok=True)
    python = platform.python_version()
    print(f"Freezing with Python {python}", flush=True)
    if python != PINNED_PYTHON:
        print(f"Warning: a release is built with Python {PINNED_PYTHON}.", file=sys.stderr)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folders = [f"--workpath={scratch}/work", f"--distpath={scratch}"]
        PyInstaller.__main__.run([str(HERE / "SALOME.spec"), "--log-level=WARN", *folders])
        archive = _pack(Path(scratch, "download").rename(Path(scratch, name)))
        size = archive.stat().st_size
        if size > MAX_BYTES:
            sys.exit(f"The download would be {size / 1e6:.1f} MB, over {MAX_BYTES / 1e6:.0f}.")
        shutil.copyfile(archive, out / archive.name)
    print(f"Wrote {archive.name}, {size / 1e6:.1f} MB")


def _pack(folder: Path) -> Path:
    """Packs the folder as a ZIP on Windows, and elsewhere as a tar, which keeps links and modes."""
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))
    archive = folder.with_suffix(".tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, folder.name, filter=_without_owner)
    return archive


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


if __name__ == "__main__":
    main(Path(sys.argv[1]))
