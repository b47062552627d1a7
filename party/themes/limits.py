"""How much a theme file may hold, and how one is refused."""

from typing import Literal

from party.game.refusal import Refusal
from party.room.themes.theme import MAX_OWN_THEMES, MAX_QUESTION

MAX_BYTES = 1024 * 1024
MAX_UNPACKED = 20 * MAX_BYTES

# These bound the work, and lie far beyond what the longest allowed list needs.
MAX_ROWS = 10 * MAX_OWN_THEMES
MAX_CELL = 3 * MAX_QUESTION
MAX_TAGS = 300_000
MAX_COLUMNS = 26

Cause = Literal[
    "empty", "not_a_list", "too_big", "too_many", "ambiguous", "quotes", "columns", "sheets"
]


def refusal(cause: Cause, line: int = 1) -> Refusal:
    return Refusal("theme_file", cause=cause, line=line)
