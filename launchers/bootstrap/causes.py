"""Why a set-up failed, read from the error or from what pip and npm printed."""

import re

# The first match wins: a bad certificate also shows as a failed connection, and a failed
# connection as a missing package.
SIGNS = {
    "no_venv": r"No module named '?(venv|ensurepip)",
    "disk_full": r"No space left|not enough space|quota exceeded|ENOSPC",
    "read_only": r"\[Errno (1|13|30)\]|\[WinError (5|19)\]|EACCES|EROFS",
    "bad_pages": r"the pages did not compile",
    "certificate": r"CERTIFICATE_VERIFY_FAILED|SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER|VERIFY)",
    "offline": (
        r"Retrying \(Retry|Max retries exceeded|timed out|Connection broken|connection broken"
        r"|ENOTFOUND|EAI_AGAIN|ECONNRE|ETIMEDOUT|ENETUNREACH"
    ),
    "no_package": r"No matching distribution|Failed building wheel|npm could not install",
}


def cause_of(error: Exception) -> str:
    """The key of the message that explains the error."""
    return next((cause for cause, sign in SIGNS.items() if re.search(sign, str(error))), "unknown")
