"""The author tells the story, or passes. No clock is shown."""

from party.room import commands
from party.room.circle import life
from party.room.circle.base import circle_of, is_member, with_circle
from party.room.clock import Deadline
from party.room.context import Context, Facts, in_the_room
from party.room.state import FORGOTTEN_SECONDS, Party
from party.room.values import replace

# How long a phrase stays up when its author is not there to tell its story.
UNTOLD_SECONDS = 60


def is_teller(context: Context) -> bool:
    if not is_member(context):
        return False
    circle = circle_of(context.party)
    return circle.phase == "story" and circle.author == context.me.id


def may_move_on(context: Context) -> bool:
    """The host may end any phase. A player may end only a story."""
    circle = context.party.circle
    if circle is None:
        return False
    return (
        context.actor.host or is_teller(context) or (is_member(context) and circle.anyone_may_end)
    )


def another_question(context: Context, _: commands.CircleQuestion) -> Party:
    circle = circle_of(context.party)
    return with_circle(
        context.party, replace(circle, asked=circle.asked + 1, since=context.facts.now)
    )


def end_when_due(party: Party, facts: Facts) -> Party:
    circle = party.circle
    if circle is None or circle.phase != "story":
        return party
    has_left = circle.author not in in_the_room(party)
    lasts = UNTOLD_SECONDS if has_left else FORGOTTEN_SECONDS
    if Deadline(circle.since, lasts).has_passed(facts.now):
        return life.end_phase(party, facts)
    assert circle.deadline is not None
    untended = has_left or circle.author in facts.gone
    anyone = untended or circle.deadline.has_passed(facts.now)
    if anyone == circle.anyone_may_end:
        return party
    return with_circle(party, replace(circle, anyone_may_end=anyone))
