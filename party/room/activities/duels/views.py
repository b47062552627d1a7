"""What anyone may see of the duels and the lobby, built field by field."""

from party.game.alphabet import HIDDEN, letters_of
from party.game.duel import Duel
from party.game.tiles import FULL_BOWL
from party.room.activities.base import Section
from party.room.activities.duels import arrangement, wire
from party.room.activities.duels.base import (
    find,
    has_sealed,
    own_match,
    phase_of,
    photo_of,
    predictions_for,
)
from party.room.activities.duels.commentary import computers_cue, news_of
from party.room.activities.duels.state import Match
from party.room.activities.views import former, missed, move
from party.room.context import Context
from party.room.media import path_of
from party.room.people import scores
from party.room.state import Party, once_per_state

# A match's id and phase.
Subject = tuple[str, str]


def duel(context: Context, subject: Subject) -> wire.Duel:
    match = find(context.party, subject[0])
    assert match is not None
    game = _game_of(match)
    playing = game if match.phase == "playing" else None
    return wire.Duel(
        id=match.id,
        phase=match.phase,
        theme=match.theme,
        passed_over=match.passed_over,
        proposer=match.proposer,
        mover=match.mover,
        suggestions=match.suggestions,
        shuffles=match.shuffles,
        step=game.step if game else None,
        turn=playing.turn if playing else None,
        to_move=playing.to_move if playing else None,
        pending=playing.pending if playing else None,
        last_guesses=match.last_guesses,
        winner=game.winner if game else None,
        last=move(game.last, match.mover or "") if game and game.last else None,
        remark=match.remark,
        computers_cue=computers_cue(match),
        teller=match.teller,
        questions=match.questions if match.phase == "story" else (),
        asked=match.asked,
        oracles=match.oracles,
        finished=sorted(match.finished),
        sides=(_side(context.party, match, 0), _side(context.party, match, 1)),
    )


def _table(match: Match) -> wire.TableSummary:
    game = _game_of(match)
    return wire.TableSummary(
        id=match.id,
        phase=match.phase,
        to_move=game.to_move if game and match.phase == "playing" else None,
        winner=game.winner if game else None,
        sides=(_chair(match, 0), _chair(match, 1)),
        step=game.step if game else 0,
        news=news_of(game) if game else None,
    )


def outline(match: Match) -> wire.Outline:
    return wire.Outline(match.id, match.phase, match.sides)


def tables(context: Context, _: object) -> list[wire.TableSummary]:
    return [_table(match) for match in arrangement.tables(context.party)]


def lobby(context: Context, _: object) -> wire.Lobby:
    party, away = context.party, context.facts.away
    players, billed = party.players.values(), arrangement.billing(party)
    sealed = predictions_for(party, billed.id if billed else "").sealed
    first, second = ([each for each in side if each in party.players] for side in sealed)
    return wire.Lobby(
        ready=[player.id for player in players if player.ready is not None],
        busy=[player.id for player in players if player.match],
        gone=[player.id for player in players if player.id in away or player.missed_call],
        missed_call=[player.id for player in players if player.missed_call],
        invites={player.id: player.invites for player in players if player.invites},
        queue=_queue(party),
        standings=[
            wire.Standing(place, player, party.players[player].wins, party.players[player].points)
            for player, place in scores.standings(party).items()
        ],
        predicting=(first, second),
        all_have_played=bool(players) and all(each.has_played for each in players),
    )


@once_per_state
def _queue(party: Party) -> list[wire.Outline]:
    return [outline(match) for match in arrangement.queue(party)]


def shown(context: Context) -> Subject | None:
    match = own_match(context) or arrangement.billing(context.party)
    return match and (match.id, match.phase)


def _on_the_stage(context: Context) -> Subject | None:
    """The duel on the TV, for a player whose own is waiting for the stage."""
    match = arrangement.billing(context.party) if phase_of(context) == "waiting" else None
    return match and (match.id, match.phase)


SECTIONS = {
    "duel": Section(duel, shown, is_urgent=True),
    "stage": Section(duel, _on_the_stage, is_urgent=True),
    # The lobby changes often, and is not sent to those who are busy with a duel.
    "lobby": Section(lobby, lambda viewer: phase_of(viewer) in (None, "waiting")),
    "tables": Section(tables, lambda viewer: viewer.player is None),
}


def _game_of(match: Match) -> Duel | None:
    """The match's duel, unless moderation holds it: its boards would spell unread phrases."""
    return None if match.phase == "writing" else match.duel


def _side(party: Party, match: Match, side: int) -> wire.Side:
    view = wire.Side(
        players=match.sides[side],
        departed=[former(party, each) for each in match.quitters[side]],
        sealed=has_sealed(party, match, side),
        writer=match.writers[side],
        shared=match.shared[side],
        rematch=match.asks_rematch(side),
        walked_off=match.walked_off == side,
        bowl=len(FULL_BOWL),
    )
    game = _game_of(match)
    if game is None:
        return view
    sheet = game.sheets[side]
    view.bowl, view.board = len(sheet.bowl), game.board(side)
    view.tried, view.received, view.chosen = sheet.tried, sheet.received, sheet.chosen
    view.missed = missed(view.tried, view.board)
    if match.phase == "story":
        rivals = game.sheets[1 - side].phrase
        view.unsolved, view.board = view.board, rivals.boxes
        if match.walked_off == 1 - side:
            view.unsolved = view.board = rivals.board("")
        if match.walked_off != side:
            view.typed, view.photo = sheet.phrase.typed, path_of(photo_of(party, match, side))
        if match.computer in match.sides[side]:
            view.tale = match.tale
    return view


def _chair(match: Match, side: int) -> wire.Chair:
    game = _game_of(match)
    board = game.board(side) if game else ""
    found = len(letters_of(board))
    return wire.Chair(
        players=match.sides[side],
        bowl=len(game.sheets[side].bowl if game else FULL_BOWL),
        open=found,
        boxes=found + board.count(HIDDEN),
    )
