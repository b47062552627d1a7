"""Each guest seals a phrase, or passes."""

from party.game.phrase import Phrase
from party.room.activities import writing
from party.room.activities.circle import commands, life, photos
from party.room.activities.circle.base import (
    circle_of,
    circle_with,
    done_writing,
    find,
    find_next,
    present,
    ready,
    written,
)
from party.room.activities.circle.state import Circle
from party.room.context import Context, Facts
from party.room.contribution import Contribution, asking, contribution_id
from party.room.state import Party
from party.room.values import replace


def may_write(context: Context) -> bool:
    circle = circle_with(context)
    return circle is not None and circle.phase == "writing"


def may_write_ahead(context: Context) -> bool:
    return context.player is not None and not context.me.match and bool(find_next(context.party))


def write(context: Context, command: commands.CircleWrite | commands.WriteAhead) -> Party:
    party, author = context.party, context.me.id
    circle = find_next(party) or circle_of(party)
    if isinstance(circle, Circle) and author in circle.passed:
        party = party.with_state(replace(circle, passed=circle.passed - {author}))
    phrase = Contribution(circle.id, author, circle.theme, Phrase.write(command.phrase))
    if isinstance(circle, Circle) and isinstance(command, commands.CircleWrite):
        earlier = party.contributions.get(phrase.id, phrase)
        hand = photos.hand_of(party, circle, author)
        phrase = replace(phrase, clue=photos.picked(hand, command.photo or earlier.clue))
        if author == circle.honoree and not hand:
            # The guest of honour is not asked to write on a theme that is about them.
            own_words = context.facts.say(party.settings.language, "circle.own_words")
            phrase = replace(phrase, theme=own_words)
    return writing.seal(party, replace(phrase, keeping=asking(command.keep)), context.facts)


def write_none(context: Context, _: commands.CirclePass) -> Party:
    circle, player = circle_of(context.party), context.me.id
    party = context.party.without_contributions(contribution_id(circle.id, player))
    return party.with_state(replace(circle, passed=circle.passed | {player}))


def end_when_due(party: Party, circle: Circle, facts: Facts) -> Party:
    """Ends the writing when all are done or time is up. Once two thirds are, a minute is left."""
    here = set(present(party))
    done, unsealed = len((ready(party).keys() | circle.passed) & here), here - done_writing(party)
    if party.is_overdue(facts.now) and unsealed and not circle.overtime:
        return party.with_state(writing.in_overtime(circle, unsealed, facts))
    if (here and done == len(here)) or party.is_overdue(facts.now):
        return life.end_phase(party, facts)
    if not here or 3 * done < 2 * len(here):
        return party
    hurried = party.with_state(circle.waiting_for("writing", facts.now))
    return hurried if circle.wait is None or _is_sooner(hurried, party) else party


def screen(party: Party, facts: Facts) -> Party:
    """Queues the phrases that the host has not read, or closes a circle that is playing them."""
    circle = find(party)
    unread = [each for each in written(party).values() if not (each.item or each.sent_in)]
    if circle and circle.phase != "writing" and unread:
        return life.close(party, "circle_over", facts)
    for each in unread:
        party = writing.seal(party, each, facts)
    return party


def _is_sooner(hurried: Party, party: Party) -> bool:
    """Whether the first clock would cut the second short. Time that was added is never taken."""
    new, old = hurried.clock, party.clock
    if new is None or old is None or old.extra or circle_of(party).overtime:
        return False
    return new.end < old.end
