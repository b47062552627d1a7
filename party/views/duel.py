"""What anyone who is shown a duel may see of it, built field by field."""

from party.game.alphabet import HIDDEN, letters_of
from party.game.duel import Move
from party.game.tiles import FULL_BOWL
from party.room.state import Match
from party.views.room import Section


def duel(match: Match) -> Section:
    game = match.duel
    playing = game if match.phase == "playing" else None
    return {
        "id": match.id,
        "phase": match.phase,
        "theme": match.theme,
        "proposer": match.proposer,
        "mover": match.mover,
        "suggestions": match.suggestions,
        "shuffles": match.shuffles,
        "step": game.step if game else None,
        "turn": playing.turn if playing else None,
        "pending": playing.pending if playing else None,
        "winner": game.winner if game else None,
        "last": _move(game.last, match.mover) if game and game.last else None,
        "remark": match.remark,
        "teller": match.teller,
        "questions": match.questions if match.phase == "story" else (),
        "asked": match.asked,
        "oracles": match.oracles,
        "finished": sorted(match.finished),
        "sides": [_side(match, 0), _side(match, 1)],
    }


def table(match: Match) -> Section:
    """What the room may know of a table: no letter, no theme, and no phrase even at the end."""
    game = match.duel
    sides = []
    for side in (0, 1):
        board = game.board(side) if game else ""
        found = len(letters_of(board))
        sides.append(
            {
                "players": match.sides[side],
                "bowl": len(game.sheets[side].bowl if game else FULL_BOWL),
                "open": found,
                "boxes": found + board.count(HIDDEN),
            }
        )
    return {
        "id": match.id,
        "phase": match.phase,
        "turn": game.turn if game and match.phase == "playing" else None,
        "winner": game.winner if game else None,
        "sides": sides,
    }


def _move(move: Move, player: str | None) -> Section:
    view: Section = {
        "side": move.side,
        "type": move.type,
        "player": player,
        "outcome": move.outcome,
    }
    if move.tile:
        view["tile"] = move.tile
    if move.letter:
        view.update(letter=move.letter, count=move.count)
    return view


def _side(match: Match, side: int) -> Section:
    view: Section = {
        "players": match.sides[side],
        "sealed": match.phrases[side] is not None,
        "writer": match.writers[side],
        "shared": match.shared[side],
        "rematch": match.rematch[side],
        "bowl": len(FULL_BOWL),
        "tried": "",
        "received": "",
        "chosen": "",
        "missed": "",
        "board": None,
        "typed": None,
        "tale": (),
    }
    if match.duel is None:
        return view
    sheet, board = match.duel.sheets[side], match.duel.board(side)
    tried, found = sheet.tried, letters_of(board)
    view.update(
        bowl=len(sheet.bowl),
        tried=tried,
        received=sheet.received,
        chosen=sheet.chosen,
        missed="".join(letter for letter in tried if letter not in found),
        board=board,
    )
    if match.phase == "story":
        view.update(board=match.duel.sheets[1 - side].phrase.boxes, typed=sheet.phrase.typed)
        if match.computer in match.sides[side]:
            view["tale"] = match.tale
    return view
