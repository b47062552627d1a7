"""What the SALOME executable runs: the `salome` command, or with `-m` a module of `party`."""

import os
import runpy
import subprocess
import sys


def main() -> int:
    _restore_environment()
    match sys.argv[1:]:
        case ["-m", module] if module.partition(".")[0] == "party":
            del sys.argv[1:]
            runpy.run_module(module, run_name="__main__")
            return 0
        case [] if sys.platform == "darwin" and os.getppid() == 1:
            # Finder starts an application only if it is not running. This process ends at once, so
            # that a second double click starts another, which opens the board.
            subprocess.Popen([sys.executable, "-m", "party"], start_new_session=True)
            return 0
    from party import cli

    return cli.main()


def _restore_environment() -> None:
    """Keeps the download's libraries from the programs that it starts, such as the browser."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    # Our own processes must then find those libraries for themselves.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    sys.exit(main())
