"""A board says that it has been clicked, and whether it is playing."""

import time
from ipaddress import ip_address
from typing import Annotated

from msgspec import Meta, Struct

from party.game.refusal import Refusal
from party.room.equipment import Speaker
from party.session import Session
from party.views.screens import Screen
from party.views.wire import Answer
from party.web.protocol import parse


class SpeakerReport(Struct):
    # The seconds since the click, so that boards which reconnect keep their order.
    ago: Annotated[float, Meta(ge=0)]
    is_muted: bool
    is_playing: bool


def report(session: Session, screen: Screen, message: object) -> Answer:
    said = parse(message, SpeakerReport)
    if screen.actor.seat:
        raise Refusal("not_allowed")
    address = None if ip_address(screen.address).is_loopback else screen.address
    speaker = Speaker(
        screen.id, address, time.monotonic() - said.ago, said.is_muted, said.is_playing
    )
    session.equipment.add_speaker(speaker)
    return {"ok": True}
