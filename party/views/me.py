"""What one viewer alone may see, built field by field. Only `review` holds secrets besides."""

from typing import cast

from party.room import rules
from party.room.activities.registry import ACTIVITIES
from party.room.moderation import record
from party.room.moderation.state import Kind
from party.room.people.state import Player
from party.views import wire
from party.views.viewer import Extended, Viewer


def _me(viewer: Viewer) -> wire.Me:
    party, player = viewer.party, viewer.player
    turns = filter(None, (each.turn_of(viewer) for each in ACTIVITIES))
    view = wire.Me(rules.actions(viewer), next(turns, "waiting" if party.evening else "free"))
    if claim := party.claims.get(viewer.actor.seat or ""):
        view.claim = wire.Claim(claim.number, claim.player)
    if viewer.actor.host:
        view.desk_qr = viewer.links.desk_qr(party)
    if player is None:
        view.leavers = list(party.leavers_from(viewer.actor.seat))
        return view
    view.id, view.has_played, view.chat = player.id, player.has_played, _chat(player)
    view.note, view.notes = player.note, player.notes
    texts = record.by_writer(party).get(player.id, ())
    view.waiting = sorted({cast(Kind, each.kind) for each in texts if each.outcome == "waiting"})
    returned = (each for each in texts if each.outcome == "sent_back" and each.player == player.id)
    view.returned = [
        wire.Returned(cast(Kind, each.kind), each.text, each.note or "")
        for each in sorted(returned, key=lambda each: each.answered)
    ]
    view.sent_back = view.returned[-1].note if view.returned else None
    if item := record.latest_corrections(party).get(player.id):
        view.corrected = item.id, item.text, item.as_allowed
    return view


def _chat(player: Player) -> wire.Chat | None:
    chat = player.chat
    if chat is None or len(chat.people) == 1:
        return None
    company = [each for each in chat.people if each != player.id]
    return wire.Chat(company, chat.topic.title, next(iter(chat.topic.questions), None))


me = Extended("me", _me)
