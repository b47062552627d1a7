"""Photos and voices, as the rules know them: by an id that cannot be guessed.

The store keeps the bytes of what `in_the_party_file` and `with_the_host` name, and deletes the
rest. An evening borrows the plan's, so a party's file has a copy only of what its album keeps.
"""

from collections.abc import Callable, Collection
from typing import Literal, TypeVar

from msgspec import Struct, structs

from party.game.refusal import Refusal
from party.room.context import Context, Facts
from party.room.contribution import Contribution
from party.room.plan.state import Plan
from party.room.state import HOSTS, Party, Upload, once_per_state
from party.room.values import replace, without

Kind = Literal["photo", "voice"]

# A photo's id has this ending, and a voice note's any other.
PHOTO_ENDING = ".jpg"
MOST: dict[Kind, int] = {"photo": 500, "voice": 30}
# Beside the voice notes.
MOST_RECORDINGS = 250
# An upload that nothing uses is dropped after so long, or once a guest has sent so many since.
UNUSED_SECONDS = 3600
MOST_UNUSED = 20

# The fields in which a plan, a sent-in phrase, a snapshot or a chapter's front matter holds an id.
_FIELDS = ("photo", "honoree_photo", "voice")

T = TypeVar("T", bound=Struct)


def kind_of(medium: str) -> Kind:
    return "photo" if medium.endswith(PHOTO_ENDING) else "voice"


def path_of(medium: str | None) -> str | None:
    """The address from which a photo or a voice note can be fetched while it is on show."""
    return medium and f"/media/{medium}"


def own_photo(party: Party, written: Contribution) -> str | None:
    """A phrase's photo as its author has it. One from the shoebox waits for the room to see it."""
    if written.clue is None:
        return written.photo
    chapter = party.chapters.get(written.chapter or "")
    is_seen = written.status == "told" or (chapter and written.clue in _named_by(chapter.front))
    return written.clue if is_seen else None


def photo_behind(party: Party, written: Contribution | None) -> str | None:
    """The photo to show with a phrase. A moderated party shows none of a guest's."""
    if written is None or (party.settings.moderated and not (written.sent_in or written.clue)):
        return None
    return own_photo(party, written)


def kept_voice(party: Party, written: Contribution) -> str | None:
    """The sound that stays with a phrase: its recording, or a note whose sender agreed to that."""
    sender = party.senders.get(written.author)
    stays = written.take or (sender and sender.agrees_to_voice and not _is_borrowed(party, written))
    return written.voice if stays else None


def in_plan(plan: Plan | None) -> set[str]:
    return _named_by(plan, *plan.sent_in) if plan else set()


@once_per_state
def in_the_party_file(party: Party) -> frozenset[str]:
    """The media that the party's file holds: what guests sent, and what the album keeps."""
    written = party.contributions.values()
    photos = (own_photo(party, each) for each in written if not _is_borrowed(party, each))
    added = (medium for each in written for medium in (each.hosts_photo, kept_voice(party, each)))
    uploads = (key for key, each in party.uploads.items() if each.sender != HOSTS)
    fronts = _named_by(*(each.front for each in party.chapters.values()))
    return frozenset(filter(None, (*photos, *added, *uploads, *fronts, *_left_over(party))))


@once_per_state
def with_the_host(party: Party) -> frozenset[str]:
    """The media that the host's folder holds: the plan's, and what an evening has borrowed."""
    sent = [each for each in party.contributions.values() if each.sent_in]
    photos = (each.photo for each in sent if _is_borrowed(party, each))
    uploads = (key for key, each in party.uploads.items() if each.sender == HOSTS)
    front = _named_by(party.evening.front) if party.evening else ()
    voices = (each.voice for each in sent if not kept_voice(party, each))
    return frozenset(filter(None, (*in_plan(party.host.plan), *uploads, *photos, *voices, *front)))


def held(party: Party) -> frozenset[str]:
    return in_the_party_file(party) | with_the_host(party)


def _is_borrowed(party: Party, written: Contribution) -> bool:
    """Whether it is a sent-in phrase that the album does not keep, or not yet."""
    if not written.sent_in:
        return False
    chapter = party.chapters.get(written.chapter or "")
    return not written.is_kept or (chapter is not None and chapter.is_a_trial)


def _left_over(party: Party) -> set[str]:
    return {medium for plan in party.leftovers.plans for medium in in_plan(plan)}


def _named_by(*holders: object) -> set[str]:
    snapshots = [snapshot for each in holders for snapshot in getattr(each, "shoebox", ())]
    found = (getattr(each, name, None) for each in (*holders, *snapshots) for name in _FIELDS)
    return set(filter(None, found))


def may_differ(before: Party, after: Party) -> bool:
    """Whether two states may hold different media. After a move, they are sure not to."""
    holders = ("uploads", "host", "leftovers", "evening", "contributions", "chapters")
    return any(getattr(before, each) is not getattr(after, each) for each in holders)


def may_upload(context: Context, kind: Kind) -> bool:
    is_free = context.player is not None and not context.party.settings.moderated
    return context.actor.host or (is_free and kind == "photo")


def receive(context: Context, medium: str) -> Party:
    party, kind = context.party, kind_of(medium)
    if not may_upload(context, kind):
        raise Refusal("not_allowed")
    own = [key for key, each in party.uploads.items() if each.sender == context.owner != HOSTS]
    party = replace(party, uploads=without(party.uploads, *own[: 1 - MOST_UNUSED]))
    count = sum(kind_of(each) == kind for each in held(party) - _left_over(party))
    if count - (_room_for_recordings(party) if kind == "voice" else 0) >= MOST[kind]:
        raise Refusal("full", cause=kind, limit=MOST[kind])
    upload = Upload(context.owner, context.facts.now)
    return replace(party, uploads={**party.uploads, medium: upload})


def _room_for_recordings(party: Party) -> int:
    """How many sounds a party may hold beside the plan's: one for each that the album has or awaits."""
    written = party.contributions.values()
    takes = [each.take.status for each in written if each.take]
    kept_notes = sum(bool(kept_voice(party, each)) for each in written if not each.take)
    # A story that was paused has a recording already, and is about to be sent a longer one.
    replacements = takes.count("running") + takes.count("ended")
    return len(takes) - takes.count("dropped") + replacements + kept_notes


def require_own(
    party: Party, sender: str, medium: str | None, kind: Kind, in_use: Collection[str | None]
) -> None:
    """Refuses an id unless this sender uploaded it, or it is among those `in_use` by them."""
    upload = party.uploads.get(medium or "")
    is_theirs = medium in in_use or (upload is not None and upload.sender == sender)
    if medium is not None and not (is_theirs and kind_of(medium) == kind):
        raise Refusal("not_allowed", cause="upload")


def unwanted(context: Context, medium: str) -> Party:
    """Deletes an upload that its sender has no use for."""
    upload = context.party.uploads.get(medium)
    is_theirs = upload is not None and upload.sender == context.owner
    return used(context.party, medium) if is_theirs else context.party


def used(party: Party, *media: str | None) -> Party:
    """Forgets these uploads, which from now on last only while something names them."""
    rest = without(party.uploads, *filter(None, media))
    return party if rest is party.uploads else replace(party, uploads=rest)


def expire(party: Party, facts: Facts) -> Party:
    """Forgets the uploads that have waited for too long, and those that the plan now names."""
    if not party.uploads:
        return party
    old = (k for k, each in party.uploads.items() if facts.now - each.since > UNUSED_SECONDS)
    return used(party, *old, *in_plan(party.host.plan))


def without_the_missing(party: Party, exists: Callable[[str], bool]) -> Party:
    """Takes off the host's photos and voice notes that were deleted while this party was closed."""
    missing = {each for each in with_the_host(party) if not exists(each)}
    if not missing:
        return party

    def cleared(holder: T) -> T:
        names = (name for name in _FIELDS if getattr(holder, name, None) in missing)
        changes: dict[str, object] = dict.fromkeys(names)
        if shoebox := getattr(holder, "shoebox", ()):
            changes["shoebox"] = tuple(each for each in shoebox if each.photo not in missing)
        return structs.replace(holder, **changes)

    if plan := party.host.plan:
        party = party.with_plan(replace(cleared(plan), sent_in=tuple(map(cleared, plan.sent_in))))
    if evening := party.evening:
        party = replace(party, evening=replace(evening, front=cleared(evening.front)))
    sent = (each for each in party.contributions.values() if each.sent_in)
    return used(party.with_contributions(*map(cleared, sent)), *missing)
