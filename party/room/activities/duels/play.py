"""The moves of a duel."""

from party.game.duel import Duel, MoveType
from party.game.refusal import Refusal
from party.room.activities.duels import commands
from party.room.activities.duels.base import own_match, phase_of, place_of
from party.room.activities.duels.match import start_stories
from party.room.commands import Predicate
from party.room.context import Context
from party.room.moderation import record
from party.room.moderation.state import Item, Outcome
from party.room.state import Party
from party.room.values import replace, with_side


def may(move: MoveType) -> Predicate:
    def allowed(context: Context) -> bool:
        if phase_of(context) != "playing":
            return False
        match, side = place_of(context)
        if match.last_guesses and move != "concede":
            return move == "guess" and match.last_guesses[side]
        return match.duel is not None and match.duel.may(side, move)

    return allowed


def draw(context: Context, _: commands.Draw) -> Party:
    duel, side = _duel(context)
    return _moved(context, duel.draw(side, context.facts.dice))


def choose(context: Context, command: commands.Choose) -> Party:
    duel, side = _duel(context)
    return _moved(context, duel.choose(side, command.letter))


def give(context: Context, command: commands.Give) -> Party:
    duel, side = _duel(context)
    return _moved(context, duel.give(side, command.letter))


def guess(context: Context, command: commands.Guess) -> Party:
    duel, side = _duel(context)
    left = place_of(context)[0].last_guesses
    if left is None:
        return _moved(context, duel.guess(side, command.text))
    # Once play has run out, either side may say its last guess, whoever had the turn.
    guessed = duel.in_the_turn_of(side).guess(side, command.text)
    return _moved(context, guessed, with_side(left, side, False))


def concede(context: Context, command: commands.Concede) -> Party:
    duel, side = _duel(context)
    if command.granted not in (None, near_miss(context)):
        raise Refusal("stale")
    return _moved(context, duel.concede(side, granting=command.granted is not None))


def near_miss(context: Context) -> str | None:
    """The rival's latest guess if it was nearly right. A moderated party shows no guess."""
    if phase_of(context) != "playing" or context.party.settings.moderated:
        return None
    duel, side = _duel(context)
    return duel.near_miss(side)


def may_share(context: Context) -> bool:
    match = own_match(context)
    return match is not None and match.private


def share(context: Context, command: commands.Share) -> Party:
    party, (match, side) = context.party, place_of(context)
    if match.shared[side] == command.shared:
        return party
    match = replace(match, shared=with_side(match.shared, side, command.shared))
    if all(match.shared):
        # A table that is already on the TV stays there.
        party, ticket = party.numbered("ticket")
        match = replace(match, ticket=ticket)
    return party.with_state(match)


def _duel(context: Context) -> tuple[Duel, int]:
    match, side = place_of(context)
    assert match.duel is not None
    return match.duel, side


def _moved(context: Context, duel: Duel, last_guesses: tuple[bool, bool] | None = None) -> Party:
    party, facts, player, move = context.party, context.facts, context.me.id, duel.last
    match, _ = place_of(context)
    match = replace(match, duel=duel, mover=player, since=facts.now, last_guesses=last_guesses)
    if move and move.guess:
        outcome: Outcome = "right" if move.outcome == "right" else "wrong"
        party = record.note(party, Item(player, "guess", move.guess, match.theme, outcome), facts)
    if duel.winner is not None or last_guesses == (False, False):
        return start_stories(party, match, facts)
    return party.with_state(match)
