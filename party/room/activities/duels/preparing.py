"""Before play: the two sides agree on a theme, and each seals a phrase."""

from party.game.phrase import Phrase
from party.room.activities import writing
from party.room.activities.duels import commands
from party.room.activities.duels.base import (
    given_back,
    has_sealed,
    matches,
    phase_of,
    place_of,
    round_of,
    written_by,
)
from party.room.activities.duels.match import (
    close_match,
    enter,
    line_up,
    start_writing,
    suggest_themes,
)
from party.room.activities.duels.state import Match
from party.room.album import keeping
from party.room.context import Context, Facts
from party.room.contribution import Contribution, asking
from party.room.labels import MAX_THEME, read_label, tidy
from party.room.moderation import record
from party.room.moderation.state import Item
from party.room.state import Party
from party.room.themes.offers import is_just_two, is_the_hosts
from party.room.values import replace, with_side

# Stands for a guest's own theme until a moderator allows it.
_NO_THEME = "…"


def propose(context: Context, command: commands.Propose) -> Party:
    party, facts, player = context.party, context.facts, context.me.id
    (match, side), theme = place_of(context), read_label(command.theme, MAX_THEME)
    if theme != match.theme and not is_the_hosts(party, theme, facts):
        typed = Item(player, "theme", theme, of=match.id)
        party, item = record.submit(party, typed, facts, instead_of=match.theme_items[side])
        if item:
            items = with_side(match.theme_items, side, item)
            return party.with_state(replace(match, theme_items=items))
    return party.with_state(_proposed(match, side, player, theme))


def shuffle(context: Context, _: commands.Shuffle) -> Party:
    match, _side = place_of(context)
    shuffled = replace(match, shuffles=match.shuffles + 1)
    return suggest_themes(context.party, [shuffled], context.facts)


def may_accept(context: Context) -> bool:
    if phase_of(context) != "theme":
        return False
    match, side = place_of(context)
    return match.proposer == 1 - side


def accept(context: Context, command: commands.Accept) -> Party:
    return start_writing(context.party, place_of(context)[0], tidy(command.theme), context.facts)


def may_change_theme(context: Context) -> bool:
    """Two who are alone may go back to the theme, until either has written on it."""
    party = context.party
    if phase_of(context) != "writing" or not is_just_two(party):
        return False
    current, match = round_of(party), place_of(context)[0]
    is_theirs_to_pick = current.is_unhurried if current else party.settings.theme is None
    return is_theirs_to_pick and not any(written_by(party, match, side) for side in (0, 1))


def change_theme(context: Context, _: commands.ChangeTheme) -> Party:
    party, facts, (match, _side) = context.party, context.facts, place_of(context)
    if current := round_of(party):
        party = party.with_state(replace(current, theme=None).from_the_start(facts.now))
    match = replace(enter(match, "theme", facts), theme=None, proposer=None, passed_over=None)
    return suggest_themes(party, [match], facts)


def write(context: Context, command: commands.Write) -> Party:
    """Seals the side's phrase, in the place of a teammate's and of any that was given back."""
    party, player, (match, side) = context.party, context.me, place_of(context)
    written = Contribution(match.id, player.id, match.theme or "", Phrase.write(command.phrase))
    written = replace(written, keeping=asking(command.keep))
    unplayed = given_back(party).get(player.id, written)
    # Its photo and lines come along, unless this is another phrase on another theme.
    is_alike = unplayed.theme == written.theme or unplayed.phrase.letters == written.phrase.letters
    for key in sorted({match.phrase_id(side), unplayed.id} - {written.id}):
        party = _set_aside(party, key, is_alike and key == unplayed.id, context.facts)
    party = writing.seal(party, written, context.facts, unplayed if is_alike else None)
    if player.computer:
        party = replace(party, computers_phrases=party.computers_phrases | {command.phrase})
    writers = with_side(match.writers, side, player.id)
    return party.with_state(replace(match, writers=writers, duel=None))


def _set_aside(party: Party, key: str, has_an_heir: bool, facts: Facts) -> Party:
    """Drops a phrase that was written over. If its story would go too, its author may keep it."""
    old = party.contributions.get(key)
    if old and not has_an_heir and (old.note or old.note_item or old.photo):
        return keeping.offer(party, [replace(old, keeping="no")], facts, came_up=False)
    return party.without_contributions(key)


def may_unseal(context: Context) -> bool:
    """A sealed phrase can be unsealed by its author, and by a teammate who may read it."""
    if phase_of(context) != "writing" or not has_sealed(context.party, *place_of(context)):
        return False
    written = context.party.contributions[Match.phrase_id(*place_of(context))]
    return written.author == context.me.id or not record.holds_back(context.party, written)


def unseal(context: Context, _: commands.Unseal) -> Party:
    written = context.party.contributions[Match.phrase_id(*place_of(context))]
    return context.party.with_contributions(replace(written, status="unsealed", item=None))


def settle(party: Party, match: Match, facts: Facts) -> Party:
    """Takes up a theme that the host has allowed, and lines up a match whose phrases are ready."""
    for side, key in enumerate(match.theme_items):
        if key and (item := party.record[key]).outcome == "allowed":
            if match.phase == "theme":
                match = _proposed(match, side, item.player, item.as_allowed)
            else:
                match = replace(match, theme=item.as_allowed, theme_items=(None, None))
            party = party.with_state(match)
    if match.phase != "writing":
        return party
    written = [written_by(party, match, side) for side in (0, 1)]
    sealed = [each.phrase for each in written if each and not each.is_in_its_field]
    if match.duel and sealed != [sheet.phrase for sheet in match.duel.sheets]:
        # A duel that moderation stopped in mid-play cannot go on with another phrase.
        party = party.with_state(match := replace(match, duel=None))
    is_ready = all(writing.is_ready(party, each) for each in written)
    return line_up(party, match, facts) if is_ready else party


def screen(party: Party, facts: Facts) -> Party:
    """Queues the duels' unread texts. A duel in play keeps its moves, and waits for them."""
    for match in matches(party):
        written = filter(None, (written_by(party, match, side) for side in (0, 1)))
        by_people = (each for each in written if each.author != match.computer)
        unread = [each for each in by_people if not (each.is_in_its_field or each.item)]
        if unread and match.phase == "story":
            party = close_match(party, match)
            continue
        party, match = _screen_the_theme(party, replace(match, passed_over=None), facts)
        for each in unread:
            party = writing.seal(party, replace(each, theme=match.theme or ""), facts)
            match = replace(enter(match, "writing", facts), last_guesses=None)
        party = party.with_state(match)
    return party


def _screen_the_theme(party: Party, match: Match, facts: Facts) -> tuple[Party, Match]:
    theme, side = match.theme, match.proposer
    if theme is None or theme == _NO_THEME or side is None or is_the_hosts(party, theme, facts):
        return party, match
    author = next(iter(match.sides[side]), min(match.people))
    party, item = record.submit(party, Item(author, "theme", theme, of=match.id), facts)
    match = replace(match, theme_items=with_side(match.theme_items, side, item))
    if match.phase == "theme":
        return party, replace(match, theme=None, proposer=None)
    return party, replace(match, theme=_NO_THEME)


def _proposed(match: Match, side: int, player: str, theme: str) -> Match:
    if match.proposer == 1 - side:
        match = replace(match, passed_over=match.theme)
    items = with_side(match.theme_items, side, None)
    return replace(match, theme=theme, proposer=side, mover=player, theme_items=items)
