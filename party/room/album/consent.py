"""A guest's standing answers, and the phrases that a yes keeps."""

from party.room import commands
from party.room.activities import registry
from party.room.album import keeping
from party.room.context import Context
from party.room.people.state import Consent
from party.room.state import Party
from party.room.values import replace


def give(context: Context, command: commands.GiveConsent) -> Party:
    """Saves a player's answers. One about their voice that is left out stays as it was."""
    before = context.me.consent
    voice = before.voice if before and command.voice is None else command.voice
    consent = Consent(command.album, voice)
    if consent == before:
        return context.party
    return context.party.with_players(replace(context.me, consent=consent))


def keep_as_agreed(party: Party) -> Party:
    """Keeps each phrase that the room is hearing, unless its author has not agreed to that."""
    for told, _ in registry.stories(party):
        author = party.account_of(told.author)
        if told.keeping == "unsaid" and author and author.consent and author.consent.album:
            party = keeping.updated(party, told, replace(told, keeping="kept"))
    return party
