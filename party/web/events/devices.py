"""What a page reports of its device. Each report holds for as long as that page is connected."""

import time
from ipaddress import ip_address
from typing import Annotated

from msgspec import Meta, Struct

from party import keys
from party.game.refusal import Refusal
from party.room.commands import SetRecording
from party.room.equipment import Speaker
from party.views.wire import Answer
from party.web.events.caller import Caller


class SpeakerReport(Struct):
    # The seconds since the click, so that boards which reconnect keep their order.
    ago: Annotated[float, Meta(ge=0)]
    is_muted: bool
    is_playing: bool


def speaker(caller: Caller, said: SpeakerReport) -> Answer:
    """Notes that a board has been clicked, after which its browser lets it play sound."""
    screen = caller.screen
    if screen.actor.seat:
        raise Refusal("not_allowed")
    address = None if ip_address(screen.address).is_loopback else screen.address
    board = Speaker(screen.id, address, said.is_muted, said.is_playing)
    caller.session.equipment.speakers[screen.id] = board, time.monotonic() - said.ago
    return {"ok": True}


class Record(Struct):
    recording: bool


def record(caller: Caller, said: Record) -> Answer:
    """Notes that the host's page holds a microphone, or turns recording off for every page."""
    session, is_on = caller.session, said.recording
    before = session.equipment.microphones
    holders = dict.fromkeys([*before, caller.screen.id])
    session.equipment.microphones = list(holders) if is_on else []
    try:
        session.run(caller.actor, SetRecording(is_on))
    except Refusal:
        # Turning it off takes effect even if that cannot be saved.
        session.equipment.microphones = before if is_on else []
        raise
    finally:
        session.show_again(caller.actor)
    return {"ok": True}


class Attend(Struct):
    # The tokens of the seats that the desk's own browser holds.
    tokens: Annotated[tuple[str, ...], Meta(max_length=16)]


def attend(caller: Caller, said: Attend) -> Answer:
    """Keeps a host who also plays present while their browser shows the desk. Lists the players."""
    screen, presence = caller.screen, caller.session.presence
    for seat in screen.attends:
        presence.leave(seat)
    screen.attends = [keys.seat_of(token) for token in said.tokens]
    for seat in screen.attends:
        presence.arrive(seat)
    return {"ok": True, "players": list(filter(None, map(caller.party.seats.get, screen.attends)))}
