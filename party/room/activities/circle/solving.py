"""The bowl goes round the room, and anyone may guess at any moment."""

from party.game.alphabet import HIDDEN, letters_of
from party.game.solo import Solo
from party.room.activities.circle import commands, life
from party.room.activities.circle.base import circle_of, circle_with, present
from party.room.activities.circle.points import worth_of_a_guess
from party.room.activities.circle.state import SECONDS, Circle
from party.room.context import Context, Facts
from party.room.moderation import record
from party.room.moderation.state import Item, Outcome
from party.room.people.state import arrival_of
from party.room.state import Party
from party.room.values import replace

LONGEST_LAST_CALL = 30


def may_draw(context: Context) -> bool:
    return _has_the_move(context) and not _solo(context.party).pending


def may_choose(context: Context) -> bool:
    return _has_the_move(context) and bool(_solo(context.party).pending)


def may_guess(context: Context) -> bool:
    circle = circle_with(context)
    if circle is None or circle.phase != "solving":
        return False
    # Whoever has just replaced someone on a phone may be that person, with a new name.
    is_new = arrival_of(context.me.id) > circle.last_arrival
    if is_new and context.party.leavers_from(context.actor.seat):
        return False
    return _has_a_try(circle, context.me.id)


def draw(context: Context, _: commands.CircleDraw) -> Party:
    return _after_a_tap(context.party, _solo(context.party).draw(context.facts.dice), context.facts)


def choose(context: Context, command: commands.CircleChoose) -> Party:
    solo = _solo(context.party).choose(command.letter, context.facts.dice)
    return _after_a_tap(context.party, solo, context.facts)


def guess(context: Context, command: commands.CircleGuess) -> Party:
    """Judges a guess. A wrong one is accepted too, and shows only in the guesser's own view."""
    party, player, circle = context.party, context.me.id, circle_of(context.party)
    attempt, solo = circle.attempt_of(player), _solo(party)
    forgiving = party.act_spec is None or party.act_spec.occasion.forgives_slips
    is_right, said = solo.judge(command.text, forgiving=forgiving)
    if attempt.wrong and letters_of(attempt.wrong) == letters_of(said):
        return party
    outcome: Outcome = "right" if is_right else "wrong"
    party = record.note(party, Item(player, "guess", said, circle.theme, outcome), context.facts)
    if is_right:
        attempt = replace(attempt, points=worth_of_a_guess(circle, solo.board))
        circle = replace(circle, solved=(*circle.solved, player))
    else:
        attempt = replace(attempt, wrong=said, tried_at=circle.tries)
    return party.with_state(circle.with_attempt(player, attempt))


def go_on(party: Party, circle: Circle, facts: Facts) -> Party:
    """Starts the last call once over half have solved it, and ends the solving once all have."""
    here = present(party)
    have_it = len(set(circle.solved).intersection(here))
    calling = circle.wait == "last_call"
    if (here and have_it == len(here)) or (calling and _last_call_is_over(party, here, facts)):
        return life.end_phase(party, facts)
    if calling:
        return party
    if 2 * have_it <= len(here):
        return _keep_the_bowl_moving(party, circle, facts)
    extra = min(_solo(party).board.count(HIDDEN), LONGEST_LAST_CALL - SECONDS["last_call"])
    circle = replace(circle, holder=None, tries=circle.tries + 1)
    return party.with_state(circle.waiting_for("last_call", facts.now, extra))


def _keep_the_bowl_moving(party: Party, circle: Circle, facts: Facts) -> Party:
    if circle.holder not in present(party) or circle.holder in facts.asleep:
        holder = life.next_holder(party, after=circle.holder, past=facts.asleep)
        if holder not in (None, circle.holder):
            circle = replace(circle, holder=holder)
            if circle.wait != "reading":
                circle = circle.waiting_for("holder", facts.now)
            return party.with_state(circle)
    if circle.wait == "reading" and (
        party.settings.pace == "untimed" or party.is_overdue(facts.now)
    ):
        return party.with_state(circle.waiting_for("holder", facts.now))
    if circle.wait == "holder" and party.is_overdue(facts.now):
        return _move_for_the_holder(party, facts)
    return party


def _last_call_is_over(party: Party, here: list[str], facts: Facts) -> bool:
    """Whether its clock has run out or, with no clock, nobody has a try left."""
    if party.clock:
        return party.is_overdue(facts.now)
    return bool(here) and not any(_has_a_try(circle_of(party), player) for player in here)


def _has_a_try(circle: Circle, player: str) -> bool:
    attempt = circle.attempt_of(player)
    return not attempt.points and attempt.tried_at != circle.tries


def _move_for_the_holder(party: Party, facts: Facts) -> Party:
    solo, dice = _solo(party), facts.dice
    solo = solo if solo.pending else solo.draw(dice)
    while solo.pending:
        solo = solo.choose(dice.choice(solo.on_offer), dice)
    return _after_a_tap(party, solo, facts)


def _after_a_tap(party: Party, solo: Solo, facts: Facts) -> Party:
    """Takes in the tiles of a tap, and passes the bowl on unless a letter must be chosen."""
    circle = circle_of(party)
    circle = replace(circle, solo=solo, step=circle.step + 1, tries=circle.tries + 1)
    circle = replace(circle, mover=circle.holder)
    if HIDDEN not in solo.board:
        return life.end_phase(party.with_state(circle), facts)
    if not solo.pending:
        circle = replace(circle, holder=life.next_holder(party, after=circle.holder))
    return party.with_state(circle.after_a_run(facts.now))


def _has_the_move(context: Context) -> bool:
    circle = circle_with(context)
    # No tile comes out while some of the room cannot see it.
    if circle is None or context.party.call:
        return False
    return circle.wait == "holder" and circle.holder == context.me.id


def _solo(party: Party) -> Solo:
    solo = circle_of(party).solo
    assert solo is not None
    return solo
