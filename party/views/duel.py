"""What anyone who is shown a duel may see of it, built field by field."""

from party.game.alphabet import HIDDEN, letters_of
from party.game.duel import Duel, Move
from party.game.tiles import FULL_BOWL
from party.room.duels.commentary import computers_cue, news_of
from party.room.state import Match
from party.views import wire


def duel(match: Match) -> wire.Duel:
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
        oracles=[wire.Oracle(each.player, each.side, each.points) for each in match.oracles],
        finished=sorted(match.finished),
        sides=(_side(match, 0), _side(match, 1)),
    )


def table(match: Match) -> wire.TableSummary:
    game = _game_of(match)
    playing = game if match.phase == "playing" else None
    return wire.TableSummary(
        id=match.id,
        phase=match.phase,
        to_move=playing.to_move if playing else None,
        turn=playing.turn if playing else None,
        winner=game.winner if game else None,
        sides=(_chair(match, 0), _chair(match, 1)),
        step=game.step if game else 0,
        news=news_of(game) if game else None,
    )


def outline(match: Match) -> wire.Outline:
    return wire.Outline(match.id, match.phase, match.sides)


def move(made: Move, player: str) -> wire.Move:
    view = wire.Move(made.side, made.type, player, made.outcome)
    if made.tile:
        view.tile = made.tile
    if made.letter:
        view.letter, view.count = made.letter, made.count
    return view


def missed(tried: str, board: str) -> str:
    found = letters_of(board)
    return "".join(letter for letter in tried if letter not in found)


def _game_of(match: Match) -> Duel | None:
    """Not while moderation holds it, since its boards spell out phrases that nobody has read."""
    return None if match.phase == "writing" else match.duel


def _side(match: Match, side: int) -> wire.Side:
    view = wire.Side(
        players=match.sides[side],
        departed=[
            wire.Player(each.player, each.name, each.face)
            for each in match.departed
            if each.side == side
        ],
        sealed=match.phrases[side] is not None,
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
            view.typed = sheet.phrase.typed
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
