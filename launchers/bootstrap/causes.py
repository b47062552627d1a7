"""Why a set-up failed, read from the error or from what pip and npm printed."""

import platform
import re
import sys

# The first match wins: a bad certificate also shows as a failed connection, and a failed
# connection as a missing package.
SIGNS = {
    "no_venv": r"No module named '?(venv|ensurepip)",
    "disk_full": r"No space left|not enough space|quota exceeded|ENOSPC",
    "read_only": r"\[Errno (1|13|30)\]|\[WinError (5|19)\]|EACCES|EROFS",
    "no_builder": r"esbuild does not run",
    "bad_pages": r"the pages did not compile",
    "certificate": r"CERTIFICATE_VERIFY_FAILED|SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER|VERIFY)",
    "offline": (
        r"Retrying \(Retry|Max retries exceeded|timed out|Connection broken|connection broken"
        r"|ENOTFOUND|EAI_AGAIN|ECONNRE|ETIMEDOUT|ENETUNREACH"
    ),
    "no_package": r"No matching distribution|Failed building wheel|npm could not install",
}

# What a system that is too old looks like in the output. A full disk is a full disk on any.
_SYMPTOMS = ("no_builder", "bad_pages", "no_package", "unknown")
_DARWIN_OF_MACOS_12 = 21


def cause_of(error: Exception) -> str:
    """The key of the message that explains the error."""
    cause = next((cause for cause, sign in SIGNS.items() if re.search(sign, str(error))), "unknown")
    return (cause in _SYMPTOMS and _unfit_system()) or cause


def _unfit_system() -> str | None:
    system = platform.system()
    # By the kernel's version, because macOS tells an older Python that it is 10.16.
    if system == "Darwin" and int(platform.release().split(".")[0]) < _DARWIN_OF_MACOS_12:
        return "old_macos"
    if system == "Windows" and sys.maxsize < 2**32:
        return "32_bits"
    return None
