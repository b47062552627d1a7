"""Photos and voice notes, as the rules know them: by an id that cannot be guessed.

The store keeps the bytes of whatever `held` names, and deletes the rest.
"""

from collections.abc import Collection
from typing import Literal

from party.game.refusal import Refusal
from party.room.context import Context, Facts
from party.room.contribution import Contribution
from party.room.evening.state import Plan
from party.room.state import HOSTS, Party, Upload, once_per_state
from party.room.values import replace, without

Kind = Literal["photo", "voice"]

# How a photo's id ends. Any other is a voice note's.
PHOTO_ENDING = ".jpg"
MOST: dict[Kind, int] = {"photo": 500, "voice": 30}
# An upload that nothing uses is dropped after so long, or once a guest has sent so many since.
UNUSED_SECONDS = 3600
MOST_UNUSED = 20


def kind_of(medium: str) -> Kind:
    return "photo" if medium.endswith(PHOTO_ENDING) else "voice"


def path_of(medium: str | None) -> str | None:
    """Where it can be fetched for as long as it is on show."""
    return medium and f"/media/{medium}"


def photo_behind(party: Party, written: Contribution | None) -> str | None:
    """A moderated party shows no guest's photo, since the host has not looked at it."""
    may_show = written is not None and (written.sent_in or not party.settings.moderated)
    return written.photo if written and may_show else None


def in_plan(plan: Plan | None) -> set[str]:
    if plan is None:
        return set()
    sent = (medium for each in plan.sent_in for medium in (each.photo, each.voice))
    return set(filter(None, (plan.photo, plan.honoree_photo, *sent)))


@once_per_state
def held(party: Party) -> frozenset[str]:
    written = (m for w in party.contributions.values() for m in (w.photo, w.voice, w.hosts_photo))
    covers = (m for each in party.chapters.values() for m in (each.photo, each.honoree_photo))
    return frozenset(filter(None, (*party.uploads, *in_plan(party.plan), *written, *covers)))


def may_differ(before: Party, after: Party) -> bool:
    """False if `held` is sure to be the same for both, as it is after any move."""
    holders = ("uploads", "plan", "contributions", "chapters")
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
    if sum(kind_of(each) == kind for each in held(party)) >= MOST[kind]:
        raise Refusal("full", cause=kind, limit=MOST[kind])
    upload = Upload(context.owner, context.facts.now)
    return replace(party, uploads={**party.uploads, medium: upload})


def require_own(
    party: Party, sender: str, medium: str | None, kind: Kind, in_use: Collection[str | None]
) -> None:
    """Only its sender can use an id. `in_use` are those that they have used already."""
    upload = party.uploads.get(medium or "")
    is_theirs = medium in in_use or (upload is not None and upload.sender == sender)
    if medium is not None and not (is_theirs and kind_of(medium) == kind):
        raise Refusal("not_allowed", cause="upload")


def used(party: Party, *media: str | None) -> Party:
    """From now on these last only for as long as something names them."""
    rest = without(party.uploads, *filter(None, media))
    return party if rest is party.uploads else replace(party, uploads=rest)


def expire(party: Party, facts: Facts) -> Party:
    old = (k for k, each in party.uploads.items() if facts.now - each.since > UNUSED_SECONDS)
    return used(party, *old)
