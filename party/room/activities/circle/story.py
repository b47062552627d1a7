"""The author tells the story, or passes. No clock is shown."""

from party.room.activities.base import Story
from party.room.activities.circle import commands, life
from party.room.activities.circle.base import circle_of, circle_with, find, written
from party.room.activities.circle.state import Circle
from party.room.activities.state import FORGOTTEN_SECONDS, STORY_SECONDS
from party.room.clock import Deadline
from party.room.context import Context, Facts, in_the_room
from party.room.media import photo_behind
from party.room.state import Party
from party.room.values import replace

# How long a phrase stays up when its author is not there to tell its story.
UNTOLD_SECONDS = 60


def is_teller(context: Context) -> bool:
    circle = circle_with(context)
    return circle is not None and circle.phase == "story" and circle.author == context.me.id


def may_move_on(context: Context) -> bool:
    """The host may end any phase. A player may end only a story."""
    if context.actor.host:
        return find(context.party) is not None
    circle = circle_with(context)
    return circle is not None and (circle.anyone_may_end or is_teller(context))


def another_question(context: Context, _: commands.CircleQuestion) -> Party:
    circle, now = circle_of(context.party), context.facts.now
    return context.party.with_state(replace(circle, asked=circle.asked + 1, since=now))


def end_when_due(party: Party, circle: Circle, facts: Facts) -> Party:
    is_sent_in = circle.author in circle.senders
    has_left = not is_sent_in and circle.author not in in_the_room(party)
    lasts = UNTOLD_SECONDS if has_left else FORGOTTEN_SECONDS
    if Deadline(circle.since, lasts).has_passed(facts.now):
        return life.end_phase(party, facts)
    untended = is_sent_in or has_left or circle.author in facts.gone
    anyone = untended or Deadline(circle.story_began, STORY_SECONDS).has_passed(facts.now)
    if anyone == circle.anyone_may_end:
        return party
    return party.with_state(replace(circle, anyone_may_end=anyone))


def being_told(party: Party) -> list[Story]:
    circle = find(party)
    told = written(party).get(circle.author or "") if circle and circle.phase == "story" else None
    if told is None:
        return []
    sender = party.senders.get(told.author)
    return [Story(told, () if sender and not sender.is_here else (told.author,))]


def media_with(party: Party) -> tuple[str | None, str | None]:
    """The photo and the voice note that go with the phrase that is up. Only a clue comes early."""
    circle = find(party)
    up = written(party).get(circle.author or "") if circle else None
    if circle is None or up is None or circle.phase != "story":
        return up.clue if up else None, None
    return photo_behind(party, up), None if up.take else up.voice
