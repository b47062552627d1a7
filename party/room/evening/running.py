"""Takes an evening from its Start to its close, and lets the host step in."""

from msgspec.structs import asdict

from party.game.refusal import Refusal
from party.room import commands
from party.room.activities import registry
from party.room.activities.state import FLOOR
from party.room.album import keeping
from party.room.album.state import Chapter
from party.room.clock import Deadline
from party.room.context import Context, Facts, in_the_room
from party.room.evening import planning, preparing, topics
from party.room.evening.state import ALBUM, Act, Card, Evening, Plan
from party.room.moderation import switch
from party.room.people import scores, senders
from party.room.settings import changed
from party.room.state import Party
from party.room.themes.theme import in_language
from party.room.values import replace

# What a tap on "more time" gives a step that has a clock, and otherwise the whole evening.
MORE_FOR_A_STEP = 60
MORE_FOR_THE_EVENING = 300
_NO_THEME = {"es": "Frases enviadas", "en": "Phrases sent in"}


def may_start(context: Context) -> bool:
    """An evening takes two people, whatever they are playing."""
    party = context.party
    if not context.actor.host or party.evening or party.settings.podium:
        return False
    return len(in_the_room(party)) >= preparing.FEWEST_GUESTS


def may_steer(context: Context) -> bool:
    return context.actor.host and context.party.evening is not None


def start(context: Context, command: commands.StartEvening) -> Party:
    """Whatever is being played closes, and shows no phrase."""
    facts, (party, plan) = context.facts, _taking_the_plan(context, command)
    player, name = (
        (plan.honoree, plan.honoree_name) if plan.occasion == "celebration" else (None, None)
    )
    if plan.occasion == "celebration" and name is None:
        raise Refusal("no_letters", field="honoree_name")
    minutes, guests = plan.minutes or 0, len(in_the_room(party))
    party, number = changed(registry.close(party, None, facts), paused=False).numbered("evening")
    acts = planning.plan(plan.occasion, minutes, guests, len(plan.sent_in))
    evening = Evening(
        f"e{number}",
        plan.occasion,
        seconds=planning.seconds_allowed(minutes, len(plan.sent_in)),
        began=facts.now,
        acts=topics.assigned(party, plan, acts, facts.themes),
        packs=topics.packs_for(plan),
        honoree=player,
        honoree_name=name,
        plan=replace(plan, sent_in=()),
    )
    chapter = Chapter(plan.title, name, facts.day, honoree=player, dedication=plan.dedication)
    chapter = replace(chapter, photo=plan.photo, honoree_photo=plan.honoree_photo)
    party = replace(party.with_chapter(evening.id, chapter), evening=evening, earned={})
    party = senders.admit(party, plan.sent_in, evening.id, _theme_sent_for(party, evening.acts))
    if plan.occasion == "class":
        party = switch.turn_on(party, facts, registry.screen)
    party = party.with_players(*(each.at_rest() for each in party.players.values()))
    return _show_the_card(party, facts)


def go_on(party: Party, facts: Facts) -> Party:
    """Begins an act when its card has had its time."""
    brief, floor = party.brief, party.floor
    if brief and isinstance(floor, Card) and floor.is_overdue(party.settings.pace, facts.now):
        return registry.FOR_ACT[brief.kind].begin(party, brief, facts)
    return party


def settle(party: Party, facts: Facts) -> Party:
    """Shows the next card once an act has given up the floor."""
    evening, floor = party.evening, party.floor
    if evening is None or isinstance(floor, Card):
        return party
    if floor is None:
        too_few = len(in_the_room(party)) < registry.fewest_for(evening.kind)
        # An act that was left unplayed for want of people waits for them at its card.
        return (_show_the_card if too_few and not evening.played else _next_act)(party, facts)
    if evening.played or floor.is_being_written:
        return party
    return replace(party, evening=replace(evening, played=True))


def next_step(context: Context, _: commands.NextStep) -> Party:
    party, facts, floor = context.party, context.facts, context.party.floor
    if activity := registry.on_the_floor(party):
        party = activity.end_step(party, facts)
        return party if party.floor else _next_act(party, facts)
    assert floor is not None
    if floor.deadline is None:
        return _next_act(party, facts)
    # The card's time is up. The act begins once any sleepers have been called.
    return party.with_state(replace(floor, deadline=Deadline(floor.since, 0)))


def next_act(context: Context, _: commands.NextAct) -> Party:
    return _next_act(registry.close(context.party, "cancelled", context.facts), context.facts)


def add_time(context: Context, _: commands.AddTime) -> Party:
    party, more = context.party, MORE_FOR_THE_EVENING
    if party.floor and party.clock:
        more = MORE_FOR_A_STEP
        party = party.with_state(party.floor.longer(more, context.facts.now))
    evening = evening_of(party)
    return replace(party, evening=replace(evening, seconds=evening.seconds + more))


def stop(context: Context, _: commands.StopEvening) -> Party:
    return _end(context.party, context.facts)


def podium(context: Context, command: commands.Podium) -> Party:
    party = changed(context.party, podium=command.podium)
    if not command.podium:
        return party
    party = _end(registry.close(party, None, context.facts), context.facts)
    eager = (each for each in party.players.values() if each.ready or each.invites)
    party = party.with_players(*(each.at_rest(each.note) for each in eager))
    return changed(party, paused=False, blank=False)


def evening_of(party: Party) -> Evening:
    """For a rule that is admitted only while there is one."""
    assert party.evening is not None
    return party.evening


def _taking_the_plan(context: Context, command: commands.StartEvening) -> tuple[Party, Plan]:
    """The saved one, which is then used up, or else the one that the command's fields make."""
    party, plan = context.party, context.party.plan
    if plan and command == commands.StartEvening():
        party = party.with_plan(None)
    elif command.occasion:
        is_for_two = planning.is_for_two(command.occasion, len(in_the_room(party)))
        plan = preparing.checked(party, Plan(**asdict(command)), is_for_two)
    else:
        raise Refusal("malformed")
    seed = context.facts.dice.getrandbits(32) if plan.seed is None else plan.seed
    return party, replace(plan, seed=seed)


def _theme_sent_for(party: Party, acts: tuple[Act, ...]) -> str:
    """The first circle's, which the host was told to ask for."""
    circles = (act.topics[0].title for act in acts if act.kind == "circle")
    return next(circles, in_language(_NO_THEME, party.settings.language))


def _end(party: Party, facts: Facts) -> Party:
    """Ends the evening, if there is one. What is under way goes on as free play."""
    if (evening := party.evening) is None:
        return party
    for activity in registry.ACTIVITIES:
        party = activity.release(activity.expect(party, None, facts), facts)
    if isinstance(party.floor, Card):
        party = party.without_state(FLOOR)
    party = senders.tidy_away(keeping.keep_as_asked(preparing.give_back(party, evening)))
    return replace(party, evening=None, earned={})


def _next_act(party: Party, facts: Facts) -> Party:
    evening = evening_of(party)
    if evening.kind == ALBUM:
        return _end(party, facts)
    to_come = planning.still_to_play(evening, facts.now, len(senders.unheard(party)))
    acts = (*evening.acts[: evening.act + 1], *to_come)
    evening = replace(evening, acts=acts, act=evening.act + 1)
    return _show_the_card(replace(party, evening=evening), facts)


def _show_the_card(party: Party, facts: Facts) -> Party:
    evening = evening_of(party)
    evening = replace(
        evening,
        played=False,
        reserved=planning.reserved_after(evening),
        places_before=evening.places,
        places=scores.places(party),
    )
    seconds = planning.TEACHING_CARD if planning.teaches(evening) else planning.CARD
    deadline = None if evening.kind == ALBUM else Deadline(facts.now, seconds)
    card = Card(id=evening.id, since=facts.now, deadline=deadline)
    party = replace(party, evening=evening).with_state(card)
    for activity in registry.ACTIVITIES:
        own = (act for act in evening.acts[evening.act :] if act.kind in activity.acts)
        party = activity.expect(party, next(map(evening.brief_for, own), None), facts)
    return _end_the_play(party, facts) if evening.kind in planning.CLOSING else party


def _end_the_play(party: Party, facts: Facts) -> Party:
    """The phrases that never came up go in the album, if their authors asked for that."""
    party = keeping.offer(party, senders.unheard(party), facts, came_up=False)
    if party.brief and party.brief.kind == ALBUM:
        party = replace(party, evening=replace(evening_of(party), plan=None))
    return keeping.keep_as_asked(party)
