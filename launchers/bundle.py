#!/usr/bin/env python3
"""Build this system's download: one archive that holds SALOME and needs no Python."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):
    sys.exit("The pinned packages need Python 3.11 or later.")

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from launchers.bootstrap import ROOT
from launchers.bootstrap.environment import Environment, StepFailed
from launchers.download import CONSTRAINTS, needs

# pip splits these variables at spaces, which a URI does not have.
PIP_SETTINGS = {
    "PIP_CONSTRAINT": CONSTRAINTS.as_uri(),
    "PIP_BUILD_CONSTRAINT": CONSTRAINTS.as_uri(),
    "PIP_COMPILE": "0",
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--out", metavar="DIR", type=Path, default=ROOT / "dist", help="write it there"
    )
    out = parser.parse_args().out.resolve()
    if lack := needs.unmet():
        sys.exit(lack)
    environment = Environment(ROOT / ".venv-download")
    print(f"Installing the pinned packages and building the pages: {environment.log}", flush=True)
    os.environ.update(PIP_SETTINGS)
    try:
        _install(environment)
    except (StepFailed, OSError) as failure:
        sys.exit(f"{failure}\nThe build's environment could not be set up.")
    build = [str(environment.python), "-E", "-m", "launchers.download.build", str(out)]
    return subprocess.run(build, cwd=ROOT).returncode


def _install(environment: Environment) -> None:
    """Install the build's packages, in an environment made by the Python that will be shipped."""
    python = platform.python_version()
    if environment.folder.exists() and environment.installed() != python:
        shutil.rmtree(environment.folder)
    environment.prepare()
    environment.install(".[download]")
    environment.record(python)


if __name__ == "__main__":
    sys.exit(main())
