"""What may be seen, built field by field. Only `me` holds a secret."""

from typing import Any

from party.game.alphabet import letters_of
from party.game.duel import Move
from party.game.tiles import FULL_BOWL
from party.room import rules
from party.room.scene import Scene
from party.room.state import Match, Party
from party.room.themes import Library
from party.storage.keeper import Keeper
from party.web.door import Door
from party.web.errands import ERRANDS

Section = dict[str, Any]


def me(scene: Scene) -> Section:
    player, match = scene.player, scene.shown
    side = match.side_of(player.id) if player and match else None
    view: Section = {
        "id": player.id if player else None,
        "side": side,
        "phrase": None,
        "actions": rules.actions(scene),
        "letters": "",
        "duel": player.match if player else None,
        "typed": None,
        "guesses": (),
        "claim": scene.party.claims.get(scene.actor.seat or ""),
    }
    if scene.actor.host:
        view["actions"] += ERRANDS
    if match is None or side is None:
        return view
    if phrase := match.phrases[side]:
        view.update(phrase=phrase.boxes, typed=phrase.typed)
    if match.duel:
        view["guesses"] = match.duel.sheets[side].guesses
        if "choose" in view["actions"] or "give" in view["actions"]:
            view["letters"] = match.duel.on_offer(side)
    return view


def party(state: Party, gone: frozenset[str]) -> Section:
    return {
        "format": state.settings.format,
        "language": state.settings.language,
        "players": [
            {
                "id": player.id,
                "name": player.name,
                "ready": player.ready is not None,
                "busy": player.match is not None,
                "gone": player.id in gone,
            }
            for player in state.players.values()
        ],
    }


def desk(state: Party, keeper: Keeper, door: Door) -> Section:
    """What only the host is sent. None of it would spoil a duel."""
    return {
        "notices": sorted(keeper.notices),
        "claims": list(state.claims.values()),
        "addresses": door.interfaces,
        "picked": state.settings.address,
        "party": keeper.name,
        "parties": keeper.others,
    }


def queue(state: Party) -> list[Section]:
    """The matches that have yet to take the stage, the next one first."""
    line = sorted(
        (match for match in state.matches.values() if not match.live),
        key=lambda match: (match.phase != "waiting", match.ticket),
    )
    return [{"id": match.id, "phase": match.phase, "sides": match.sides} for match in line]


def duel(match: Match, themes: Library) -> Section:
    game = match.duel if match.live else None
    playing = game if match.phase == "playing" else None
    suggestions = match.suggestions if match.phase == "theme" else ()
    return {
        "id": match.id,
        "phase": match.phase,
        "theme": match.theme,
        "proposer": match.proposer,
        "suggestions": [
            {language: wording.title for language, wording in themes[name].text.items()}
            for name in suggestions
            if name in themes
        ],
        "step": game.step if game else None,
        "turn": playing.turn if playing else None,
        "pending": playing.pending if playing else None,
        "winner": game.winner if game else None,
        "last": _move(game.last, match.mover) if game and game.last else None,
        "finished": sorted(match.finished),
        "sides": [_side(match, 0), _side(match, 1)],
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
        "bowl": len(FULL_BOWL),
        "tried": "",
        "received": "",
        "chosen": "",
        "missed": "",
        "board": None,
        "typed": None,
    }
    if match.duel is None or not match.live:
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
    return view
