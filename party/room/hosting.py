"""What the host does to the evening as a whole."""

from party.room import commands, countdown, formats
from party.room.circle import life
from party.room.context import Context
from party.room.duels.match import close_match, start_stories, start_writing
from party.room.evening import running
from party.room.labels import MAX_THEME, read_label
from party.room.settings import changed
from party.room.state import Match, Party
from party.room.values import replace


def configure(context: Context, command: commands.Configure) -> Party:
    """A duel that has been told that it is private stays so, whatever the format becomes."""
    party = changed(context.party, format=command.format)
    if party is not context.party:
        for match in formats.private_matches(context.party):
            party = party.with_match(replace(match, private=True))
    return party


def set_theme(context: Context, command: commands.SetTheme) -> Party:
    """One theme for every duel that has not yet agreed on its own."""
    theme = None if command.theme is None else read_label(command.theme, MAX_THEME)
    party = changed(context.party, theme=theme)
    for match in context.party.matches.values():
        if theme and match.phase == "theme":
            party = start_writing(party, match, theme, context.facts)
    return party


def set_pace(context: Context, command: commands.SetPace) -> Party:
    """A wait that is under way starts again, so that a quicker pace ends none at once."""
    party, now = changed(context.party, pace=command.pace), context.facts.now
    if party is context.party:
        return party
    return countdown.change(party, lambda clock: replace(clock, since=now))


def cancel(context: Context, command: commands.Cancel) -> Party:
    return close_match(context.party, context.party.matches[command.duel], "cancelled")


def end_round(context: Context, _: commands.EndRound) -> Party:
    party = context.party
    for match in _in_the_round(party):
        if match.phase == "playing":
            party = start_stories(party, match, context.facts)
        else:
            party = close_match(party, match, "out_of_time")
    return party


def may_end_round(context: Context) -> bool:
    return context.actor.host and bool(_in_the_round(context.party))


def _in_the_round(party: Party) -> list[Match]:
    """The duels in play, and the tables that have yet to begin. A line for the stage stays."""
    is_a_table = formats.in_use(party).is_private
    unfinished = (each for each in party.matches.values() if each.phase != "story")
    return [each for each in unfinished if each.phase == "playing" or is_a_table(each)]


def end_stories(context: Context, _: commands.EndStories) -> Party:
    party = context.party
    for match in context.party.live:
        if match.phase == "story":
            party = close_match(party, match)
    return party


def podium(context: Context, command: commands.Podium) -> Party:
    party = changed(context.party, podium=command.podium)
    if not command.podium:
        return party
    for match in context.party.matches.values():
        party = close_match(party, match)
    if party.circle:
        party = life.close(party, "circle_over", context.facts)
    party = running.drop(party, context.facts)
    eager = (each for each in party.players.values() if each.ready or each.invites)
    party = party.with_players(*(replace(each, ready=None, invites=None) for each in eager))
    return changed(party, paused=False, blank=False)
