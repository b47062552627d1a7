"""A copy of the project, started the way a host starts it."""

import json
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from launchers.bootstrap import ROOT

NOT_IN_A_CLONE = shutil.ignore_patterns(
    ".git", ".venv*", ".*_cache", ".hypothesis", "__pycache__", "node_modules", "dist"
)
QUIET_SERVER = ["--json", "--no-browser", "--bind=127.0.0.1", "--address=127.0.0.1", "--port=0"]


@dataclass
class Start:
    status: int
    stdout: str
    stderr: str

    @property
    def served(self):
        """It listened, wrote only its JSON line, and ended well when told to."""
        return self.status == 0 and "port" in json.loads(self.stdout)


@dataclass
class Checkout:
    folder: Path

    @classmethod
    def clone(cls, folder):
        return cls(shutil.copytree(ROOT, folder, ignore=NOT_IN_A_CLONE))

    def copy(self, folder):
        return Checkout(shutil.copytree(self.folder, folder, symlinks=True))

    def launch(self, *arguments, env=None):
        """Run `run.py` from the folder above, with the party's data in "data" there."""
        return subprocess.Popen(
            [sys.executable, self.folder / "run.py", *QUIET_SERVER, "--data=data", *arguments],
            cwd=self.folder.parent,
            env=env,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def start(self, *arguments, env=None):
        return finish(self.launch(*arguments, env=env))

    def edit_phone_page(self, line):
        with (self.folder / "static/src/phone/main.tsx").open("a", encoding="utf-8") as source:
            source.write(line)

    def phone_bundle(self):
        return (self.folder / "static/dist/phone.js").read_text(encoding="utf-8")


def finish(process):
    """Wait until the server listens or the start fails, then stop it."""
    with process:
        try:
            first_line = process.stdout.readline()
            if not first_line:
                process.wait()
        finally:
            process.terminate()
        stdout, stderr = first_line + process.stdout.read(), process.stderr.read()
    return Start(process.returncode, stdout, stderr)
