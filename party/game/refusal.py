"""`Refusal`, the one exception with which any request is turned down."""

from typing import Literal

Code = Literal[
    "wrong_code",
    "seat_lost",
    "too_fast",
    "malformed",
    "stale",
    "not_allowed",
    "digits",
    "character",
    "no_letters",
    "too_long",
    "too_short",
    "does_not_fit",
    "name_taken",
    "full",
    "theme_file",
    "unreadable",
    "too_big",
    "not_saved",
    "internal",
]


class Refusal(Exception):
    """A request that changed nothing. `code` is for programs; the pages put it into words."""

    def __init__(self, code: Code, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
