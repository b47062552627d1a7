"""Takes an evening from its Start to its close, and lets the host step in."""

from typing import Protocol

from party.game.refusal import Refusal
from party.room import commands, countdown
from party.room.circle import life
from party.room.clock import Deadline
from party.room.context import Context, Facts, in_the_room
from party.room.duels.match import close_match
from party.room.evening import awards, circling, duelling, planning, scoring
from party.room.evening.base import enter, evening_of, is_overdue, new_topic, with_evening
from party.room.evening.state import Act, ActKind, Chapter, Evening
from party.room.labels import MAX_NAME, read_label, read_optional
from party.room.moderation import switch
from party.room.needs import NOBODY, Need, all_of
from party.room.settings import changed
from party.room.state import Party
from party.room.values import replace

FEWEST_MINUTES, MOST_MINUTES = 15, 180
MAX_TITLE = 60
# What a tap on "more time" gives a step that has a clock, and otherwise the whole evening.
MORE_FOR_A_STEP = 60
MORE_FOR_THE_EVENING = 300


class _Running(Protocol):
    """What the module for each kind of act has."""

    def begin(self, party: Party, facts: Facts, /) -> Party: ...

    def need(self, party: Party, /) -> Need: ...

    def go_on(self, party: Party, facts: Facts, /) -> Party: ...

    def end_step(self, party: Party, facts: Facts, /) -> Party: ...

    def is_over(self, party: Party, facts: Facts, /) -> bool: ...


_ACTS: dict[ActKind, _Running] = {
    "tables": duelling,
    "stage": duelling,
    "final": duelling,
    "circle": circling,
    "awards": awards,
}


def start(context: Context, command: commands.StartEvening) -> Party:
    """Whatever is being played closes, and shows no phrase."""
    party, facts = context.party, context.facts
    if not FEWEST_MINUTES <= command.minutes <= MOST_MINUTES:
        raise Refusal("malformed")
    title = read_optional(command.title or "", MAX_TITLE)
    honoree, name = _honoree(party, command)
    party, number = changed(party, paused=False).numbered("evening")
    evening = Evening(
        f"e{number}",
        command.occasion,
        seconds=60 * command.minutes,
        began=facts.now,
        acts=planning.plan(command.occasion, command.minutes, len(in_the_room(party))),
        packs=(command.pack,) if command.pack else planning.PACKS[command.occasion],
        honoree=honoree,
        honoree_name=name,
    )
    chapters = {**party.chapters, evening.id: Chapter(title, name, facts.day)}
    party = replace(_clear_the_floor(party, facts), evening=evening, chapters=chapters)
    if command.occasion == "class":
        party = switch.turn_on(party, facts)
    players = (
        replace(each, ready=None, invites=None, note=None) for each in party.players.values()
    )
    return _show_the_card(party.with_players(*players), facts)


def need(party: Party, facts: Facts) -> Need:
    """An act that is about to begin needs the whole room."""
    evening = evening_of(party)
    if evening.step == "card":
        return all_of(in_the_room(party)) if is_overdue(party, facts) else NOBODY
    return _ACTS[evening.kind].need(party)


def lacks_company(party: Party) -> bool:
    """Whether the evening must wait for someone to come back. An act under way needs only one."""
    evening = evening_of(party)
    if evening.kind in ("awards", "album"):
        return False
    return _too_few_to_begin(party) if evening.step == "card" else not in_the_room(party)


def go_on(party: Party, facts: Facts) -> Party:
    """The evening's one timed rule."""
    if party.evening is None or party.evening.kind == "album":
        return party
    evening = evening_of(party)
    act = _ACTS[evening.kind]
    if evening.step == "card":
        return act.begin(party, facts) if is_overdue(party, facts) else party
    party = act.go_on(party, facts)
    if not act.is_over(party, facts):
        return party
    if evening.step in ("theme", "writing") and _too_few_to_begin(party):
        # It was left unplayed for want of people, so it waits for them at its card.
        return _show_the_card(party, facts)
    return _next_act(party, facts)


def end_step(context: Context, _: commands.NextStep) -> Party:
    party, facts = context.party, context.facts
    evening = evening_of(party)
    if party.circle and party.circle.phase != "writing":
        # A circle that is being played has steps of its own, which `circle_next` ends.
        raise Refusal("stale")
    if evening.kind == "album" or evening.step == "results":
        return _next_act(party, facts)
    if evening.step == "card":
        # The card's time is up. The act begins once any sleepers have been called.
        return with_evening(party, replace(evening, deadline=Deadline(evening.since, 0)))
    return _ACTS[evening.kind].end_step(party, facts)


def next_act(context: Context, _: commands.NextAct) -> Party:
    return _next_act(_clear_the_floor(context.party, context.facts), context.facts)


def add_time(context: Context, _: commands.AddTime) -> Party:
    party, more = context.party, MORE_FOR_THE_EVENING
    if countdown.running(party):
        party, more = countdown.add(party, MORE_FOR_A_STEP, context.facts), MORE_FOR_A_STEP
    evening = evening_of(party)
    return with_evening(party, replace(evening, seconds=evening.seconds + more))


def stop(context: Context, _: commands.StopEvening) -> Party:
    """Duels and a circle that are under way go on, as free play."""
    return drop(context.party, context.facts)


def drop(party: Party, facts: Facts) -> Party:
    """Ends the evening, if there is one. What was earned so far is awarded."""
    if party.evening is None:
        return party
    party = awards.record(circling.call_off(party, facts))
    for match in party.matches.values():
        if match.last_guesses:
            party = party.with_match(replace(match, last_guesses=None))
    return replace(party, evening=None)


def _honoree(party: Party, command: commands.StartEvening) -> tuple[str | None, str | None]:
    if command.occasion != "celebration":
        return None, None
    if command.honoree is None:
        return None, read_label(command.honoree_name or "", 2 * MAX_NAME)
    player = party.players.get(command.honoree)
    if player is None or player.computer or player.name_item:
        raise Refusal("not_allowed")
    return player.id, player.name


def _too_few_to_begin(party: Party) -> bool:
    fewest = life.FEWEST_PEOPLE if evening_of(party).kind == "circle" else duelling.FEWEST
    return len(in_the_room(party)) < fewest


def _next_act(party: Party, facts: Facts) -> Party:
    evening = evening_of(party)
    if evening.kind == "album":
        return drop(party, facts)
    if evening.kind == "awards":
        # The host may have skipped their showing.
        party = awards.record(party)
    acts = (*evening.acts[: evening.act + 1], *_still_to_play(evening, facts))
    evening = replace(evening, acts=acts, act=evening.act + 1)
    return _show_the_card(with_evening(party, evening), facts)


def _still_to_play(evening: Evening, facts: Facts) -> list[Act]:
    """The acts to come, less those that there is no time or no need for."""
    acts = list(evening.acts[evening.act + 1 :])
    wins = scoring.points_of(evening, "duellist").values()
    if max(wins, default=0) >= 2 * scoring.FOR_A_WIN:
        acts = [act for act in acts if act.kind != "stage"]
    left = evening.began + evening.seconds - facts.now
    # Another of the kind that has just been played is what can best be spared.
    while acts[0].kind == evening.kind:
        least = [
            replace(act, size=min(act.size, 2)) if act.kind == "circle" else act for act in acts
        ]
        if planning.expected(least) - planning.expected(least[:1]) / 2 <= left:
            break
        del acts[0]
    return acts


def _show_the_card(party: Party, facts: Facts) -> Party:
    evening = evening_of(party)
    evening = replace(evening, places_before=evening.places, places=scoring.places(party, evening))
    party = with_evening(party, replace(evening, topic=None, seated=frozenset()))
    party = enter(party, "card", facts, None if evening.kind == "album" else planning.CARD)
    if not evening_of(party).has_a_circle_to_come:
        return circling.call_off(party, facts)
    if evening.circle_topic:
        return party
    party, topic = new_topic(party, facts)
    return with_evening(party, replace(evening_of(party), circle_topic=topic))


def _clear_the_floor(party: Party, facts: Facts) -> Party:
    for match in party.matches.values():
        party = close_match(party, match, "cancelled")
    return life.close(party, "circle_over", facts) if party.circle else party
