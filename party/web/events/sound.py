"""What pages say of their sound: a board that it can play, and the host's that it can record."""

import time
from ipaddress import ip_address
from typing import Annotated

from msgspec import Meta, Struct

from party.game.refusal import Refusal
from party.room.commands import SetRecording
from party.room.equipment import Speaker
from party.room.state import Party
from party.session import Session
from party.views.screens import Screen
from party.views.wire import Answer
from party.web.events.queries import require_the_host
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


class Record(Struct):
    recording: bool


class Microphones:
    """Notes which connections hold a microphone. All lose theirs when recording goes off."""

    def __init__(self, session: Session) -> None:
        self._session = session
        # Ahead of the screens, which must not be told of a microphone that is off.
        session.listeners.insert(0, lambda before, _: self._follow(before))

    def record(self, screen: Screen, message: object) -> Answer:
        is_on, equipment = parse(message, Record).recording, self._session.equipment
        require_the_host(screen.actor)
        before = equipment.microphones
        equipment.microphones = list(dict.fromkeys([*before, screen.id])) if is_on else []
        try:
            self._session.run(screen.actor, SetRecording(is_on))
        except Refusal:
            # Turning it off takes effect even if that cannot be saved.
            equipment.microphones = before if is_on else []
            raise
        finally:
            self._session.show_again(screen.actor)
        return {"ok": True}

    def _follow(self, before: Party) -> None:
        party = self._session.party
        if not party.settings.records or party.identity != before.identity:
            self._session.equipment.microphones = []
