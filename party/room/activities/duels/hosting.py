"""What the host does to the duels."""

from party.room.activities.duels import commands
from party.room.activities.duels.base import find, matches
from party.room.activities.duels.match import close_match, start_stories, start_writing
from party.room.activities.duels.state import Match
from party.room.context import Context
from party.room.labels import MAX_THEME, read_label
from party.room.settings import changed
from party.room.state import Party, once_per_state


def configure(context: Context, command: commands.Configure) -> Party:
    return changed(context.party, format=command.format)


def set_theme(context: Context, command: commands.SetTheme) -> Party:
    """Sets one theme for every duel that has not yet agreed on its own."""
    theme = None if command.theme is None else read_label(command.theme, MAX_THEME)
    party = changed(context.party, theme=theme)
    for match in matches(party):
        if theme and match.phase == "theme":
            party = start_writing(party, match, theme, context.facts)
    return party


def cancel(context: Context, command: commands.Cancel) -> Party:
    match = find(context.party, command.duel)
    assert match is not None
    return close_match(context.party, match, "cancelled")


def may_end_round(context: Context) -> bool:
    return context.actor.host and _has_a_round(context.party)


def end_round(context: Context, _: commands.EndRound) -> Party:
    party = context.party
    for match in filter(_is_in_the_round, matches(party)):
        if match.phase == "playing":
            party = start_stories(party, match, context.facts)
        else:
            party = close_match(party, match, "out_of_time")
    return party


def may_end_stories(context: Context) -> bool:
    return context.actor.host and _has_stories(context.party)


def end_stories(context: Context, _: commands.EndStories) -> Party:
    party = context.party
    for match in matches(party):
        if match.phase == "story":
            party = close_match(party, match)
    return party


def _is_in_the_round(match: Match) -> bool:
    """Whether `end_round` ends this match: one in play, or a table that has yet to begin."""
    return match.phase == "playing" or (match.private and match.phase != "story")


@once_per_state
def _has_a_round(party: Party) -> bool:
    return any(map(_is_in_the_round, matches(party)))


@once_per_state
def _has_stories(party: Party) -> bool:
    return any(match.phase == "story" for match in matches(party))
