"""The bowl goes round the room, and anyone may guess at any moment."""

from party.game.alphabet import HIDDEN, letters_of
from party.game.duel import PASSES_THE_TURN
from party.game.solo import Solo
from party.room.activities.circle import commands, life
from party.room.activities.circle.base import circle_of, circle_with, is_overdue, present
from party.room.activities.circle.points import worth_of_a_guess
from party.room.activities.circle.state import SECONDS, Circle
from party.room.context import Context, Facts
from party.room.moderation import record
from party.room.moderation.state import Outcome
from party.room.state import Party
from party.room.values import replace

LONGEST_LAST_CALL = 30


def may_draw(context: Context) -> bool:
    return _has_the_move(context) and not _solo(context.party).pending


def may_choose(context: Context) -> bool:
    return _has_the_move(context) and bool(_solo(context.party).pending)


def may_guess(context: Context) -> bool:
    circle = circle_with(context)
    return circle is not None and circle.phase == "solving" and _has_a_try(circle, context.me.id)


def draw(context: Context, _: commands.CircleDraw) -> Party:
    party, facts = context.party, context.facts
    return _after_a_move(party, _drawn(party, facts), facts)


def choose(context: Context, command: commands.CircleChoose) -> Party:
    party = context.party
    return _after_a_move(
        party, _moved(circle_of(party), _solo(party).choose(command.letter)), context.facts
    )


def guess(context: Context, command: commands.CircleGuess) -> Party:
    """Right or wrong, it is not refused: only the guesser's own view tells of a wrong one."""
    party, player = context.party, context.me.id
    circle, attempt, solo = circle_of(party), circle_of(party).attempt_of(player), _solo(party)
    move = solo.judge(command.text)
    if attempt.wrong and letters_of(attempt.wrong) == letters_of(move.guess or ""):
        return party
    outcome: Outcome = "right" if move.outcome == "right" else "wrong"
    party = record.note(
        party, context.facts, player, "guess", move.guess or "", outcome, circle.theme
    )
    if outcome == "right":
        attempt = replace(attempt, points=worth_of_a_guess(solo.board))
        circle = replace(circle, solved=(*circle.solved, player))
    else:
        attempt = replace(attempt, wrong=move.guess, tried_at=circle.tries)
    return party.with_state(circle.with_attempt(player, attempt))


def go_on(party: Party, circle: Circle, facts: Facts) -> Party:
    """The tiles stop once more than half have it, and the phrase is shown once all do."""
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
            return party.with_state(replace(circle, holder=holder).waiting_for("holder", facts.now))
    if circle.wait == "reading" and (party.settings.pace == "untimed" or is_overdue(party, facts)):
        return party.with_state(circle.waiting_for("holder", facts.now))
    if circle.wait == "holder" and is_overdue(party, facts):
        return _move_for_the_holder(party, facts)
    return party


def _last_call_is_over(party: Party, here: list[str], facts: Facts) -> bool:
    """With no clock, it is over when nobody has a try left."""
    if party.clock:
        return is_overdue(party, facts)
    return bool(here) and not any(_has_a_try(circle_of(party), player) for player in here)


def _has_a_try(circle: Circle, player: str) -> bool:
    attempt = circle.attempt_of(player)
    return not attempt.points and attempt.tried_at != circle.tries


def _move_for_the_holder(party: Party, facts: Facts) -> Party:
    """Whatever comes of it, the bowl passes on."""
    circle = circle_of(party) if _solo(party).pending else _drawn(party, facts)
    assert circle.solo is not None
    if circle.solo.pending:
        circle = _moved(circle, circle.solo.choose(facts.dice.choice(circle.solo.on_offer)))
    return _after_a_move(party, circle, facts, keeps=False)


def _drawn(party: Party, facts: Facts) -> Circle:
    return _moved(circle_of(party), _solo(party).draw(facts.dice))


def _moved(circle: Circle, solo: Solo) -> Circle:
    step, tries = circle.step + 1, circle.tries + 1
    return replace(circle, solo=solo, step=step, tries=tries, mover=circle.holder)


def _after_a_move(party: Party, circle: Circle, facts: Facts, keeps: bool = True) -> Party:
    assert circle.solo is not None and circle.solo.last is not None
    move = circle.solo.last
    if HIDDEN not in circle.solo.board:
        return life.end_phase(party.with_state(circle), facts)
    if not keeps or move.outcome in PASSES_THE_TURN:
        circle = replace(circle, holder=life.next_holder(party, after=circle.holder))
    return party.with_state(circle.waiting_for("reading" if move.count else "holder", facts.now))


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
