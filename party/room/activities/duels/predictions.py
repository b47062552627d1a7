"""The audience's sealed guesses."""

from party.game.alphabet import HIDDEN, letters_of
from party.game.guess import read_guess
from party.game.refusal import Refusal
from party.room.activities.duels import commands
from party.room.activities.duels.arrangement import billing, featured
from party.room.activities.duels.base import predictions_for
from party.room.activities.duels.state import Prediction
from party.room.context import Context
from party.room.moderation import record
from party.room.moderation.state import Item
from party.room.people.state import arrival_of
from party.room.state import Party
from party.room.values import replace, with_side


def may_predict(context: Context) -> bool:
    match = billing(context.party) if context.player else None
    if match is None or match.phase != "playing":
        return False
    is_new = match.last_trusted is not None and arrival_of(context.me.id) > match.last_trusted
    return not is_new and context.me.id not in (*match.players, *match.left)


def predict(context: Context, command: commands.Predict) -> Party:
    """Seals a guess. Only the board is consulted, so the answer tells nobody anything."""
    party, player, match = context.party, context.me.id, featured(context.party)
    if match is None or match.duel is None or match.id != command.duel:
        raise Refusal("not_allowed")
    board, so_far = match.duel.board(command.side), predictions_for(party, match.id)
    guess, sealed = read_guess(board, command.text), so_far.sealed[command.side]
    # Saying the same again keeps the earlier seal, which is worth more.
    if player in sealed and letters_of(sealed[player].guess) == letters_of(guess):
        return party
    sealed = {**sealed, player: Prediction(guess, 1 + board.count(HIDDEN))}
    noted = Item(player, "prediction", guess, match.theme, "sealed")
    party = record.note(party, noted, context.facts)
    return party.with_state(replace(so_far, sealed=with_side(so_far.sealed, command.side, sealed)))
