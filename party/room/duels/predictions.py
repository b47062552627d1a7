"""The audience's sealed guesses."""

from party.game.alphabet import HIDDEN, letters_of
from party.game.guess import read_guess
from party.game.refusal import Refusal
from party.room import commands, formats
from party.room.context import Context
from party.room.moderation import record
from party.room.state import Party, Prediction
from party.room.values import replace


def predict(context: Context, command: commands.Predict) -> Party:
    """Seals a guess. Only the board is consulted, so the answer tells nobody anything."""
    party, match = context.party, formats.featured(context.party)
    if match is None or match.duel is None or match.id != command.duel:
        raise Refusal("not_allowed")
    board = match.duel.board(command.side)
    guess = read_guess(board, command.text)
    earlier = sealed_by(context, command.side)
    # Saying the same again keeps the earlier seal, which is worth more.
    if earlier and letters_of(earlier.guess) == letters_of(guess):
        return party
    player, points = context.me.id, 1 + board.count(HIDDEN)
    sealed = Prediction(match.id, player, command.side, guess, points)
    key = _key(match.id, player, command.side)
    party = record.note(party, context.facts, player, "prediction", guess, "sealed", match.theme)
    return replace(party, predictions={**party.predictions, key: sealed})


def sealed_by(context: Context, side: int) -> Prediction | None:
    """The actor's own guess at one board of the match on the TV."""
    match = formats.featured(context.party)
    if context.player is None or match is None:
        return None
    return context.party.predictions.get(_key(match.id, context.player.id, side))


def _key(match: str, player: str, side: int) -> str:
    return f"{match} {player} {side}"
