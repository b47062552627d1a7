"""What is seen of a tribute, built field by field."""

from msgspec import Struct

from party.room.activities.base import Section
from party.room.activities.tribute import word
from party.room.activities.tribute.state import Phase, find
from party.room.album.contents import is_on_show
from party.room.album.keeping import Keepable, keepable
from party.room.album.state import Snapshot
from party.room.context import Context
from party.room.state import Party, once_per_state


class Tribute(Struct):
    phase: Phase
    name: str
    # None for a guest of honour who has no phone.
    honoree: str | None
    # The id of their portrait, and the photo from the shoebox that is passing by.
    photo: str | None
    snapshot: Snapshot | None
    raised: tuple[str, ...]
    # None until the toast.
    dedication: str | None


class Own(Struct):
    # The entry of one's own last word, while one is saying it.
    told: Keepable | None


def shared(context: Context, _: object) -> Tribute:
    return _tribute(context.party)


def own(context: Context) -> Own:
    said = word.entry(context.party) if context.player else None
    return Own(keepable(context.party, said) if said and said.author == context.me.id else None)


def media_on_show(party: Party) -> list[str | None]:
    view = _tribute(party) if _subject(party) else None
    return [view.photo, view.snapshot.photo if view.snapshot else None] if view else []


def _tribute(party: Party) -> Tribute:
    """What the screens show of the tribute. Its toast stays up through the album."""
    spec, tribute = party.current_act(), find(party)
    phase = tribute.phase if tribute else "toast"
    return Tribute(
        phase,
        spec.honoree_name or "",
        spec.honoree,
        spec.front.honoree_photo or spec.front.photo,
        tribute.shown[-1] if tribute and tribute.shown and phase == "photos" else None,
        tribute.raised if tribute else (),
        spec.front.dedication if phase == "toast" else None,
    )


@once_per_state
def _subject(party: Party) -> str | None:
    if tribute := find(party):
        return tribute.phase
    is_after_one = party.act_spec and party.act_spec.occasion.close == "tribute"
    return "album" if is_after_one and is_on_show(party) else None


SECTIONS = {"tribute": Section(shared, lambda viewer: _subject(viewer.party))}
ADDITIONS = {"me": own}
