"""A circle's life: how it opens, goes from phase to phase, loses players and closes."""

from party.game.refusal import Refusal
from party.game.solo import Solo
from party.room import commands, keeping
from party.room.circle.base import (
    SECONDS,
    circle_of,
    members,
    present,
    settled_entries,
    waiting_for,
    with_circle,
)
from party.room.circle.points import earnings, gains
from party.room.circle.state import Circle, Phase
from party.room.clock import Deadline
from party.room.context import Context, Facts, in_the_room
from party.room.evening import scoring
from party.room.evening.state import Topic
from party.room.labels import MAX_THEME, read_label
from party.room.moderation import record
from party.room.needs import most_on_one_phone
from party.room.state import STORY_SECONDS, Note, Party, arrival_of
from party.room.suggestions import note_as_played
from party.room.theme_index import index_of
from party.room.values import replace, without

FEWEST_PEOPLE = 3
FEWEST_PHRASES = 2
FEWEST_CANDIDATES = 3
MOST_CANDIDATES = 8
# More than any party has guests.
_MOST_PHRASES = 1000


def open_circle(context: Context, command: commands.OpenCircle) -> Party:
    facts, theme = context.facts, read_label(command.theme, MAX_THEME)
    if command.phrases is not None and command.phrases < 1:
        raise Refusal("malformed")
    topic = Topic(theme, index_of(context.party.settings, facts.themes).questions_on(theme))
    return start(
        context.party, topic, facts, command.phrases and min(command.phrases, _MOST_PHRASES)
    )


def start(party: Party, topic: Topic, facts: Facts, limit: int | None = None) -> Party:
    party, number = note_as_played(party, topic.title, facts).numbered("circle")
    circle = Circle(f"c{number}", topic.title, topic.questions, facts.now, limit)
    return with_circle(_tell_members(party, None), circle)


def close_circle(context: Context, _: commands.CloseCircle) -> Party:
    return close(context.party, "circle_over", context.facts)


def move_on(context: Context, _: commands.CircleNext) -> Party:
    return end_phase(context.party, context.facts)


def end_phase(party: Party, facts: Facts) -> Party:
    circle = circle_of(party)
    match circle.phase:
        case "writing" if len(_to_come(party)) < FEWEST_PHRASES:
            return close(party, "circle_empty", facts)
        case "writing" | "story":
            return _next_phrase(party, facts)
        case "solving":
            return _start_vote(party, facts)
        case "voting":
            return _start_story(party, facts)


def close(party: Party, note: Note, facts: Facts) -> Party:
    """The phrases that did not come up are shown to nobody, but their authors may keep them."""
    circle = circle_of(party)
    party = keeping.offer(
        party, circle.id, circle.theme, settled_entries(party), facts, came_up=False
    )
    return replace(_tell_members(party, note), circle=None, entries={}, attempts={})


def withdraw(party: Party, player: str, facts: Facts) -> Party:
    """Takes out someone who was removed, and their phrase even if it is up."""
    if (circle := party.circle) is None:
        return replace(party, entries=without(party.entries, player))
    circle = replace(
        circle,
        solved=tuple(each for each in circle.solved if each != player),
        candidates=tuple(each for each in circle.candidates if each != player),
        gains=tuple(each for each in circle.gains if each.player != player),
    )
    attempts = {
        voter: replace(attempt, vote=None) if attempt.vote == player else attempt
        for voter, attempt in without(party.attempts, player).items()
    }
    party = replace(party, circle=circle, entries=without(party.entries, player), attempts=attempts)
    return _next_phrase(party, facts) if circle.author == player else party


def next_holder(party: Party, after: str | None, past: frozenset[str] = frozenset()) -> str | None:
    """The bowl goes round in the order of arrival."""
    here = [player for player in present(party) if player not in past]
    later = (player for player in here if after is None or arrival_of(player) > arrival_of(after))
    return next(later, here[0] if here else None)


def _to_come(party: Party) -> list[str]:
    """The writers whose phrases can come up. One who is not in the room is waited for."""
    entries = settled_entries(party).items()
    unplayed = (player for player, entry in entries if entry.phrase and not entry.number)
    return [player for player in unplayed if player in in_the_room(party)]


def _next_phrase(party: Party, facts: Facts) -> Party:
    was, writers = circle_of(party), _to_come(party)
    # Counted only here, so that someone's leaving does not tell whether the phrase up is theirs.
    total = min(was.number + len(writers), _MOST_PHRASES if was.limit is None else was.limit)
    if was.number >= total:
        return close(party, "circle_over", facts)
    last = was.number + 1 == total and was.honoree in writers
    author = facts.dice.choice(sorted(each for each in writers if (each == was.honoree) == last))
    entry = replace(party.entries[author], number=was.number + 1)
    assert entry.phrase is not None
    circle = Circle(
        was.id,
        was.theme,
        was.questions,
        facts.now,
        was.limit,
        total,
        was.honoree,
        phase="solving",
        step=was.step + 1,
        number=entry.number,
        solo=Solo.start(entry.phrase),
        author=author,
        holder=next_holder(party, after=was.mover),
        candidates=_candidates(author, writers, was.honoree, facts),
    )
    party = replace(party, entries={**party.entries, author: entry}, attempts={})
    return with_circle(party, waiting_for(circle, "holder", facts))


def _candidates(
    author: str, writers: list[str], honoree: str | None, facts: Facts
) -> tuple[str, ...]:
    """The author among some of the other writers, or nobody if there is to be no vote."""
    others = sorted(set(writers) - {author, honoree})
    if author == honoree or 1 + len(others) < FEWEST_CANDIDATES:
        return ()
    decoys = facts.dice.sample(others, min(len(others), MOST_CANDIDATES - 1))
    return tuple(sorted([author, *decoys], key=arrival_of))


def _start_vote(party: Party, facts: Facts) -> Party:
    circle = circle_of(party)
    if circle.author is None or not circle.candidates:
        return _start_story(with_circle(party, replace(circle, candidates=())), facts)
    in_turn = SECONDS["vote"] * (most_on_one_phone(present(party), facts) - 1)
    return with_circle(party, waiting_for(_enter(circle, "voting", facts), "vote", facts, in_turn))


def _start_story(party: Party, facts: Facts) -> Party:
    won = gains(party)
    scorers = ((party.account_of(gain.player), gain.points) for gain in won)
    party = party.with_accounts(
        *(replace(each, points=each.points + more) for each, more in scorers if each)
    )
    for award, points in earnings(party).items():
        party = scoring.earn(party, award, points)
    circle = _enter(circle_of(party), "story", facts)
    for gain in won:
        party = record.note(
            party, facts, gain.player, "circle", str(gain.points), "points", circle.theme
        )
    if circle.author:
        written = {circle.author: party.entries[circle.author]}
        party = keeping.offer(party, circle.id, circle.theme, written, facts, came_up=True)
    return with_circle(
        party, replace(circle, gains=won, deadline=Deadline(facts.now, STORY_SECONDS))
    )


def _enter(circle: Circle, phase: Phase, facts: Facts) -> Circle:
    return replace(
        circle, phase=phase, step=circle.step + 1, since=facts.now, wait=None, holder=None
    )


def _tell_members(party: Party, note: Note | None) -> Party:
    """Nobody in a circle is waiting for a duel, before it or after."""
    players = map(party.players.__getitem__, members(party))
    return party.with_players(
        *(replace(each, note=note, ready=None, invites=None) for each in players)
    )
