"""Turns moderation on, and takes off the screens whatever guests had typed before."""

from party.room import commands, names
from party.room.circle import life, writing
from party.room.context import Context, Facts
from party.room.duels.match import close_match, enter
from party.room.evening import base as evening
from party.room.moderation import record
from party.room.needs import WRITING_SECONDS
from party.room.settings import changed
from party.room.state import Match, Party
from party.room.suggestions import is_the_hosts
from party.room.values import replace, touched, with_side

# For a guest's own theme, until it is allowed.
_NO_THEME = "…"


def moderate(context: Context, command: commands.Moderate) -> Party:
    """Off, what was waiting goes on waiting, until it is allowed or written again."""
    if command.moderated:
        return turn_on(context.party, context.facts)
    return _switched(context.party, moderated=False)


def turn_on(before: Party, facts: Facts) -> Party:
    if before.settings.moderated:
        return before
    party = _switched(before, moderated=True)
    people = (each for each in before.players.values() if not each.computer)
    unread = {each.id: each.name for each in people if not (each.vetted or each.name_item)}
    party = names.ask_for(party, unread, facts)
    for match in before.matches.values():
        party = _hold_match(party, match, facts)
    party = _back_to_writing(_hold_circle(party, facts), facts)
    for new in touched(before.record, party.record):
        party = record.with_item(party, replace(party.record[new], reported=False))
    return party


def _switched(party: Party, moderated: bool) -> Party:
    """The album changes too, since only what was allowed is in it meanwhile."""
    switched = changed(party, moderated=moderated)
    return party if switched is party else switched.numbered("album")[0]


def _hold_match(party: Party, match: Match, facts: Facts) -> Party:
    """A duel in play stands still, with its moves, until both of its phrases are allowed."""
    unread = [
        (side, writer, phrase)
        for side, (writer, phrase) in enumerate(zip(match.writers, match.phrases, strict=True))
        if writer and phrase and writer != match.computer and not match.phrase_items[side]
    ]
    if unread and match.phase == "story":
        return close_match(party, match)
    departed = (replace(each, name=names.neutral(party, each.player)) for each in match.departed)
    party, match = _hold_theme(party, replace(match, departed=tuple(departed)), facts)
    for side, writer, phrase in unread:
        party, item = record.submit(
            party, facts, writer, "phrase", phrase.typed, theme=match.theme, of=match.id
        )
        items = with_side(match.phrase_items, side, item)
        match = replace(enter(match, "writing", facts), phrase_items=items, last_guesses=None)
    return party.with_match(match)


def _hold_theme(party: Party, match: Match, facts: Facts) -> tuple[Party, Match]:
    theme, side = match.theme, match.proposer
    match = replace(match, passed_over=None)
    if theme is None or theme == _NO_THEME or side is None or is_the_hosts(party, theme, facts):
        return party, match
    author = next(iter(match.sides[side]), min(match.people))
    party, item = record.submit(party, facts, author, "theme", theme, of=match.id)
    match = replace(match, theme_items=with_side(match.theme_items, side, item))
    if match.phase == "theme":
        return party, replace(match, theme=None, proposer=None)
    return party, replace(match, theme=_NO_THEME)


def _hold_circle(party: Party, facts: Facts) -> Party:
    entries = party.entries.items()
    unread = {player: entry.phrase for player, entry in entries if entry.phrase and not entry.item}
    circle = party.circle
    # There is no telling whether a phrase was read once its author has left.
    if circle and circle.phase != "writing" and (unread or circle.author is None):
        return life.close(party, "circle_over", facts)
    for player, phrase in unread.items():
        party = writing.seal(party, player, phrase, facts)
    return party


def _back_to_writing(party: Party, facts: Facts) -> Party:
    """An evening's round gets its clocks again, once the duels that were stopped can go on."""
    in_play = party.evening is not None and party.evening.step in ("playing", "last_guess")
    if in_play and any(each.phase == "writing" and each.duel for each in party.matches.values()):
        return evening.enter(party, "writing", facts, WRITING_SECONDS)
    return party
