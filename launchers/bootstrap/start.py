"""Bring `.venv` up to date, then hand over to the server inside it."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

from . import ROOT, sources
from .causes import cause_of
from .environment import Environment, StepFailed
from .lock import locked
from .messages import Voice

# The checkout takes the caller's folder's place on the import path. The path that pip recorded
# is wrong once the folder has moved, and `-m party` would prefer any `party` in the caller's.
SERVE = """
import sys
sys.path[0], sys.argv[0] = sys.argv.pop(1), "salome"
from party.cli import main
sys.exit(main())
"""

WINDOWS_CTRL_C_STATUS = 0xC000013A


def main(arguments: list[str]) -> int:
    """Run `salome` with these arguments, and return its exit status."""
    environment = Environment(ROOT / ".venv")
    voice = Voice(arguments)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if not _set_up(environment, voice):
            return 1
    except KeyboardInterrupt:
        voice.say("interrupted")
        return 0
    return _hand_over([str(environment.python), "-c", SERVE, str(ROOT), *arguments])


def _set_up(environment: Environment, voice: Voice) -> bool:
    """Install whatever is missing or stale, and return whether there is a server to start."""
    inputs = sources.fingerprint(sources.EVERYTHING)
    if _startable(environment) == _with_bundle(inputs):
        return True
    try:
        with locked(environment.lock, on_wait=lambda: voice.say("waiting")):
            environment.prepare()
            present = _startable(environment)
            if present != _with_bundle(inputs):
                voice.say("updating" if present else "first_start")
                environment.install(".")
                environment.record(_with_bundle(inputs))
                voice.say("ready")
    except (StepFailed, OSError) as error:
        present = _startable(environment)
        report = ["not_updated" if present else "failed", cause_of(error), "will_retry", "details"]
        voice.say(*report, details=environment.log if isinstance(error, StepFailed) else error)
        return present is not None
    return True


def _startable(environment: Environment) -> str | None:
    """The fingerprint of the version that could start right now, if any could."""
    return environment.installed() if (ROOT / "static/dist").is_dir() else None


def _with_bundle(inputs: str) -> str:
    """Add the built pages to a fingerprint, since they may have been rebuilt by hand."""
    return inputs + sources.fingerprint(sources.BUNDLE)


def _hand_over(command: list[str]) -> int:
    if sys.platform != "win32":
        # The server keeps this process's id, so every signal reaches it.
        os.execv(command[0], command)
    # Windows has no true exec. Ctrl-C reaches both processes, and this one waits it out.
    server = subprocess.Popen(command)
    while server.returncode is None:
        with suppress(KeyboardInterrupt):
            server.wait()
    return 0 if server.returncode == WINDOWS_CTRL_C_STATUS else server.returncode
