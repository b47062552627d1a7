#!/usr/bin/env python3
"""Start SALOME from a checkout, setting it up the first time. Takes the arguments of `salome`.

This file is ASCII and parses on Python 2, so that any Python can say that it is too old.
"""

import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit(
        "SALOME necesita Python 3.10 o posterior: https://www.python.org/downloads/\n"
        "SALOME needs Python 3.10 or later. This is Python " + sys.version.split()[0] + "."
    )

if __name__ == "__main__":
    from launchers.bootstrap.start import main

    sys.exit(main(sys.argv[1:]))
