"""Counts a duel that has ended: a win for each winner, and points for each right prediction."""

from party.game.alphabet import letters_of
from party.game.duel import Duel
from party.room.activities.duels.base import predictions_for
from party.room.activities.duels.state import Match, Oracle
from party.room.context import Facts
from party.room.moderation import record
from party.room.moderation.state import Item, Outcome
from party.room.people import scores
from party.room.state import Party
from party.room.values import replace


def tally(party: Party, match: Match, facts: Facts) -> Party:
    assert match.duel is not None
    winner = match.duel.winner
    winners = [] if winner is None else [p for p in match.sides[winner] if p != match.computer]
    is_ranked = scores.are_kept(party)
    for key in match.players:
        player = party.players[key]
        wins = player.wins + (key in winners and is_ranked)
        party = party.with_players(replace(player, has_duelled=True, wins=wins))
        outcome: Outcome = "no_winner" if winner is None else "won" if key in winners else "lost"
        party = record.note(party, Item(key, "duel", "", match.theme, outcome), facts)
    points = dict.fromkeys(winners, scores.FOR_A_WIN)
    if party.act_spec and party.act_spec.kind == "final":
        party = scores.count(party, "final", points)
    return _pay_the_oracles(scores.earn(party, "duellist", points), match, match.duel)


def _pay_the_oracles(party: Party, match: Match, duel: Duel) -> Party:
    predictions = predictions_for(party, match.id)
    oracles = [
        Oracle(player, side, each.points)
        for side, sealed in enumerate(predictions.sealed)
        # A right prediction would tell of a phrase that is not being shown.
        if 1 - side != match.walked_off
        for player, each in sealed.items()
        if player in party.players
        and letters_of(each.guess) == duel.sheets[1 - side].phrase.letters
    ]
    for oracle in oracles:
        player = party.players[oracle.player]
        party = scores.add_to_the_standings(party, {player.id: oracle.points})
        letters = len(duel.sheets[1 - oracle.side].phrase.letters)
        party = scores.earn(party, "oracle", {player.id: scores.worth(oracle.points - 1, letters)})
    oracles.sort(key=lambda oracle: -oracle.points)
    return party.without_state(predictions.key).with_state(replace(match, oracles=tuple(oracles)))
