"""A match's life: how it opens, changes phase and closes."""

from collections.abc import Iterable

from party.game.duel import Duel
from party.room.activities.duels.arrangement import at_tables
from party.room.activities.duels.base import predictions_for, round_of, written_by
from party.room.activities.duels.state import Match, Phase, Sides
from party.room.activities.duels.tally import tally
from party.room.album import keeping
from party.room.context import Facts
from party.room.contribution import Contribution
from party.room.people.state import Note, Player
from party.room.state import Party
from party.room.themes.offers import deal_hands, first_question, note_as_played, questions_on
from party.room.values import replace


def open_matches(party: Party, pairings: Iterable[Sides], facts: Facts) -> Party:
    """Seats free players at new matches. They come together, since a deal may open 125."""
    opened, private = [], at_tables(party)
    for sides in pairings:
        party, number = party.numbered("match")
        party, ticket = party.numbered("ticket")
        computer = next((each for each in sides[1] if party.players[each].computer), None)
        match = Match(id=f"d{number}", since=facts.now, sides=sides, ticket=ticket)
        opened.append(replace(match, computer=computer, private=private))
    if not opened:
        return party
    if theme := (round_of(party) or party.settings).theme:
        for match in opened:
            party = start_writing(party, match, theme, facts)
    else:
        party = suggest_themes(party, opened, facts)
    seated = [_seated(party.players[each], match) for match in opened for each in match.players]
    return drop_invitations(party.with_players(*seated), frozenset(each.id for each in seated))


def suggest_themes(party: Party, to: list[Match], facts: Facts) -> Party:
    party, hands = deal_hands(party, len(to), facts)
    for match, hand in zip(to, hands, strict=True):
        party = party.with_state(replace(match, suggestions=hand))
    return party


def _seated(player: Player, match: Match) -> Player:
    met = player.met if player.met >= match.people else player.met | match.people
    return replace(player.at_rest(), match=match.id, met=met)


def drop_invitations(party: Party, to: frozenset[str]) -> Party:
    inviting = (player for player in party.players.values() if player.invites in to)
    return party.with_players(*(replace(player, invites=None) for player in inviting))


def enter(match: Match, phase: Phase, facts: Facts) -> Match:
    return replace(match, phase=phase, since=facts.now)


def start_writing(party: Party, match: Match, theme: str, facts: Facts) -> Party:
    match = replace(match, theme=theme, questions=questions_on(party, theme, facts), suggestions=())
    match = replace(enter(match, "writing", facts), theme_items=(None, None))
    return note_as_played(party, theme, facts).with_state(match)


def line_up(party: Party, match: Match, facts: Facts) -> Party:
    """Puts a match at the back of the line for the stage. A duel under way keeps its moves."""
    party, ticket = party.numbered("ticket")
    return party.with_state(replace(enter(match, "waiting", facts), ticket=ticket))


def start_play(party: Party, match: Match, facts: Facts) -> Party:
    first, second = _written(party, match)
    duel = match.duel or Duel.start(first.phrase, second.phrase, facts.dice)
    return party.with_state(replace(enter(match, "playing", facts), duel=duel))


def start_stories(party: Party, match: Match, facts: Facts) -> Party:
    written = (replace(each, theme=match.theme or "") for each in _written(party, match))
    match = replace(match, asked=first_question(party, match.questions))
    party = keeping.offer(party, written, facts, came_up=True)
    match = replace(enter(match, "story", facts), teller=match.first_teller, last_guesses=None)
    return tally(party, match, facts)


def close_match(party: Party, match: Match, note: Note | None = None) -> Party:
    """Frees whoever is still at the match, and drops it. Before its stories, it shows no phrase."""
    if match.phase == "story":
        note = None
    else:
        party = give_back(give_back(party, match, 0), match, 1)
    untold = (each.id for each in _written(party, match) if not each.is_over)
    players = (party.players[each] for each in match.players)
    freed = (replace(each, match=None, note=note) for each in players if each.match == match.id)
    party = party.with_players(*freed).without_contributions(*untold)
    return party.without_state(match.id, predictions_for(party, match.id).key)


def keep_or_close(party: Party, match: Match) -> Party:
    """Closes the match if everyone has finished, or if a side is empty before the story."""
    if match.people and (all(match.sides) or match.phase == "story"):
        return party.with_state(match)
    return close_match(party, match, "left")


def give_back(party: Party, match: Match, side: int) -> Party:
    """Puts a side's phrase back in its writer's field, for their next duel."""
    written = written_by(party, match, side)
    if written is None:
        return party
    if written.author == match.computer:
        return party.without_contributions(written.id)
    return party.with_contributions(replace(written, status="given_back", item=None, vetted=False))


def _written(party: Party, match: Match) -> list[Contribution]:
    return [each for side in (0, 1) if (each := written_by(party, match, side))]
