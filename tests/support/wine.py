"""Builds the Windows download under Wine, and plays it: `python -m tests.support.wine`."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from packaging.requirements import Requirement

from launchers.bootstrap import ROOT
from launchers.download import CONSTRAINTS, PINNED_PYTHON
from tests.support.download import Download, play_a_party
from tests.support.node import node

WINDOWS = {
    "sys_platform": "win32",
    "platform_system": "Windows",
    "python_version": PINNED_PYTHON.rpartition(".")[0],
    "python_full_version": PINNED_PYTHON,
}
# Under Wine, Python can write to a pipe, but not to a Linux file or terminal.
RUNNER = ["bash", "-c", 'exec wine "$@" 2> >(cat >&2)', "wine"]
LINKER = "x86_64-w64-mingw32-ld"
# Wine's own processes would keep a pipe open.
QUIET = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", metavar="DIR", type=Path, default=ROOT / "dist")
    out = parser.parse_args().out.resolve()
    if missing := [name for name in ("wine", "micromamba", LINKER) if not shutil.which(name)]:
        sys.exit(f"Install {' and '.join(missing)} first: see docs/download.md.")
    with tempfile.TemporaryDirectory() as name, wine_in(Path(name, "wine")) as variables:
        scratch = Path(name)
        python = windows_python(scratch / "python")
        archive = build(python, scratch / "built", variables)
        out.mkdir(parents=True, exist_ok=True)
        shutil.copy(archive, out)
        home = scratch / "Álvaro"
        play_a_party(Download.unpack(archive, home, runner=RUNNER, variables=variables), home)
    print(f"The Windows download passed under Wine: {out / archive.name}")


@contextmanager
def wine_in(prefix):
    """Gives the variables of a new Windows 10, and ends its processes afterwards."""
    prefix.mkdir()
    variables = {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # Otherwise Wine offers to download Mono and Gecko, and adds entries to the user's menus.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "LC_ALL": "C.UTF-8",
        # Linux's path, which Wine does not hand on to Windows programs.
        "PATH": os.environ["PATH"],
    }
    env = os.environ | variables
    print("Starting Wine", flush=True)
    subprocess.run(["wineserver", "--persistent"], env=env, check=True, **QUIET)
    try:
        for command in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
            subprocess.run(["wine", *command], env=env, check=True, **QUIET)
        add_random_numbers(prefix)
        yield variables
    finally:
        for order in ("--kill", "--wait"):
            subprocess.run(["wineserver", order], env=env, **QUIET)


def add_random_numbers(prefix):
    """Gives Wine 8 a library that Windows 10 has and Typst needs, as an alias of an older call."""
    library, exports = (
        prefix / "drive_c/windows/system32/bcryptprimitives.dll",
        prefix / "alias.def",
    )
    if not library.exists():
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        subprocess.run([LINKER, "--shared", "--entry=0", "-o", library, exports], check=True)


def windows_python(folder):
    """conda-forge's Python for Windows, with the pinned packages."""
    print("Installing Python for Windows", flush=True)
    create = ["micromamba", "create", "--quiet", "--yes", "--prefix", folder, "--platform=win-64"]
    create += ["--override-channels", "--channel=conda-forge", f"python={PINNED_PYTHON}"]
    subprocess.run(create, env=os.environ | {"CONDA_OVERRIDE_WIN": "10"}, check=True)
    # Wine 8 lacks a call that this module makes, and would take "lib" for "Lib".
    (folder / "DLLs/_wmi.pyd").unlink()
    shutil.rmtree(folder / "lib", ignore_errors=True)
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    install += ["--platform=win_amd64", f"--python-version={PINNED_PYTHON}", "--only-binary=:all:"]
    subprocess.run([*install, "--target", folder / "Lib/site-packages", *pins()], check=True)
    return folder


def pins():
    """Those for Windows, which pip would choose by this system. Node does not run under Wine."""
    lines = CONSTRAINTS.read_text(encoding="utf-8").splitlines()
    for pin in (Requirement(line) for line in lines if not line.startswith("#")):
        if not pin.name.startswith("nodejs") and (not pin.marker or pin.marker.evaluate(WINDOWS)):
            yield f"{pin.name}{pin.specifier}"


def build(python, out, variables):
    print("Building", flush=True)
    node("build.mjs").check_returncode()
    path = ";".join(f"Z:{folder}".replace("/", "\\") for folder in (python, python / "Library/bin"))
    built = subprocess.run(
        ["wine", python / "python.exe", "-m", "launchers.download.build", f"Z:{out}"],
        cwd=ROOT,
        env=os.environ | variables | {"WINEPATH": path},
        input=b"",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    print(built.stdout.decode(errors="replace"), flush=True)
    built.check_returncode()
    [archive] = out.iterdir()
    return archive


if __name__ == "__main__":
    main()
