"""Who duels whom in an evening's round."""

from party.room.activities.duels.base import matches
from party.room.activities.duels.dealing import deal_sides
from party.room.activities.duels.match import open_matches
from party.room.activities.duels.state import Round, Sides
from party.room.context import Facts, in_the_room
from party.room.people import scores
from party.room.people.state import Player, arrival_of
from party.room.state import Party
from party.room.themes.offers import topic_for
from party.room.values import replace, with_side

FEWEST = 2


def seat_those_who_wait(party: Party, current: Round, facts: Facts) -> Party:
    """Seats everyone at the start, and during the writing whoever arrives or is left alone."""
    free = [each for each in in_the_room(party).values() if not each.match]
    # Someone who walked out of a duel is not put into another, but their rival is.
    waiting = [each for each in free if each.id not in current.seated or each.note == "left"]
    if current.kind == "tables" and len(waiting) == 1:
        return _join_a_side(party, current, waiting[0])
    if len(waiting) < FEWEST:
        return party
    if current.kind == "tables":
        return _open(party, current, deal_sides(waiting, 1, facts.dice), facts)
    if matches(party):
        return party
    if current.kind == "final":
        sides = _finalists(party, current, waiting, facts)
    else:
        sides = _halves(waiting, party.current_act().guests)
    # Someone who takes another's place on the stage gets the whole clock.
    return _open(party, current.from_the_start(facts.now), [sides], facts)


def with_a_new_theme(party: Party, current: Round, facts: Facts) -> tuple[Party, Round]:
    """Restarts the round with its next theme. Past the plan's, two people agree on their own."""
    spec, theme = party.current_act(), None
    if not current.is_unhurried or spec.honoree_name or current.themes < len(spec.topics):
        party, topic = topic_for(party, spec, facts, earlier=current.themes)
        theme = topic.title
    return party, replace(current, theme=theme, themes=current.themes + 1).from_the_start(facts.now)


def _finalists(party: Party, current: Round, players: list[Player], facts: Facts) -> Sides:
    """The two leaders, with a lot for a tie. One whose rival has given way keeps their place."""
    points = scores.points_of(party)
    rank = {each.id: (each.id in current.seated, points.get(each.id, 0)) for each in players}

    def leader() -> str:
        best = max(rank.values())
        chosen = facts.dice.choice([each for each in rank if rank[each] == best])
        del rank[chosen]
        return chosen

    return (leader(),), (leader(),)


def _halves(players: list[Player], most: int) -> Sides:
    """Deals the first `most` players to arrive into two sides, by turns."""
    ids = tuple(sorted((player.id for player in players), key=arrival_of))[:most]
    return ids[::2], ids[1::2]


def _open(party: Party, current: Round, pairings: list[Sides], facts: Facts) -> Party:
    seated = current.seated.union(*(side for sides in pairings for side in sides))
    return open_matches(party.with_state(replace(current, seated=seated)), pairings, facts)


def _join_a_side(party: Party, current: Round, player: Player) -> Party:
    """Joins the smallest side that is still writing. Nobody returns to a match that they left."""
    options = [
        (len(match.sides[side]), side, match)
        for match in matches(party)
        for side in (0, 1)
        if match.phase == "writing" and not match.computer and player.id not in match.left
    ]
    if not options:
        return party
    _, side, match = min(options, key=lambda option: option[0])
    match = replace(match, sides=with_side(match.sides, side, (*match.sides[side], player.id)))
    party = party.with_state(match).with_players(replace(player, match=match.id, note=None))
    return party.with_state(replace(current, seated=current.seated | {player.id}))
