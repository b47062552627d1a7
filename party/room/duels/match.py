"""A match's life: how it opens, changes phase, loses players and closes."""

from collections.abc import Iterable

from party.game.duel import Duel
from party.room import keeping, scores
from party.room.context import Facts
from party.room.evening.state import Topic
from party.room.moderation import record
from party.room.moderation.state import Outcome
from party.room.state import Match, Note, Party, Phase, Player, Sides
from party.room.suggestions import note_as_played, suggest
from party.room.theme_index import index_of
from party.room.values import replace, without


def open_matches(
    party: Party,
    pairings: Iterable[Sides],
    facts: Facts,
    topic: Topic | None = None,
    private: bool = False,
) -> Party:
    """Seats free players at new matches. They come together, since a deal may open 125."""
    matches = []
    for sides in pairings:
        party, number = party.numbered("match")
        party, ticket = party.numbered("ticket")
        computer = next((each for each in sides[1] if party.players[each].computer), None)
        match = Match(f"d{number}", sides, facts.now, ticket, computer=computer, private=private)
        matches.append(match)
    if not matches:
        return party
    # In an evening, the programme sets the themes.
    if theme := (topic and topic.title) if party.evening else party.settings.theme:
        for match in matches:
            party = start_writing(party, match, theme, facts)
    else:
        party = suggest(party, matches, facts)
    seated = [_seated(party.players[each], match) for match in matches for each in match.players]
    return drop_invitations(party.with_players(*seated), frozenset(each.id for each in seated))


def _seated(player: Player, match: Match) -> Player:
    met = player.met if player.met >= match.people else player.met | match.people
    return replace(player, match=match.id, ready=None, invites=None, note=None, met=met)


def drop_invitations(party: Party, to: frozenset[str]) -> Party:
    inviting = (player for player in party.players.values() if player.invites in to)
    return party.with_players(*(replace(player, invites=None) for player in inviting))


def enter(match: Match, phase: Phase, facts: Facts) -> Match:
    return replace(match, phase=phase, since=facts.now)


def start_writing(party: Party, match: Match, theme: str, facts: Facts) -> Party:
    questions = index_of(party.settings, facts.themes).questions_on(theme)
    first, second = (_unplayed_on(theme, party, side) for side in match.sides)
    match = replace(
        match,
        theme=theme,
        questions=questions,
        suggestions=(),
        theme_items=(None, None),
        taken_back=(first, second),
    )
    return note_as_played(party, theme, facts).with_match(enter(match, "writing", facts))


def _unplayed_on(theme: str, party: Party, side: tuple[str, ...]) -> str | None:
    """Only for someone who plays alone: it is not for new teammates to read."""
    unplayed = party.players[side[0]].unplayed if len(side) == 1 else None
    return unplayed[1] if unplayed and unplayed[0] == theme else None


def line_up(party: Party, match: Match, facts: Facts) -> Party:
    """Puts a match at the back of the line for the stage. A duel under way keeps its moves."""
    party, ticket = party.numbered("ticket")
    return party.with_match(replace(enter(match, "waiting", facts), ticket=ticket))


def start_play(party: Party, match: Match, facts: Facts, private: bool) -> Party:
    first, second = match.phrases
    assert first is not None and second is not None
    duel = match.duel or Duel.start(first, second, facts.dice)
    return party.with_match(replace(enter(match, "playing", facts), duel=duel, private=private))


def start_stories(party: Party, match: Match, facts: Facts) -> Party:
    party = keeping.offer(party, match.id, match.theme or "", match.written, facts, came_up=True)
    party, match = _note_the_result(party, match, facts), replace(match, last_guesses=None)
    return scores.tally(party, replace(enter(match, "story", facts), teller=match.first_teller))


def _note_the_result(party: Party, match: Match, facts: Facts) -> Party:
    winner = match.duel.winner if match.duel else None
    for player in match.players:
        won: Outcome = "won" if match.side_of(player) == winner else "lost"
        outcome: Outcome = "no_winner" if winner is None else won
        party = record.note(party, facts, player, "duel", "", outcome, match.theme)
    return party


def close_match(party: Party, match: Match, note: Note | None = None) -> Party:
    """Frees whoever is still at the match, and drops it. Before its stories, it shows no phrase."""
    note = None if match.phase == "story" else note
    players = (party.players[each] for each in match.players)
    # In an evening another rival takes the leaver's place, and what was sealed is still good.
    sealed = match.written if party.evening and note == "left" and match.duel is None else {}
    unplayed = {
        who: (match.theme or "", each.phrase.typed) for who, each in sealed.items() if each.phrase
    }
    freed = (
        replace(each, match=None, note=note, unplayed=unplayed.get(each.id))
        for each in players
        if each.match == match.id
    )
    party = scores.drop_predictions(party.with_players(*freed), match)
    return replace(party, matches=without(party.matches, match.id))


def keep_or_close(party: Party, match: Match) -> Party:
    """Closes the match if everyone has finished, or if a side is empty before the story."""
    if match.people and (all(match.sides) or match.phase == "story"):
        return party.with_match(match)
    return close_match(party, match, "left")


def withdraw(party: Party, match: Match, player: str) -> Party:
    """Takes a player off a side. Teammates play on."""
    first, second = (tuple(each for each in side if each != player) for side in match.sides)
    if party.players[player].match == match.id:
        party = party.with_players(replace(party.players[player], match=None))
    return keep_or_close(party, replace(match, sides=(first, second), left=match.left | {player}))
