"""The clocks of an evening's act of duels: a round at tables, a duel on the stage, or the final."""

from party.room.activities import writing
from party.room.activities.base import Need
from party.room.activities.duels.base import find, has_sealed, live, matches
from party.room.activities.duels.leaving import walk_off
from party.room.activities.duels.match import close_match, start_stories, start_writing
from party.room.activities.duels.pairing import seat_those_who_wait, with_a_new_theme
from party.room.activities.duels.state import Match, Round
from party.room.activities.state import FLOOR, FORGOTTEN_SECONDS, ActSpec
from party.room.clock import Deadline
from party.room.context import Facts, in_the_room
from party.room.state import Party
from party.room.themes.theme import in_language
from party.room.values import replace

LAST_GUESS_SECONDS = 40
# Play is cut to this once a third of the room has finished, so that tables end close together.
HURRY_SECONDS = 45
# Once both stories are told, there is a moment to keep one's phrase.
LINGER_SECONDS = 20
# What a table that answers its call gets to finish its stories, though the room is waiting.
AFTER_A_CALL_SECONDS = 60
# For each step that has a clock, the phases of a duel that has yet to finish it.
_STILL_AT_IT = {
    "theme": ("theme",),
    "writing": ("writing",),
    "playing": ("waiting", "playing"),
    "last_guess": ("playing",),
}


def begin(party: Party, spec: ActSpec, facts: Facts) -> Party:
    opened = Round(id=spec.chapter, since=facts.now, kind=spec.kind, phase="theme")
    party, opened = with_a_new_theme(party, opened, facts)
    return seat_those_who_wait(party.with_state(opened), opened, facts)


def need(party: Party, current: Round, now: float) -> Need:
    """The players whom the round waits for, and calls if they are asleep.

    In play it waits only if every duel that is still to finish is waiting for a sleeping side.
    After that it calls each table that has gone to sleep over its stories while someone waits.
    """
    if unfinished := [each for each in matches(party) if each.phase != "story"]:
        awaited = [sides for each in unfinished if (sides := _awaited_sides(party, each))]
        return Need(
            [player for match in unfinished for player in _counted(party, match.players)],
            lambda asleep: bool(awaited) and all(any(map(asleep.issuperset, at)) for at in awaited),
        )
    room, is_pressed = in_the_room(party).keys(), room_is_waiting(party, current)
    tables = [people for each in matches(party) if (people := _late_at(each, current, now) & room)]
    return Need(
        sorted(set().union(*tables)),
        lambda asleep: (is_pressed or not asleep >= room) and any(map(asleep.issuperset, tables)),
    )


def _late_at(match: Match, current: Round, now: float) -> set[str]:
    """Those for whom others are waiting to be done with this match's stories."""
    sides = [side for side in (0, 1) if match.staying(side) and not match.asks_rematch(side)]
    is_late = match.deadline.has_passed(now) or (current.is_unhurried and len(sides) == 1)
    return {each for side in sides for each in match.staying(side)} if is_late else set()


def note_the_called(party: Party, now: float) -> Party:
    """Marks when each table was first called from its stories."""
    called = set(party.call.who if party.call else ())
    for match in live(party) if called else ():
        if match.phase == "story" and match.called is None and called & match.people:
            party = party.with_state(replace(match, called=now))
    return party


def go_on(party: Party, current: Round, facts: Facts) -> Party:
    for match in matches(party):
        party = _without_the_missing(party, match, facts)
    if not current.is_unhurried:
        party = _close_finished_stories(party, current, facts)
    is_overdue = party.is_overdue(facts.now)
    if current.is_being_written and not is_overdue:
        seated = seat_those_who_wait(party, current, facts)
        if seated is not party:
            return seated
    if matches(party) and current.phase in _STILL_AT_IT:
        party = _on_the_clock(party, current, is_overdue, facts)
    return party if matches(party) else party.without_state(FLOOR)


def end_step(party: Party, current: Round, facts: Facts) -> Party:
    following = {
        "theme": current.at("writing", facts.now, writing.WRITING_SECONDS),
        "writing": current.at("playing", facts.now, party.current_act().size),
        "playing": current.at("last_guess", facts.now, LAST_GUESS_SECONDS),
    }
    for match in matches(party):
        party = _when_time_is_up(party, current, match, facts)
    return party.with_state(following.get(current.phase, current.at("stories", facts.now)))


def back_to_writing(party: Party, current: Round, facts: Facts) -> Party:
    """Gives a round its writing clock again if moderation has stopped a duel in mid-play."""
    stopped = any(each.phase == "writing" and each.duel for each in matches(party))
    if stopped and current.phase in ("playing", "last_guess"):
        return party.with_state(current.at("writing", facts.now, writing.WRITING_SECONDS))
    return party


def room_is_waiting(party: Party, current: Round) -> bool:
    """Whether half of the room is done, while others are still telling their stories."""
    if (current.kind, current.phase) != ("tables", "stories"):
        return False
    return 0 < 2 * sum(len(match.people) for match in matches(party)) <= len(current.seated)


def _on_the_clock(party: Party, current: Round, is_overdue: bool, facts: Facts) -> Party:
    if is_overdue:
        late = (each for each in matches(party) if each.phase == current.phase == "writing")
        unsealed = [p for match in late for side in _awaited_sides(party, match) for p in side]
        if unsealed and not current.overtime:
            return party.with_state(writing.in_overtime(current, unsealed, facts))
        return end_step(party, current, facts)
    behind = [each for each in matches(party) if each.phase in _STILL_AT_IT[current.phase]]
    if not party.clock:
        # With no clock to end it, a table that has lost a side would hold the round for ever.
        behind = [each for each in behind if not _missing_sides(party, each)]
    if not behind:
        return end_step(party, current, facts)
    if _should_hurry(party, current, facts):
        return party.with_state(current.at("playing", facts.now, HURRY_SECONDS))
    return party


def _should_hurry(party: Party, current: Round, facts: Facts) -> bool:
    clock = current.deadline
    if (current.kind, current.phase) != ("tables", "playing") or clock is None or clock.extra:
        return False
    playing = sum(len(match.players) for match in matches(party) if match.phase == "playing")
    return clock.left(facts.now) > HURRY_SECONDS and 3 * playing <= 2 * len(current.seated)


def _when_time_is_up(party: Party, current: Round, match: Match, facts: Facts) -> Party:
    match current.phase, match.phase:
        case "theme", "theme":
            ideas = (in_language(each, party.settings.language) for each in match.suggestions)
            return start_writing(party, match, match.theme or next(ideas, "…"), facts)
        case ("writing", "theme" | "writing") | ("playing", "waiting"):
            return close_match(party, match, "out_of_time")
        case "playing", "playing":
            return party.with_state(replace(match, last_guesses=(True, True)))
        case "last_guess", "playing":
            return start_stories(party, match, facts)
        case "stories", _:
            return close_match(party, match)
    return party


def _counted(party: Party, players: tuple[str, ...]) -> list[str]:
    return [each for each in players if each in in_the_room(party)]


def _missing_sides(party: Party, match: Match) -> list[int]:
    """The sides on which everyone has missed a call."""
    return [side for side in (0, 1) if not _counted(party, match.sides[side])]


def _awaited_sides(party: Party, match: Match) -> list[list[str]]:
    """The sides that a duel cannot go on without. A table needs both, and the stage its mover."""
    if _missing_sides(party, match):
        return []
    due = (True, True)
    if match.phase == "writing":
        due = (not has_sealed(party, match, 0), not has_sealed(party, match, 1))
    elif match.last_guesses:
        due = match.last_guesses
    elif match.duel and not match.private:
        due = (match.duel.to_move == 0, match.duel.to_move == 1)
    return [_counted(party, match.sides[side]) for side in (0, 1) if due[side]]


def _without_the_missing(party: Party, match: Match, facts: Facts) -> Party:
    """Goes on without those who missed a call. A table in play is left to the clock."""
    if match.phase != "story" and not match.private and (missing := _missing_sides(party, match)):
        if match.phase != "playing" or len(missing) == 2:
            return close_match(party, match, "left")
        party = walk_off(party, match, missing[0], facts)
        match = find(party, match.id) or match
    if match.phase != "story":
        return party
    # Only those who are there are asked for a story.
    here = in_the_room(party)
    if absent := {each for each in match.people if each not in here}:
        party = party.with_players(*(replace(party.players[each], match=None) for each in absent))
        match = replace(match, finished=match.finished | absent)
    while match.teller is not None and not match.staying(match.teller):
        match = replace(match, teller=match.next_teller, touched=facts.now)
    return party.with_state(match) if match.people else close_match(party, match)


def _close_finished_stories(party: Party, current: Round, facts: Facts) -> Party:
    waiting = room_is_waiting(party, current)
    for match in live(party):
        if match.phase == "story" and _stories_are_over(match, facts, waiting):
            party = close_match(party, match)
    return party


def _stories_are_over(match: Match, facts: Facts, pressed: bool) -> bool:
    """Whether a table's stories are forgotten, or have kept a waiting room for too long."""
    untouched = LINGER_SECONDS if match.teller is None else FORGOTTEN_SECONDS
    if Deadline(match.latest_time, untouched).has_passed(facts.now):
        return True
    has_just_woken = match.called is not None and facts.now < match.called + AFTER_A_CALL_SECONDS
    return pressed and match.deadline.has_passed(facts.now) and not has_just_woken
