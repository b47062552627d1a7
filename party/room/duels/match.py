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
    match = replace(
        match,
        theme=theme,
        questions=questions,
        suggestions=(),
        theme_items=(None, None),
    )
    return note_as_played(party, theme, facts).with_match(enter(match, "writing", facts))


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
    if match.duel is None or (party.evening and match.phase != "story"):
        party = _give_back(party, match, 0, 1)
    players = (party.players[each] for each in match.players)
    freed = (replace(each, match=None, note=note) for each in players if each.match == match.id)
    party = scores.drop_predictions(party.with_players(*freed), match)
    return replace(party, matches=without(party.matches, match.id))


def keep_or_close(party: Party, match: Match) -> Party:
    """Closes the match if everyone has finished, or if a side is empty before the story."""
    if match.people and (all(match.sides) or match.phase == "story"):
        return party.with_match(match)
    return close_match(party, match, "left")


def withdraw(party: Party, match: Match, player: str, facts: Facts, note: Note) -> Party:
    """Takes a player off a side, which is told. On an evening's stage, an empty side loses."""
    side = match.side_of(player)
    first, second = (tuple(each for each in side if each != player) for side in match.sides)
    if party.players[player].match == match.id:
        party = party.with_players(replace(party.players[player], match=None))
    match = replace(match, sides=(first, second), left=match.left | {player})
    match = replace(match, last_trusted=match.last_trusted or party.counters.player)
    if side is not None and match.phase != "story":
        party = party.with_players(
            *(party.players[each].told_of(note) for each in match.sides[side])
        )
    on_show = party.evening and match.phase == "playing" and not match.private
    if on_show and side is not None and not match.sides[side]:
        return walk_off(party, match, side, facts)
    return keep_or_close(party, match)


def walk_off(party: Party, match: Match, side: int, facts: Facts) -> Party:
    """Gives the win to the other side. The phrase of this one stays its author's secret."""
    assert match.duel is not None
    party = _give_back(party, match, side)
    match = replace(match, duel=match.duel.concede(side), walked_off=side)
    return start_stories(party, match, facts)


def _give_back(party: Party, match: Match, *sides: int) -> Party:
    """Puts each side's phrase back in its writer's field, for their next duel."""
    for side in sides:
        phrase, writer = match.phrases[side], party.account_of(match.writers[side] or "")
        text = phrase.typed if phrase else match.taken_back[side]
        if writer and text:
            party = party.with_accounts(replace(writer, unplayed=text))
    return party
