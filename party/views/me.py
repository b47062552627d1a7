"""What one viewer alone may see, built field by field. Only `review` holds secrets besides."""

from typing import cast

from party.room import rules
from party.room.activities.registry import ACTIVITIES
from party.room.album import keeping, recording
from party.room.moderation import record
from party.room.moderation.state import Kind
from party.views import wire
from party.views.viewer import Extended, Viewer


def _me(viewer: Viewer) -> wire.Me:
    party, player = viewer.party, viewer.player
    turns = filter(None, (each.turn_of(viewer) for each in ACTIVITIES))
    view = wire.Me(rules.actions(viewer), next(turns, "waiting" if party.evening else "free"))
    view.claim = party.claims.get(viewer.actor.seat or "")
    if viewer.actor.host:
        view.desk_qr = viewer.links.desk_qr(party)
    if player is None:
        leavers = party.leavers_from(viewer.actor.seat).items()
        view.leavers = [name for name, each in leavers if not each.name_item]
        return view
    view.id, view.has_played = player.id, player.has_played
    view.note, view.notes = player.note, player.notes
    view.consent, view.recordings = player.consent, sum(bool(w.voice) for w in keeping.own(viewer))
    if player.consent and player.consent.voice:
        recorded = recording.current_take(party, viewer.facts)
        if recorded and recorded.take and player.id in recorded.take.tellers:
            view.take = recorded.id
    texts = record.by_writer(party).get(player.id, ())
    view.waiting = sorted({cast(Kind, each.kind) for each in texts if each.outcome == "waiting"})
    for each in sorted((e for e in texts if e.outcome == "sent_back"), key=lambda e: e.answered):
        # A teammate learns that it was sent back, but neither what it said nor why.
        text, note = (each.text, each.note or "") if each.player == player.id else ("", "")
        view.returned.append(wire.Returned(cast(Kind, each.kind), text, note))
        view.sent_back = note if text else view.sent_back
    if item := record.latest_corrections(party).get(player.id):
        view.corrected = item.id, item.text, item.as_allowed
    return view


me = Extended("me", _me)
