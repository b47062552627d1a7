"""What only some systems can test."""

import sys

import pytest

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs Linux or macOS")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
