"""What a theme is."""

import re
from collections.abc import Mapping
from typing import Final, Literal, get_args

from msgspec import Struct

from party.room.labels import MAX_THEME, read_label

Pack = Literal[
    "own", "family", "friends", "couples", "children", "colleagues", "music_film", "learners"
]
# The pack that holds the host's own themes.
OWN: Pack = "own"
# Those that come with the game.
PACKS: tuple[Pack, ...] = tuple(pack for pack in get_args(Pack) if pack != OWN)
# Its titles name a guest of honour, so only a celebration uses it.
CELEBRATION: Final = "celebration"
# Those that suit any two guests.
USUAL_PACKS = ("family", "friends", "music_film", OWN)

# Those that two people who are alone are offered first.
FOR_TWO = (OWN, "couples", "friends")
# Each stands for its half of the learners' pack.
LearnersLevel = Literal["A2", "B1"]

MAX_OWN_THEMES = 2000
MAX_QUESTIONS = 3
MAX_QUESTION = 200

# A text in each language.
Translated = Mapping[str, str]


def in_language(text: Translated, language: str) -> str:
    """The text in that language, or else in the first that it has."""
    return text.get(language) or next(iter(text.values()))


class Wording(Struct, frozen=True):
    title: str
    questions: tuple[str, ...] = ()


class Checked(Wording, frozen=True):
    """A wording that `check` has passed. No message is ever parsed into one."""


def check(typed: Wording) -> Checked:
    """The wording tidied, or a `Refusal`. A whole file's are checked ahead, in another process."""
    if isinstance(typed, Checked):
        return typed
    questions = tuple(read_label(text, MAX_QUESTION) for text in typed.questions[:MAX_QUESTIONS])
    return Checked(read_label(typed.title, MAX_THEME), questions)


class Theme(Struct, frozen=True):
    id: str
    pack: Pack | Literal["celebration"]
    # By language.
    text: Mapping[str, Wording]
    # For learners, some ways to begin a phrase.
    starters: Mapping[str, tuple[str, ...]] = {}
    level: LearnersLevel | None = None

    def starters_under(self, title: str) -> tuple[str, ...]:
        """The ways to begin a phrase, in the language of this title."""
        titled = (each for each in self.starters if self.text[each].title.lower() == title.lower())
        return self.starters.get(next(titled, ""), ())

    @property
    def title(self) -> Translated:
        return {language: wording.title for language, wording in self.text.items()}

    @property
    def questions(self) -> tuple[Translated, ...]:
        columns = (wording.questions for wording in self.text.values())
        return tuple(dict(zip(self.text, row, strict=True)) for row in zip(*columns, strict=True))


Library = Mapping[str, Theme]


class Topic(Struct, frozen=True):
    """A theme as it is played: in the party's language, and with the guest of honour's name."""

    title: str
    questions: tuple[Translated, ...] = ()
    # Its theme's. One that the host wrote for an evening has none.
    id: str = ""


def topic_of(theme: Theme, language: str, honoree: str | None) -> Topic:
    title = in_language(theme.title, language)
    # A plan keeps its titles as text, so one with no id may be a celebration's, since reworded.
    title = about(title, honoree) if theme.pack == CELEBRATION or not theme.id else title
    return Topic(title, theme.questions, theme.id)


def about(title: str, name: str | None) -> str:
    """A theme's title, with the guest of honour's name in its place."""
    if name and name.startswith("el "):
        # "De el abuelo" is not Spanish.
        title = re.sub(r"\b(de|a) \{name\}", lambda found: f"{found[1]}l {name[3:]}", title)
    return title.replace("{name}", name or "")
