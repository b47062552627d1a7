"""Who may fetch a photo, a voice note or a recording."""

from party.room import media
from party.room.activities.registry import ACTIVITIES
from party.room.album.contents import is_on_show, kept_in
from party.room.album.keeping import by_author
from party.room.state import HOSTS, Party, once_per_state


def may_fetch(party: Party, medium: str, holder: str | None) -> bool:
    """Whether a guest, the host or, with None, anyone who knows its id may fetch a medium."""
    if any(medium in each.media_on_show(party) for each in ACTIVITIES):
        return True
    if (holder or is_on_show(party)) and medium in _photos_in_the_album(party):
        return True
    if upload := party.uploads.get(medium):
        return upload.sender == holder
    if holder == HOSTS:
        voices = (media.kept_voice(party, each) for each in kept_in(party))
        return medium in media.in_plan(party.host.plan) or medium in voices
    own = by_author(party).get(holder or "", ())
    return any(medium in (media.own_photo(party, each), each.voice) for each in own)


@once_per_state
def _photos_in_the_album(party: Party) -> set[str | None]:
    kept = kept_in(party)
    shoeboxes = (each.front.shoebox for each in party.chapters.values())
    return {
        *(media.photo_behind(party, each) for each in kept),
        *(each.hosts_photo for each in kept),
        *(each.photo for shoebox in shoeboxes for each in shoebox),
    }
