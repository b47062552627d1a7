"""What an installation is made from, and so when it is stale."""

import hashlib
from collections.abc import Iterable

from . import ROOT

PYTHON_PACKAGES = ("pyproject.toml", "hatch_build.py")
PAGE_PACKAGES = ("static/package*.json",)
PAGES = ("static/build.mjs", "static/tsconfig.json", "static/src/**/*")
BUNDLE = ("static/dist/**/*",)

# `cache-keys` in pyproject.toml gives uv the same list.
EVERYTHING = PYTHON_PACKAGES + PAGE_PACKAGES + PAGES


def fingerprint(patterns: Iterable[str]) -> str:
    """A hash of the matching files' names and contents, the same wherever the folder is."""
    digest = hashlib.sha256()
    for pattern in patterns:
        for path in sorted(ROOT.glob(pattern)):
            # Finder and editors leave hidden files about, which must not ask for a rebuild.
            if path.is_file() and not path.name.startswith("."):
                digest.update(bytes(path.relative_to(ROOT)) + b"\0" + path.read_bytes() + b"\0")
    return digest.hexdigest()
