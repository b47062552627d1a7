"""The themes that a party can suggest."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from party.room.state import Language, Party

SUGGESTIONS = 3


@dataclass(frozen=True)
class Wording:
    title: str
    questions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Theme:
    id: str
    pack: str
    text: Mapping[Language, Wording]


Library = Mapping[str, Theme]


def suggest(party: Party, library: Library, dice: Random) -> tuple[Party, tuple[str, ...]]:
    """A few themes that this party has not seen, until it has seen them all."""
    unseen = [theme for theme in library if theme not in party.suggested]
    picked = dice.sample(unseen, min(SUGGESTIONS, len(unseen)))
    if len(picked) == SUGGESTIONS:
        return replace(party, suggested=party.suggested | set(picked)), tuple(picked)
    rest = [theme for theme in library if theme not in picked]
    picked += dice.sample(rest, min(SUGGESTIONS - len(picked), len(rest)))
    return replace(party, suggested=frozenset(picked)), tuple(picked)
