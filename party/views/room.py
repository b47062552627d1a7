"""What anyone may see of the room, built field by field."""

from msgspec import UNSET

from party.game.alphabet import LETTERS
from party.room.activities import registry
from party.room.activities.views import Countdown, Player, former
from party.room.context import Context
from party.room.people.calls import CALL_SECONDS, hold_on
from party.room.values import replace
from party.views import wire
from party.views.viewer import Viewer


def party(context: Context, _: object) -> wire.Party:
    state, settings, call = context.party, context.party.settings, context.party.call
    quitters = [key for key, each in state.former_guests.items() if each.as_left]
    players = (
        Player(each.id, each.name, each.face, each.computer.language if each.computer else UNSET)
        for each in state.players.values()
    )
    senders = state.floor.senders if state.floor else ()
    return wire.Party(
        id=state.identity,
        format=settings.format,
        language=settings.language,
        alphabet=LETTERS,
        theme=settings.theme,
        paused=settings.paused,
        blank=settings.blank,
        locked=settings.locked,
        podium=settings.podium,
        pace=settings.pace,
        moderated=settings.moderated,
        fixed=settings.fixed,
        planned=state.planned,
        rehearsal=state.rehearsal,
        hold=hold_on(state, context.facts),
        call_is_overdue=call is not None and call.overdue,
        call_clock=Countdown(call.ends, CALL_SECONDS, 0) if call and call.ends else None,
        former=[former(state, each) for each in quitters if state.floor],
        players=[*players, *(replace(former(state, each), sent_in=True) for each in senders)],
    )


def door(viewer: Viewer, _: object) -> wire.Door:
    return viewer.links.door(viewer.party, viewer.store.wifi)


def scene(context: Context, _: object) -> wire.Scene:
    """What the TV shows."""
    state = context.party
    if state.settings.blank:
        return "blank"
    if state.settings.podium:
        return "podium"
    activity, hold = registry.on_the_floor(state), hold_on(state, context.facts)
    # A call for other tables never interrupts a story.
    if hold and not (hold == "phones" and activity and activity.is_telling(state)):
        return "held"
    return activity.scene(state) if activity else "evening"


def speaker(context: Context, _: object) -> wire.Speaker | None:
    found = context.facts.speaker
    if found is None:
        return None
    return wire.Speaker(found.connection, found.address, found.is_muted, found.is_playing)
