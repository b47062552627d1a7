"""What only the host is sent, built field by field."""

from collections import Counter
from operator import attrgetter
from typing import cast

from party.flags import is_flagged
from party.room.album import recording
from party.room.album.editing import has_entries
from party.room.context import Context
from party.room.moderation import record
from party.room.moderation.state import Kind
from party.room.plan import afterwards
from party.room.plan.leftovers import new_themes
from party.room.themes.theme import OWN, PACKS
from party.views import wire
from party.views.viewer import Extended, Viewer


def _desk(viewer: Viewer) -> wire.Desk:
    party, store, settings = viewer.party, viewer.store, viewer.party.settings
    library = Counter(map(attrgetter("pack"), viewer.facts.themes.values()))
    sizes = {pack: library[pack] for pack in PACKS} | {OWN: len(party.host.themes)}
    return wire.Desk(
        notices=sorted(store.notices),
        claims=list(party.claims.values()),
        to_review=len(record.queue(party)),
        has_record=bool(party.record),
        plan=party.host.revision,
        leftovers=wire.Leftovers(len(party.leftovers.plans), len(new_themes(party))),
        recorder=_recorder(viewer),
        packs=[wire.PackChoice(pack, size, pack in settings.packs) for pack, size in sizes.items()],
        addresses=viewer.links.addresses,
        picked=settings.address,
        party=store.name,
        album_to_finish=_album_to_finish(viewer),
        parties=store.others,
        folder=store.place,
    )


def _album_to_finish(viewer: Viewer) -> str | None:
    party = viewer.party
    if party.rehearsal:
        return None
    if has_entries(party) or afterwards.unfinished(party):
        return viewer.store.name
    earlier = (each.id for each in viewer.store.others if each.has_an_album)
    return None if party.players else next(earlier, None)


def _recorder(context: Context) -> wire.Recorder:
    party, takes = context.party, recording.tally(context.party)
    mishaps = [
        wire.Mishap(party.guest(each.author).name, "partial" if each.voice else "missing")
        for each in takes.gone_wrong
    ]
    microphone = context.facts.microphone
    return wire.Recorder(party.settings.records, microphone, takes.is_full, takes.dropped, mishaps)


def review(context: Context, _: object) -> list[wire.Review] | None:
    """The queue of a moderated party. It is the only section but `me` that holds secrets."""
    items = [
        wire.Review(i.id, cast(Kind, i.kind), i.player, i.text, i.theme, is_flagged(i.text))
        for i in record.queue(context.party)
    ]
    return items if items or context.party.settings.moderated else None


desk = Extended("desk", _desk)
