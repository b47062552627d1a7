"""Gathers the licences of what was frozen, by asking where each file came from."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from launchers.bootstrap import ROOT
from launchers.download import HERE, libraries

_LICENCE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_LIBRARY = re.compile(r"\.(dll|dylib|so(\.[\d.]+)?)$", re.IGNORECASE)


def write(folder: Path, frozen: Iterable[Path]) -> None:
    _copy((ROOT / "static/dist/licences").iterdir(), folder / "pages")
    shutil.copyfile(HERE / "notice.txt", folder / "README.txt")
    _copy([ROOT / "LICENSE"], folder / "SALOME")
    _copy(_pythons(), folder / "Python")
    unclaimed = set(frozen)
    for package in metadata.distributions():
        files = {Path(str(file.locate())) for file in package.files or ()}
        # The executable itself is PyInstaller's.
        if files & unclaimed or package.name == "pyinstaller":
            _copy(_of_package(files), folder / "packages" / f"{package.name}-{package.version}")
        unclaimed -= files
    for library in sorted(path for path in unclaimed if _LIBRARY.search(path.name)):
        if found := libraries.licences_of(library):
            _copy(found.files, folder / "libraries" / found.package)
        elif not library.resolve().is_relative_to(Path(sys.base_prefix).resolve()):
            print(f"Warning: no licence was found for {library}.", file=sys.stderr)


def _of_package(files: set[Path]) -> list[Path]:
    """A package's licence files, its METADATA, where some packages credit their data, and any list
    of what was compiled into it."""
    own = (path for path in files if any(part.endswith(".dist-info") for part in path.parts))
    return sorted(
        path
        for path in own
        if path.name == "METADATA"
        or _LICENCE.search(path.name)
        or path.parent.name in ("licenses", "sboms")
    )


def _pythons() -> list[Path]:
    """Python's licence files, which on Windows and macOS cover its libraries too."""
    home = Path(sys.base_prefix)
    found = [
        *Path(sysconfig.get_path("stdlib")).glob("LICENSE.txt"),
        *home.glob("LICENSE*.txt"),
        *home.glob("Resources/*.lproj/Documentation/license.html"),
    ]
    if not found:
        sys.exit(f"Python's licence was not found in {home}.")
    return found


def _copy(files: Iterable[Path], folder: Path) -> None:
    """Copies the files into the folder, and numbers any whose name another text has taken."""
    folder.mkdir(parents=True, exist_ok=True)
    for number, file in enumerate(files):
        text, target = file.read_bytes(), folder / file.name
        if target.exists() and target.read_bytes() != text:
            target = folder / f"{number}-{file.name}"
        target.write_bytes(text)
