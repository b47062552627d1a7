"""What anyone may see of the room, built field by field."""

from msgspec import UNSET

from party.game.alphabet import LETTERS
from party.room.activities import registry
from party.room.activities.views import Countdown, Player, former
from party.room.album import recording
from party.room.context import Context
from party.room.equipment import Speaker
from party.room.people.calls import CALL_SECONDS, hold_on, what_covers_the_tv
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
    recorded = recording.current_take(state, context.facts)
    senders = state.floor.senders if state.floor else ()
    return wire.Party(
        id=state.identity,
        format=settings.format,
        language=settings.language,
        spanish=settings.spanish,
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
        recording=recording.is_on(state, context.facts),
        take=recorded.id if recorded else None,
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
    if cover := what_covers_the_tv(context.party, context.facts):
        return cover
    activity = registry.on_the_floor(context.party)
    return activity.scene(context.party) if activity else "evening"


def speaker(context: Context, _: object) -> Speaker | None:
    return context.facts.speaker
