"""Edits a shoebox: the plan's, or the one that a chapter of the album has kept."""

from collections.abc import Collection

from msgspec import UNSET

from party.game.refusal import Refusal
from party.room import media
from party.room.album.state import Snapshot
from party.room.commands import SnapshotEdit
from party.room.labels import read_optional
from party.room.state import HOSTS, Party

MOST_PHOTOS = 100
MAX_CAPTION = 160

Shoebox = tuple[Snapshot, ...]


def edited(party: Party, shoebox: Shoebox, edit: SnapshotEdit) -> Shoebox:
    photos = [each.photo for each in shoebox]
    at = photos.index(edit.photo) if edit.photo in photos else len(photos)
    others = [each for each in shoebox if each.photo != edit.photo]
    if edit.to is None:
        return tuple(others)
    if at == len(photos) and edit.photo not in party.uploads:
        # Another screen has taken it out, which a late caption must not undo.
        raise Refusal("stale")
    before = shoebox[at].caption if at < len(photos) else None
    caption = before if edit.caption is UNSET else edit.caption
    snapshot = checked(party, Snapshot(edit.photo, caption), photos)
    others.insert(at if edit.to is UNSET else edit.to, snapshot)
    require_room_for(len(others))
    return tuple(others)


def checked(party: Party, snapshot: Snapshot, in_use: Collection[str]) -> Snapshot:
    media.require_own(party, HOSTS, snapshot.photo, "photo", in_use)
    return Snapshot(snapshot.photo, read_optional(snapshot.caption or "", MAX_CAPTION))


def require_room_for(photos: int) -> None:
    if photos > MOST_PHOTOS:
        raise Refusal("full", cause="shoebox", field="shoebox", at=MOST_PHOTOS, limit=MOST_PHOTOS)
