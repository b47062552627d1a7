"""An act of duels: a round at tables, a duel on the stage, or the final."""

from party.room.clock import Deadline
from party.room.context import Facts, people_at
from party.room.duels.dealing import deal_sides
from party.room.duels.match import close_match, open_matches, start_stories, start_writing
from party.room.evening import scoring
from party.room.evening.base import (
    WRITING_SECONDS,
    enter,
    evening_of,
    is_overdue,
    new_topic,
    with_evening,
)
from party.room.state import FORGOTTEN_SECONDS, Match, Party, Player, Sides
from party.room.themes import in_language
from party.room.values import replace, with_side

THEME_SECONDS = 60
LAST_GUESS_SECONDS = 40
# What is left of play once a third of the room is out of it, so that tables finish close together.
HURRY_SECONDS = 45
# Once both stories are told, there is a moment to keep one's phrase.
LINGER_SECONDS = 20
FEWEST = 2


def begin(party: Party, facts: Facts) -> Party:
    """A pair on the stage agrees on its own theme. Other duels are given one."""
    if evening_of(party).kind == "stage" and not evening_of(party).honoree_name:
        return _seat_those_who_wait(enter(party, "theme", facts, THEME_SECONDS), facts)
    party, topic = new_topic(party, facts)
    party = with_evening(party, replace(evening_of(party), topic=topic))
    return _seat_those_who_wait(enter(party, "writing", facts, WRITING_SECONDS), facts)


def is_over(party: Party, _: Facts) -> bool:
    return not party.matches


def go_on(party: Party, facts: Facts) -> Party:
    party = _close_what_is_over(party, facts)
    step = evening_of(party).step
    if step in ("theme", "writing") and not is_overdue(party, facts):
        party = _seat_those_who_wait(party, facts)
    phases = {match.phase for match in party.matches.values()}
    still_at_it = {
        "theme": "theme" in phases,
        "writing": "writing" in phases,
        "playing": bool(phases & {"waiting", "playing"}),
        "last_guess": "playing" in phases,
    }
    if step in still_at_it and (not still_at_it[step] or is_overdue(party, facts)):
        return end_step(party, facts)
    return _hurried(party, facts) if step == "playing" else party


def end_step(party: Party, facts: Facts) -> Party:
    evening = evening_of(party)
    for match in party.matches.values():
        party = _when_time_is_up(party, match, facts)
    match evening.step:
        case "theme":
            return enter(party, "writing", facts, WRITING_SECONDS)
        case "writing":
            return enter(party, "playing", facts, evening.acts[evening.act].size)
        case "playing":
            return enter(party, "last_guess", facts, LAST_GUESS_SECONDS)
        case _:
            return enter(party, "stories", facts)


def room_is_waiting(party: Party) -> bool:
    """Whether half of the room is done, while others are still telling their stories."""
    evening = party.evening
    if evening is None or (evening.kind, evening.step) != ("tables", "stories"):
        return False
    telling = sum(len(match.people) for match in party.matches.values())
    return 0 < 2 * telling <= len(evening.seated)


def _when_time_is_up(party: Party, match: Match, facts: Facts) -> Party:
    match evening_of(party).step, match.phase:
        case "theme", "theme":
            ideas = (in_language(each, party.settings.language) for each in match.suggestions)
            return start_writing(party, match, match.theme or next(ideas, "…"), facts)
        case ("writing", "theme" | "writing") | ("playing", "waiting"):
            return close_match(party, match, "out_of_time")
        case "playing", "playing":
            return party.with_match(replace(match, last_guesses=(True, True)))
        case "last_guess", "playing":
            return start_stories(party, match, facts)
        case "stories", _:
            return close_match(party, match)
    return party


def _hurried(party: Party, facts: Facts) -> Party:
    evening = evening_of(party)
    if evening.deadline is None or evening.deadline.left(facts.now) <= HURRY_SECONDS:
        return party
    if evening.kind != "tables" or evening.extended:
        return party
    playing = sum(len(match.players) for match in party.live if match.phase == "playing")
    if 3 * playing > 2 * len(evening.seated):
        return party
    return enter(party, "playing", facts, HURRY_SECONDS)


def _close_what_is_over(party: Party, facts: Facts) -> Party:
    waiting = room_is_waiting(party)
    for match in party.matches.values():
        gone = [side for side in (0, 1) if facts.gone.issuperset(match.sides[side])]
        if match.phase == "story":
            if _stories_are_over(match, facts, waiting or facts.gone.issuperset(match.people)):
                party = close_match(party, match)
        elif len(gone) == 2 or (gone and match.duel is None):
            party = close_match(party, match, "left")
    return party


def _stories_are_over(match: Match, facts: Facts, pressed: bool) -> bool:
    """No clock bounds a story, but the room does not wait for ever."""
    untouched = LINGER_SECONDS if match.teller is None else FORGOTTEN_SECONDS
    if Deadline(max(match.since, match.touched), untouched).has_passed(facts.now):
        return True
    return pressed and match.deadline.has_passed(facts.now)


def _seat_those_who_wait(party: Party, facts: Facts) -> Party:
    """At the start of the act, and for whoever comes or is left alone while it is being written."""
    evening = evening_of(party)
    here = [each for each in people_at(party, facts) if not each.match]
    # Someone who walked out of a duel is not put into another, but their rival is.
    waiting = [each for each in here if each.id not in evening.seated or each.note == "left"]
    if evening.kind == "tables":
        if len(waiting) == 1:
            return _join_a_side(party, waiting[0])
        pairings = deal_sides(waiting, 1, facts.dice) if waiting else []
    elif party.matches or len(waiting) < FEWEST:
        pairings = []
    else:
        pairings = [_finalists(party, waiting) if evening.kind == "final" else _halves(waiting)]
    return _open(party, pairings, facts) if pairings else party


def _finalists(party: Party, players: list[Player]) -> Sides:
    free = {player.id for player in players}
    first, second, *_ = (each for each in scoring.places(party, evening_of(party)) if each in free)
    return (first,), (second,)


def _halves(players: list[Player]) -> Sides:
    """The same two sides for every duel of the three, since players keep their order."""
    ids = tuple(player.id for player in players)
    return ids[::2], ids[1::2]


def _open(party: Party, pairings: list[Sides], facts: Facts) -> Party:
    evening = evening_of(party)
    party = open_matches(party, pairings, facts, evening.topic, private=evening.kind == "tables")
    seated = evening.seated.union(*(side for sides in pairings for side in sides))
    return with_evening(party, replace(evening, seated=seated))


def _join_a_side(party: Party, player: Player) -> Party:
    """The smallest side that is still writing. Nobody returns to a match that they were at."""
    options = [
        (len(match.sides[side]), side, match)
        for match in party.matches.values()
        for side in (0, 1)
        if match.phase == "writing" and not match.computer and player.id not in match.left
    ]
    if not options:
        return party
    _, side, match = min(options, key=lambda option: option[0])
    match = replace(match, sides=with_side(match.sides, side, (*match.sides[side], player.id)))
    evening = evening_of(party)
    party = party.with_match(match).with_players(replace(player, match=match.id, note=None))
    return with_evening(party, replace(evening, seated=evening.seated | {player.id}))
