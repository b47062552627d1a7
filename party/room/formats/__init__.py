"""The ways to play. Nothing outside this package asks which one is in use."""

from party.room.context import Context, Facts
from party.room.evening.state import ActKind
from party.room.formats.base import Format
from party.room.formats.circle import Circle
from party.room.formats.evening import Interval, Round, Showdown
from party.room.formats.stage import Stage
from party.room.formats.tables import Tables
from party.room.state import FormatName, Match, Party, once_per_state

_FORMATS: dict[FormatName, Format] = {"stage": Stage(), "tables": Tables()}
_OF_ACTS: dict[ActKind, Format] = {"tables": Round(), "stage": Showdown(), "final": Showdown()}
_INTERVAL: Format = Interval()


def in_use(party: Party) -> Format:
    evening = party.evening
    if evening is None:
        for_duels = _FORMATS[party.settings.format]
    else:
        for_duels = _INTERVAL if evening.step == "card" else _OF_ACTS.get(evening.kind, _INTERVAL)
    return Circle(for_duels) if party.circle else for_duels


def start_matches(party: Party, facts: Facts) -> Party:
    return in_use(party).start(party, facts)


@once_per_state
def featured(party: Party) -> Match | None:
    """The match on the TV."""
    return in_use(party).featured(party)


@once_per_state
def private_matches(party: Party) -> list[Match]:
    return list(filter(in_use(party).is_private, party.matches.values()))


def shown_to(context: Context) -> Match | None:
    """The match on this actor's screen: their own, or else the one on the TV."""
    return context.match or featured(context.party)
