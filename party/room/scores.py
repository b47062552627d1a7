"""Wins and points."""

from itertools import groupby

from party.game.alphabet import letters_of
from party.room.circle.points import worth
from party.room.evening import scoring
from party.room.state import Match, Oracle, Party, Player
from party.room.values import replace


def tally(party: Party, match: Match) -> Party:
    """Counts a duel that has ended: a win for each winner, and points for each right prediction."""
    duel = match.duel
    assert duel is not None
    oracles = [
        Oracle(each.player, each.side, each.points)
        for each in party.predictions.values()
        if each.match == match.id
        and each.player in party.players
        # A right prediction would tell of a phrase that is not being shown.
        and 1 - each.side != match.walked_off
        and letters_of(each.guess) == duel.sheets[1 - each.side].phrase.letters
    ]
    duellists = map(party.players.__getitem__, match.players)
    party = party.with_players(*(replace(each, has_duelled=True) for each in duellists))
    for oracle in oracles:
        player = party.players[oracle.player]
        party = party.with_players(replace(player, points=player.points + oracle.points))
    if duel.winner is not None:
        winners = (party.players[p] for p in match.sides[duel.winner] if p != match.computer)
        party = party.with_players(*(replace(each, wins=each.wins + 1) for each in winners))
    for oracle in oracles:
        letters = len(duel.sheets[1 - oracle.side].phrase.letters)
        party = scoring.earn(party, "oracle", {oracle.player: worth(oracle.points - 1, letters)})
    if duel.winner is not None:
        people = (each for each in match.sides[duel.winner] if each != match.computer)
        party = scoring.win(party, people)
    oracles.sort(key=lambda oracle: -oracle.points)
    return drop_predictions(party, match).with_match(replace(match, oracles=tuple(oracles)))


def drop_predictions(party: Party, match: Match) -> Party:
    kept = {key: each for key, each in party.predictions.items() if each.match != match.id}
    return party if len(kept) == len(party.predictions) else replace(party, predictions=kept)


def standings(party: Party) -> list[tuple[int, Player]]:
    """The place of everyone who has scored: by wins, then points. Equals share a place."""
    scorers = [each for each in party.players.values() if each.wins or each.points]
    scorers.sort(key=_score, reverse=True)
    ranked: list[tuple[int, Player]] = []
    for _, equals in groupby(scorers, key=_score):
        place = len(ranked) + 1
        ranked += [(place, player) for player in equals]
    return ranked


def _score(player: Player) -> tuple[int, int]:
    return player.wins, player.points
