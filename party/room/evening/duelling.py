"""An act of duels: a round at tables, a duel on the stage, or the final."""

from party.room.clock import Deadline
from party.room.context import Facts, in_the_room
from party.room.duels.dealing import deal_sides
from party.room.duels.match import close_match, open_matches, start_stories, start_writing, walk_off
from party.room.evening import scoring
from party.room.evening.base import (
    enter,
    evening_of,
    is_overdue,
    new_topic,
    paced_deadline,
    with_evening,
)
from party.room.needs import WRITING_SECONDS, Need, overtime
from party.room.state import FORGOTTEN_SECONDS, Match, Party, Player, Sides, arrival_of
from party.room.themes import in_language
from party.room.values import replace, with_side

THEME_SECONDS = 60
LAST_GUESS_SECONDS = 40
# What is left of play once a third of the room is out of it, so that tables finish close together.
HURRY_SECONDS = 45
# Once both stories are told, there is a moment to keep one's phrase.
LINGER_SECONDS = 20
FEWEST = 2
# For each step that has a clock, the phases of a duel that has yet to finish it.
_STILL_AT_IT = {
    "theme": ("theme",),
    "writing": ("writing",),
    "playing": ("waiting", "playing"),
    "last_guess": ("playing",),
}


def begin(party: Party, facts: Facts) -> Party:
    """A pair on the stage agrees on its own theme. Other duels are given one."""
    if evening_of(party).kind != "stage" or evening_of(party).honoree_name:
        party, topic = new_topic(party, facts)
        party = with_evening(party, replace(evening_of(party), topic=topic))
    return _seat_those_who_wait(_first_step(party, facts), facts)


def _first_step(party: Party, facts: Facts) -> Party:
    if evening_of(party).topic:
        return enter(party, "writing", facts, WRITING_SECONDS)
    return enter(party, "theme", facts, THEME_SECONDS)


def is_over(party: Party, _: Facts) -> bool:
    return not party.matches


def need(party: Party) -> Need:
    """The round waits only if every duel that is still to finish is waiting for a sleeping side."""
    matches = [each for each in party.matches.values() if each.phase != "story"]
    awaited = [sides for each in matches if (sides := _awaited_sides(party, each))]
    room = in_the_room(party)
    return Need(
        [player for match in matches for player in match.players if player in room],
        lambda asleep: bool(awaited) and all(any(map(asleep.issuperset, at)) for at in awaited),
    )


def go_on(party: Party, facts: Facts) -> Party:
    for match in party.matches.values():
        party = _without_the_missing(party, match, facts)
    party = _close_finished_stories(party, facts)
    step = evening_of(party).step
    if step in ("theme", "writing") and not is_overdue(party, facts):
        party = _seat_those_who_wait(party, facts)
    if not party.matches or step not in _STILL_AT_IT:
        return party
    if is_overdue(party, facts):
        return _given_overtime(party, facts) or end_step(party, facts)
    behind = [each for each in party.matches.values() if each.phase in _STILL_AT_IT[step]]
    if not paced_deadline(party):
        # With no clock to end it, a table that has lost a side would hold the round for ever.
        behind = [each for each in behind if not _missing_sides(party, each)]
    if not behind:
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
    if evening.kind != "tables" or evening.deadline.extra:
        return party
    playing = sum(len(match.players) for match in party.live if match.phase == "playing")
    if 3 * playing > 2 * len(evening.seated):
        return party
    return enter(party, "playing", facts, HURRY_SECONDS)


def _counted(party: Party, side: tuple[str, ...]) -> list[str]:
    return [player for player in side if player in in_the_room(party)]


def _missing_sides(party: Party, match: Match) -> list[int]:
    """Those on which everyone has missed a call."""
    return [side for side in (0, 1) if not _counted(party, match.sides[side])]


def _awaited_sides(party: Party, match: Match) -> list[list[str]]:
    """The sides that a duel cannot go on without. A table needs both, and the stage its mover."""
    if _missing_sides(party, match):
        return []
    due = (True, True)
    if match.phase == "writing":
        due = (match.phrases[0] is None, match.phrases[1] is None)
    elif match.last_guesses:
        due = match.last_guesses
    elif match.duel and not match.private:
        due = (match.duel.to_move == 0, match.duel.to_move == 1)
    return [_counted(party, match.sides[side]) for side in (0, 1) if due[side]]


def _given_overtime(party: Party, facts: Facts) -> Party | None:
    """None if the writing has had its overtime, or if nobody is left to use it."""
    evening = evening_of(party)
    writing = (each for each in party.matches.values() if each.phase == "writing")
    unsealed = [each for match in writing for side in _awaited_sides(party, match) for each in side]
    if evening.step != "writing" or evening.overtime or not unsealed:
        return None
    party = enter(party, "writing", facts, overtime(unsealed, facts))
    return with_evening(party, replace(evening_of(party), overtime=True))


def _without_the_missing(party: Party, match: Match, facts: Facts) -> Party:
    """The stage goes on without a side that missed its call. A table is left to the clock."""
    missing = _missing_sides(party, match)
    if match.phase != "story" and not match.private and missing:
        if match.phase != "playing" or len(missing) == 2:
            return close_match(party, match, "left")
        party = walk_off(party, match, missing[0], facts)
        match = party.matches[match.id]
    if match.phase != "story":
        return party
    # Only those who are there are asked for a story.
    if absent := match.people - in_the_room(party).keys():
        party = party.with_players(*(replace(party.players[each], match=None) for each in absent))
        match = replace(match, finished=match.finished | absent)
    while match.teller is not None and not match.staying(match.teller):
        match = replace(match, teller=match.next_teller, touched=facts.now)
    if not match.people:
        return close_match(party, match)
    return party if match is party.matches[match.id] else party.with_match(match)


def _close_finished_stories(party: Party, facts: Facts) -> Party:
    waiting = room_is_waiting(party)
    for match in party.live:
        # Its tellers may have walked off, and others in the room would be waiting for nothing.
        deserted = facts.gone >= match.people and not facts.gone >= in_the_room(party).keys()
        if match.phase == "story" and _stories_are_over(match, facts, waiting or deserted):
            party = close_match(party, match)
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
    here = [each for each in in_the_room(party).values() if not each.match]
    # Someone who walked out of a duel is not put into another, but their rival is.
    waiting = [each for each in here if each.id not in evening.seated or each.note == "left"]
    if evening.kind == "tables":
        if len(waiting) == 1:
            return _join_a_side(party, waiting[0])
        pairings = deal_sides(waiting, 1, facts.dice) if waiting else []
        return _open(party, pairings, facts) if pairings else party
    if party.matches or len(waiting) < FEWEST:
        return party
    # Someone who takes another's place on the stage gets the whole clock.
    sides = _finalists(party, waiting, facts) if evening.kind == "final" else _halves(waiting)
    return _open(_first_step(party, facts), [sides], facts)


def _finalists(party: Party, players: list[Player], facts: Facts) -> Sides:
    """The two leaders, with a lot for a tie. One whose rival has given way keeps their place."""
    evening = evening_of(party)
    points = scoring.points_of(evening)
    rank = {each.id: (each.id in evening.seated, points.get(each.id, 0)) for each in players}

    def leader() -> str:
        best = max(rank.values())
        chosen = facts.dice.choice([each for each in rank if rank[each] == best])
        del rank[chosen]
        return chosen

    return (leader(),), (leader(),)


def _halves(players: list[Player]) -> Sides:
    """The same two sides for every duel of the three, since players keep their order."""
    ids = tuple(sorted((player.id for player in players), key=arrival_of))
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
