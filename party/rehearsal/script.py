"""The rehearsal's party: who is at it, what they have to tell, and its plan."""

from importlib.resources import files
from typing import NamedTuple

from party.locales import say
from party.room.album.state import Snapshot
from party.room.media import PHOTO_ENDING
from party.room.people.faces import Face
from party.room.people.state import Player
from party.room.plan.state import Entry, HostThings, SavedPlan
from party.room.state import Counters, Language, Party, Settings, Upload

# The first is the guest of honour's.
_FACES = (Face(22, 4), Face(0, 7), Face(9, 1), Face(14, 9))
# Each is rendered from the SVG beside it. The first is a guest's own, and the rest the shoebox's.
_PICTURES = PIANO, LIGHTHOUSE, BOAT, CAKE = tuple(
    name + PHOTO_ENDING for name in ("piano", "lighthouse", "boat", "cake")
)
# For each phrase of the catalogue: who writes it, and its photo.
_SHEETS = (("p2", PIANO), ("p3", None), ("p3", LIGHTHOUSE), ("p4", BOAT))
_MINUTES = 25


class Role(NamedTuple):
    id: str
    seat: str
    name: str
    face: Face


class Sheet(NamedTuple):
    """A phrase that a pretend guest writes, with the lines that they add for the album."""

    author: str
    photo: str | None
    phrase: str
    lines: str

    @property
    def is_about_the_shoebox(self) -> bool:
        return self.photo not in (None, PIANO)


def cast(language: Language) -> list[Role]:
    parts = enumerate(zip(say(language, "cast.names").split("\n"), _FACES, strict=True), start=1)
    # No token's key looks like these seats.
    return [Role(f"p{n}", f"pretend {n}", *part) for n, part in parts]


def sheets(language: Language) -> list[Sheet]:
    phrases, stories = (say(language, key).split("\n") for key in ("cast.phrases", "cast.stories"))
    return [Sheet(*each, *texts) for each, *texts in zip(_SHEETS, phrases, stories, strict=True)]


def pictures() -> dict[str, bytes]:
    return {name: (files("party.rehearsal") / "pictures" / name).read_bytes() for name in _PICTURES}


def stage(real: Party, language: Language) -> Party:
    """The rehearsal's party. It has the real one's code, and is locked if that is guarded."""
    roles, is_guarded = cast(language), real.settings.locked or real.settings.moderated
    address, spanish = real.settings.address, real.settings.spanish
    name, phrase, lines = say(language, "cast.sent_in").split("\n")
    captions = say(language, "cast.captions").split("\n")
    plan = SavedPlan(
        "celebration",
        _MINUTES,
        say(language, "cast.title"),
        roles[0].id,
        roles[0].name,
        themes=(say(language, "cast.theme"),),
        dedication=say(language, "cast.dedication"),
        sent_in=(Entry(name, phrase, lines, kept=True, key="sent"),),
        shoebox=tuple(map(Snapshot, (LIGHTHOUSE, BOAT, CAKE), captions)),
        id="rehearsal",
        honoree_at=real.code,
    )
    lost = {seat: None for seat, player in real.seats.items() if player is None}
    party = Party(
        real.code,
        Settings(locked=is_guarded, address=address, spanish=spanish).speaking(language),
        Counters(player=len(roles)),
        seats={**lost, **{each.seat: each.id for each in roles}},
        host=HostThings(plan),
        uploads={PIANO: Upload(_SHEETS[0][0], 0)},
        rehearsal=True,
    )
    return party.with_players(*(Player(r.id, r.name, r.face, pretend=True) for r in roles))
