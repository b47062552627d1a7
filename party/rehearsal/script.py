"""The rehearsal's party: who is at it, what they have to tell, and its plan."""

from importlib.resources import files
from typing import NamedTuple

from party.locales import say
from party.room.evening.planning import FEWEST_MINUTES
from party.room.media import PHOTO_ENDING
from party.room.people.faces import Face
from party.room.people.state import Player
from party.room.plan.state import HostThings, SavedPlan
from party.room.state import Counters, Language, Party, Settings, Upload

# The first is the guest of honour's. Each picture is rendered from the SVG beside it.
_FACES = (Face(22, 4), Face(0, 7), Face(9, 1), Face(14, 9))
_PICTURES = ("cake", "piano", "lighthouse", "boat")


class Role(NamedTuple):
    id: str
    seat: str
    name: str
    face: Face
    phrase: str
    story: str
    photo: str


def cast(language: Language) -> list[Role]:
    names, phrases, stories = (
        say(language, key).split("\n") for key in ("cast.names", "cast.phrases", "cast.stories")
    )
    parts = zip(names, _FACES, phrases, stories, (p + PHOTO_ENDING for p in _PICTURES), strict=True)
    # No token's key looks like these seats.
    return [Role(f"p{n}", f"pretend {n}", *part) for n, part in enumerate(parts, start=1)]


def pictures() -> dict[str, bytes]:
    names = (each + PHOTO_ENDING for each in _PICTURES)
    return {name: (files("party.rehearsal") / "pictures" / name).read_bytes() for name in names}


def stage(real: Party, language: Language) -> Party:
    """The rehearsal's party. It has the real one's code, and is locked if that is guarded."""
    roles, is_guarded = cast(language), real.settings.locked or real.settings.moderated
    plan = SavedPlan(
        "celebration",
        FEWEST_MINUTES,
        say(language, "cast.title"),
        roles[0].id,
        roles[0].name,
        themes=(say(language, "cast.theme"),),
        dedication=say(language, "cast.dedication"),
        id="rehearsal",
        honoree_at=real.code,
    )
    lost = {seat: None for seat, player in real.seats.items() if player is None}
    party = Party(
        real.code,
        Settings(language, locked=is_guarded, address=real.settings.address),
        Counters(player=len(roles)),
        seats={**lost, **{each.seat: each.id for each in roles}},
        host=HostThings(plan),
        uploads={each.photo: Upload(each.id, 0) for each in roles},
        rehearsal=True,
    )
    return party.with_players(*(Player(r.id, r.name, r.face, pretend=True) for r in roles))
