"""The party's code, the host's key and the guests' tokens."""

import hashlib
import re
import secrets

# No vowels, so that a code spells no word; no V, W or Y, whose names vary between countries.
CODE_LETTERS = "BCDFGHJKLMNPQRSTXZ"
CODE_LENGTH = 4

_TOKEN = re.compile("[A-Za-z0-9_-]{22,64}")


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_host_key() -> str:
    return secrets.token_urlsafe(24)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def seat_of(token: str) -> str:
    """The token's SHA-256 hash, which identifies a seat. The token itself is never kept."""
    return hashlib.sha256(token.encode()).hexdigest()
