"""Wins, and the audience's sealed guesses."""

from dataclasses import replace

from party.game.alphabet import HIDDEN, letters_of
from party.game.guess import read_guess
from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context
from party.room.state import Match, Oracle, Party, Player, Prediction


def prediction_key(match: str, player: str, side: int) -> str:
    return f"{match} {player} {side}"


def predict(context: Context, command: commands.Predict) -> Party:
    """Seals a guess. Only the board is consulted, so the answer tells nobody anything."""
    party, match = context.party, context.party.featured
    if match is None or match.duel is None or match.id != command.duel:
        raise Refusal("not_allowed")
    board = match.duel.board(command.side)
    guess = read_guess(board, command.text)
    key = prediction_key(match.id, context.me.id, command.side)
    # Saying the same again keeps the earlier seal, which is worth more.
    if key in party.predictions and letters_of(party.predictions[key].guess) == letters_of(guess):
        return party
    sealed = Prediction(
        match.id, context.me.id, command.side, guess, points=1 + board.count(HIDDEN)
    )
    return replace(party, predictions={**party.predictions, key: sealed})


def tally(party: Party, match: Match) -> Party:
    """Counts a duel that has ended: a win for each winner, and points for each right prediction."""
    duel = match.duel
    assert duel is not None
    oracles = [
        Oracle(each.player, each.side, each.points)
        for each in party.predictions.values()
        if each.match == match.id
        and each.player in party.players
        and letters_of(each.guess) == duel.sheets[1 - each.side].phrase.letters
    ]
    for oracle in oracles:
        player = party.players[oracle.player]
        party = party.with_players(replace(player, points=player.points + oracle.points))
    if duel.winner is not None:
        winners = (party.players[p] for p in match.sides[duel.winner] if p != match.computer)
        party = party.with_players(*(replace(each, wins=each.wins + 1) for each in winners))
    oracles.sort(key=lambda oracle: -oracle.points)
    return drop_predictions(party, match).with_match(replace(match, oracles=tuple(oracles)))


def drop_predictions(party: Party, match: Match) -> Party:
    kept = {key: each for key, each in party.predictions.items() if each.match != match.id}
    return replace(party, predictions=kept)


def standings(party: Party) -> list[tuple[int, Player]]:
    """The place of everyone who has scored: by wins, then points. Equals share a place."""

    def score(player: Player) -> tuple[int, int]:
        return player.wins, player.points

    scorers = sorted(filter(lambda each: any(score(each)), party.players.values()), key=score)
    places = {score(player): len(scorers) - index for index, player in enumerate(scorers)}
    return sorted(((places[score(each)], each) for each in scorers), key=lambda pair: pair[0])
