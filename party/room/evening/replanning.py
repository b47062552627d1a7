"""Makes the rest of the programme again for those who are in the room."""

from collections import Counter

from party.room.context import in_the_room
from party.room.evening import planning
from party.room.evening.state import Act, Evening, Topics
from party.room.people import senders
from party.room.state import Party
from party.room.values import replace

# Once one of these has begun, it is too late to plan any more play.
_PAST_THE_PLAY = ("final", "sent_in", *planning.CLOSING)


def has_outgrown(party: Party, evening: Evening) -> bool:
    """Whether the programme is for two and the room no longer is, or the other way round."""
    guests = len(in_the_room(party))
    if party.call or guests < planning.FEWEST_GUESTS or evening.kind in _PAST_THE_PLAY:
        return False
    return planning.is_for_two(evening.act_spec.occasion, guests) != evening.is_for_two


def for_the_room(party: Party, evening: Evening, fixed: int, now: float) -> Evening:
    """The evening with its first `fixed` acts as they are, and the rest made for those here."""
    guests, past, planned = len(in_the_room(party)), evening.acts[:fixed], evening.acts[fixed:]
    occasion = evening.act_spec.occasion
    if guests == evening.guests or guests < planning.FEWEST_GUESTS or occasion.is_for_two:
        return evening
    if any(act.kind in _PAST_THE_PLAY for act in past):
        return evening
    if not evening.is_for_two and planned[0].kind in _PAST_THE_PLAY:
        return evening
    to_come = [party.senders[each.author].is_last for each in senders.unheard(party)]
    unheard, has_had_a_clock = len(to_come), any(act.kind != "stage" for act in past)
    prepared = planning.Prepared(unheard, sum(to_come), len(evening.front.shoebox))
    if evening.is_for_two and not has_had_a_clock:
        evening = _with_a_length(evening, unheard, now)
    whole = planning.plan(occasion, evening.minutes, guests, prepared)
    acts = _less(whole, past)
    if whole[0].kind == "stage":
        is_on_the_stage = fixed > evening.act and evening.kind == "stage"
        acts = [*whole[is_on_the_stage:]]
        if has_had_a_clock:
            # The points that were earned among more people still have their awards.
            closing = (act for act in planned if act.kind in planning.CLOSING)
            acts = [*(act for act in acts if act.kind not in planning.CLOSING), *closing]
    acts = planning.with_the_rest_read_out(acts, unheard)
    topics = _unplayed(party, evening, fixed)
    return replace(evening, guests=guests, acts=(*past, *topics.assign_to(acts)), topics=topics)


def _with_a_length(evening: Evening, unheard: int, now: float) -> Evening:
    """Gives an evening that two began a length: what is left of it, or else the usual one."""
    spent = now - evening.began
    minutes = planning.USUAL_MINUTES
    if evening.minutes:
        minutes = max(planning.FEWEST_MINUTES, round((evening.seconds - spent) / 60))
    seconds = spent + planning.seconds_allowed(minutes, unheard)
    return replace(evening, minutes=minutes, seconds=seconds)


def _less(whole: tuple[Act, ...], past: tuple[Act, ...]) -> list[Act]:
    """A whole programme, without as many of its first acts of each kind as have been played."""
    played, acts = Counter((act.kind, act.is_about_photos) for act in past), []
    for act in whole:
        played[act.kind, act.is_about_photos] -= 1
        if played[act.kind, act.is_about_photos] < 0:
            acts.append(act)
    return acts


def _unplayed(party: Party, evening: Evening, fixed: int) -> Topics:
    """The themes that are left. The next circle keeps its own, since guests may write ahead."""
    past, planned, topics = evening.acts[:fixed], evening.acts[fixed:], evening.topics
    used = {topic.title for act in past if act.kind != "stage" for topic in act.topics}
    told = (w for w in party.contributions.values() if w.chapter == evening.id and not w.sent_in)
    used |= {each.theme for each in told}
    used |= {each.theme for each in party.activities.values() if each.players and each.theme}
    circles = (topic for act in planned if act.takes_a_circle for topic in act.topics)
    kept = next(circles, topics.for_the_circle)
    return Topics(
        tuple(each for each in topics.chosen if each.title not in used),
        tuple(each for each in topics.proposed if each.title not in used),
        kept if kept and kept.title not in used else None,
    )
