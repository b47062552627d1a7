"""The computer's own phrases, each with its tale. They are never used to solve."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import msgspec

from party.room.people.state import ComputerLanguage


@dataclass(frozen=True)
class Entry:
    # The id of a built-in theme.
    theme: str
    phrase: str
    tale: tuple[str, str]


@cache
def stock(language: ComputerLanguage) -> list[Entry]:
    source = (files(__name__) / f"{language}.json").read_bytes()
    return msgspec.json.decode(source, type=list[Entry])
