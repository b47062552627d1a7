"""What is seen of a tribute, built field by field."""

from msgspec import Struct

from party.room.activities.base import Section
from party.room.activities.tribute.state import Phase, find, kept_tonight
from party.room.album.contents import is_on_show, kept_of
from party.room.context import Context
from party.room.contribution import Contribution
from party.room.media import photo_behind
from party.room.people.faces import Face
from party.room.state import Party, once_per_state


class Words(Struct):
    """A kept phrase, as it is read to the guest of honour."""

    id: str
    name: str
    face: Face
    text: str
    note: str | None
    photo: str | None
    # Whether it is the guest of honour's own, for everyone.
    is_theirs: bool


class Tribute(Struct):
    phase: Phase
    name: str
    # None for a guest of honour who has no phone.
    honoree: str | None
    photo: str | None
    # Those on the TV, or while one is being picked, all that can be.
    words: list[Words]
    raised: tuple[str, ...]
    # It waits for the toast.
    dedication: str | None


def shared(context: Context, _: object) -> Tribute:
    return _tribute(context.party)


def media_on_show(party: Party) -> list[str | None]:
    view = _tribute(party) if _subject(party) else None
    return [view.photo, *(each.photo for each in view.words)] if view else []


def _tribute(party: Party) -> Tribute:
    """What the screens show of the tribute. Its toast stays up through the album."""
    spec, tribute = party.act_spec, find(party)
    assert spec is not None
    chapter = party.chapters[spec.chapter]
    phase = tribute.phase if tribute else "toast"
    told = kept_of(party, tribute.showing if tribute else ())
    told = kept_tonight(party, spec.chapter)[0] if phase == "picking" else told
    return Tribute(
        phase,
        spec.honoree_name or "",
        spec.honoree,
        spec.front.honoree_photo or spec.front.photo,
        [_words(party, each, chapter.honoree, is_alone=len(told) == 1) for each in told],
        tribute.raised if tribute else (),
        spec.front.dedication if phase == "toast" else None,
    )


def _words(party: Party, told: Contribution, honoree: str | None, is_alone: bool) -> Words:
    author = party.guest(told.author)
    note, photo = (told.note, photo_behind(party, told)) if is_alone else (None, None)
    return Words(told.id, author.name, author.face, told.text, note, photo, told.author == honoree)


@once_per_state
def _subject(party: Party) -> str | None:
    if tribute := find(party):
        return tribute.phase
    return (
        "album"
        if party.act_spec and party.act_spec.occasion.close == "tribute" and is_on_show(party)
        else None
    )


SECTIONS = {"tribute": Section(shared, lambda viewer: _subject(viewer.party))}
