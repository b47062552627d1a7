"""Which phrase comes up next, how many there will be, and who can be voted for."""

from random import Random

from party.room.activities.circle.state import Circle
from party.room.people.state import arrival_of

FEWEST_CANDIDATES = 3
MOST_CANDIDATES = 8


def total_with(circle: Circle, writers: list[str]) -> int:
    """How many phrases the circle will have, given these writers. At most half are sent in."""
    total = circle.number + len(writers)
    if not circle.reads_out:
        guests = circle.played.union(writers).difference(circle.senders)
        total = min(total, 2 * len(guests))
    return total if circle.limit is None else min(total, circle.limit)


def next_author(
    circle: Circle, writers: list[str], yet_to_tell: list[str], total: int, dice: Random
) -> str:
    """Draws the next author by lot. The guest of honour comes last.

    Sent-in phrases never get two ahead of the guests', since time may cut a circle short. If it
    does, those who are `yet_to_tell` a story go before those who have told one.
    """
    if circle.reads_out:
        return next(each for each in circle.senders if each in writers)
    if circle.number + 1 == total and circle.honoree in writers:
        return circle.honoree
    has_room = 2 * circle.sent_in_played <= min(circle.number, total - 2)
    barred = {circle.honoree, *(() if has_room else circle.senders)}
    drawn_from = [each for each in writers if each not in barred]
    senders = [each for each in drawn_from if each in circle.senders]
    if senders and 2 * len(senders) > circle.senders_within - circle.number:
        return dice.choice(senders)
    first = [each for each in drawn_from if each in yet_to_tell or each in senders]
    return dice.choice(first if first and total - circle.number < len(writers) else drawn_from)


def candidates(circle: Circle, author: str, writers: list[str], dice: Random) -> tuple[str, ...]:
    """The author among some of the other writers, or nobody if there is to be no vote."""
    others = sorted(set(writers) - {author, circle.honoree})
    if circle.reads_out or author == circle.honoree or 1 + len(others) < FEWEST_CANDIDATES:
        return ()
    decoys = dice.sample(others, min(len(others), MOST_CANDIDATES - 1))
    return tuple(sorted([author, *decoys], key=arrival_of))
