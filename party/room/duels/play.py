"""What the players of a match do, from its theme to its last move."""

from party.game.duel import Duel
from party.game.phrase import Phrase
from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context, Facts
from party.room.duels import stories
from party.room.duels.match import line_up, start_stories, start_writing, withdraw
from party.room.labels import MAX_THEME, read_label, tidy
from party.room.moderation import record
from party.room.moderation.state import Outcome
from party.room.state import Match, Party
from party.room.suggestions import is_the_hosts
from party.room.values import replace, with_side


def propose(context: Context, command: commands.Propose) -> Party:
    party, facts, player = context.party, context.facts, context.me.id
    (match, side), theme = context.place, read_label(command.theme, MAX_THEME)
    if theme != match.theme and not is_the_hosts(party, theme, facts):
        earlier = match.theme_items[side]
        party, item = record.submit(
            party, facts, player, "theme", theme, of=match.id, instead_of=earlier
        )
        if item:
            return party.with_match(
                replace(match, theme_items=with_side(match.theme_items, side, item))
            )
    return party.with_match(proposed(match, side, player, theme))


def proposed(match: Match, side: int, player: str, theme: str) -> Match:
    if match.proposer == 1 - side:
        match = replace(match, passed_over=match.theme)
    items = with_side(match.theme_items, side, None)
    return replace(match, theme=theme, proposer=side, mover=player, theme_items=items)


def accept(context: Context, command: commands.Accept) -> Party:
    return start_writing(context.party, context.place[0], tidy(command.theme), context.facts)


def write(context: Context, command: commands.Write) -> Party:
    (match, side), phrase = context.place, Phrase.write(command.phrase)
    party, item = record.submit(
        context.party,
        context.facts,
        context.me.id,
        "phrase",
        phrase.typed,
        theme=match.theme,
        of=match.id,
        instead_of=match.phrase_items[side],
    )
    match = replace(
        match,
        phrases=with_side(match.phrases, side, phrase),
        phrase_items=with_side(match.phrase_items, side, item),
        taken_back=with_side(match.taken_back, side, None),
        writers=with_side(match.writers, side, context.me.id),
        duel=None,
    )
    if context.me.unplayed:
        party = party.with_players(replace(context.me, unplayed=None))
    if context.me.computer:
        party = replace(party, computers_phrases=party.computers_phrases | {command.phrase})
    return begin_if_ready(party, match, context.facts)


def begin_if_ready(party: Party, match: Match, facts: Facts) -> Party:
    waiting = any(record.is_waiting(party, item) for item in match.phrase_items)
    ready = match.phase == "writing" and all(match.phrases) and not waiting
    return line_up(party, match, facts) if ready else party.with_match(match)


def unseal(context: Context, _: commands.Unseal) -> Party:
    match, side = context.place
    items = with_side(match.phrase_items, side, None)
    return context.party.with_match(replace(unsealed(match, side), phrase_items=items))


def unsealed(match: Match, side: int) -> Match:
    """A duel that moderation stopped in mid-play cannot go on with another phrase."""
    phrase = match.phrases[side]
    assert phrase is not None
    return replace(
        match,
        phrases=with_side(match.phrases, side, None),
        taken_back=with_side(match.taken_back, side, phrase.typed),
        duel=None,
    )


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
    """Not in a moderated party, where a guess could carry anything to its reader."""
    if context.phase != "playing" or context.party.settings.moderated:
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
    return withdraw(context.party, match, context.me.id, context.facts, "teammate_left")


def _duel(context: Context) -> tuple[Duel, int]:
    match, side = context.place
    assert match.duel is not None
    return match.duel, side


def _moved(context: Context, duel: Duel, last_guesses: tuple[bool, bool] | None = None) -> Party:
    match = replace(context.place[0], duel=duel, mover=context.me.id, since=context.facts.now)
    match = replace(match, last_guesses=last_guesses)
    party, facts, move = context.party, context.facts, duel.last
    if move and move.guess:
        outcome: Outcome = "right" if move.outcome == "right" else "wrong"
        party = record.note(party, facts, context.me.id, "guess", move.guess, outcome, match.theme)
    if duel.winner is not None or last_guesses == (False, False):
        return start_stories(party, match, facts)
    return party.with_match(match)
