"""The ways to play. Nothing outside this package asks which one is in use."""

from party.room.context import Context, Facts
from party.room.formats.base import Format
from party.room.formats.circle import Circle
from party.room.formats.stage import Stage
from party.room.formats.tables import Tables
from party.room.state import FormatName, Match, Party, once_per_state

_FORMATS: dict[FormatName, Format] = {"stage": Stage(), "tables": Tables()}


def in_use(party: Party) -> Format:
    chosen = _FORMATS[party.settings.format]
    return Circle(chosen) if party.circle else chosen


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
