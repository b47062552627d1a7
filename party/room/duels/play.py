"""What the players of a match do, from its theme to its last move."""

from dataclasses import replace

from party.game.duel import Duel
from party.game.phrase import Phrase
from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context
from party.room.duels import stories
from party.room.duels.match import line_up, start_stories, start_writing, withdraw
from party.room.labels import MAX_THEME, read_label, tidy
from party.room.state import Party, with_side


def propose(context: Context, command: commands.Propose) -> Party:
    match, side = context.place
    theme = read_label(command.theme, MAX_THEME)
    if match.proposer == 1 - side:
        match = replace(match, passed_over=match.theme)
    return context.party.with_match(replace(match, theme=theme, proposer=side, mover=context.me.id))


def accept(context: Context, command: commands.Accept) -> Party:
    return start_writing(context.party, context.place[0], tidy(command.theme), context.facts)


def write(context: Context, command: commands.Write) -> Party:
    match, side = context.place
    match = replace(
        match,
        phrases=with_side(match.phrases, side, Phrase.write(command.phrase)),
        taken_back=with_side(match.taken_back, side, None),
        writers=with_side(match.writers, side, context.me.id),
    )
    party = context.party
    if context.me.computer:
        party = replace(party, computers_phrases=party.computers_phrases | {command.phrase})
    if all(match.phrases):
        return line_up(party, match, context.facts)
    return party.with_match(match)


def unseal(context: Context, _: commands.Unseal) -> Party:
    match, side = context.place
    phrase = match.phrases[side]
    assert phrase is not None
    match = replace(
        match,
        phrases=with_side(match.phrases, side, None),
        taken_back=with_side(match.taken_back, side, phrase.typed),
    )
    return context.party.with_match(match)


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
    left = context.place[0].last_guesses
    if left is None:
        return _moved(context, duel.guess(side, command.text))
    # Once play has run out, either side may say its last guess, whoever had the turn.
    guessed = replace(duel, turn=side, pending=None).guess(side, command.text)
    return _moved(context, guessed, with_side(left, side, False))


def concede(context: Context, command: commands.Concede) -> Party:
    duel, side = _duel(context)
    if command.granted not in (None, near_miss(context)):
        raise Refusal("stale")
    return _moved(context, duel.concede(side, granting=command.granted is not None))


def near_miss(context: Context) -> str | None:
    if context.phase != "playing":
        return None
    duel, side = _duel(context)
    return duel.near_miss(side)


def share(context: Context, command: commands.Share) -> Party:
    party, (match, side) = context.party, context.place
    if match.shared[side] == command.shared:
        return party
    match = replace(match, shared=with_side(match.shared, side, command.shared))
    if all(match.shared):
        # A table that is already on the TV stays there.
        party, ticket = party.numbered("ticket")
        match = replace(match, ticket=ticket)
    return party.with_match(match)


def leave(context: Context, command: commands.Leave) -> Party:
    match, _ = context.place
    if match.phase == "story":
        return stories.finish(context, command)
    return withdraw(context.party, match, context.me.id)


def _duel(context: Context) -> tuple[Duel, int]:
    match, side = context.place
    assert match.duel is not None
    return match.duel, side


def _moved(context: Context, duel: Duel, last_guesses: tuple[bool, bool] | None = None) -> Party:
    match = replace(context.place[0], duel=duel, mover=context.me.id, since=context.facts.now)
    match = replace(match, last_guesses=last_guesses)
    if duel.winner is not None or last_guesses == (False, False):
        return start_stories(context.party, match, context.facts)
    return context.party.with_match(match)
