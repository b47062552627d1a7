"""Finds the licence of a library that Python links to, such as OpenSSL, in conda or in dpkg."""

import json
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Licences(NamedTuple):
    package: str
    files: list[Path]


def licences_of(library: Path) -> Licences | None:
    return _in_conda().get(library) or _in_dpkg(library)


@cache
def _in_conda() -> dict[Path, Licences]:
    home = Path(sys.base_prefix)
    owners: dict[Path, Licences] = {}
    for path in home.glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        texts = Path(record["extracted_package_dir"], "info/licenses").rglob("*")
        found = Licences(record["name"], sorted(each for each in texts if each.is_file()))
        if found.files:
            owners |= {home / file: found for file in record["files"]}
    return owners


def _in_dpkg(library: Path) -> Licences | None:
    if not shutil.which("dpkg-query"):
        return None
    # dpkg may know it under /lib or under /usr/lib.
    pattern = "*" + str(library.resolve()).removeprefix("/usr")
    owner = subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True)
    package = owner.stdout.partition(":")[0]
    notice = Path("/usr/share/doc", package, "copyright")
    if not notice.is_file():
        return None
    # Debian keeps one copy of each long licence, which its notices point to.
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text(encoding="utf-8"))
    return Licences(package, [notice, *filter(Path.is_file, map(Path, sorted(set(cited))))])
