"""What duels add to a player's own section, to the evening's, and to the host's desk."""

from typing import get_args

from msgspec import Struct

from party.room.activities.base import Turn
from party.room.activities.duels import arrangement, play, preparing, rounds, seating, stage
from party.room.activities.duels.base import (
    find,
    given_back,
    has_sealed,
    matches,
    own_match,
    place_of,
    predictions_for,
    round_of,
    written_by,
)
from party.room.activities.duels.state import Phase, Prediction
from party.room.activities.duels.views import outline
from party.room.activities.duels.wire import Outline
from party.room.activities.views import SideIndex
from party.room.album.keeping import Keepable, as_shown, keepable
from party.room.context import Context
from party.room.moderation import record
from party.room.state import Party


class Own(Struct, kw_only=True):
    duel: str | None = None
    side: SideIndex | None = None
    phrase: str | None = None
    # The side's phrase as it was typed: the sealed one, or the one that is back in its field.
    typed: str | None = None
    # Whether that phrase comes from an earlier duel, which closed before it was played.
    was_given_back: bool = False
    written: Keepable | None = None
    letters: str = ""
    guesses: tuple[str, ...] = ()
    near_miss: str | None = None
    rivals_gone: bool = False
    # One's own phrase in the story that is being told.
    told: Keepable | None = None
    predictions: tuple[Prediction | None, Prediction | None] = (None, None)


class InEvening(Struct):
    # Whether tables that are still telling are keeping the others waiting.
    room_is_waiting: bool
    # The one theme of a round at tables.
    tables_theme: str | None


class AtTheDesk(Struct):
    duels: list[Outline]
    # Those whose duels an evening is waiting for.
    awaited: list[str]
    long_queue: bool


def own(context: Context) -> Own:
    party, player, view = context.party, context.player, Own()
    if player is None:
        return view
    match = own_match(context)
    if billed := arrangement.billing(party):
        first, second = predictions_for(party, billed.id).sealed
        view.predictions = first.get(player.id), second.get(player.id)
        # Someone who has finished is still shown their side of the duel on the TV.
        match = match or (find(party, billed.id) if player.id in billed.players else None)
    view.duel, view.side = player.match, match.side_of(player.id) if match else None
    if match is None or (side := view.side) is None:
        return view
    view.rivals_gone = context.facts.gone.issuperset(match.sides[1 - side])
    written = written_by(party, match, side)
    if written and written.author != player.id and record.holds_back(party, written):
        written = None
    if written := written or given_back(party).get(player.id):
        view.typed = written.text
        view.phrase = None if written.is_in_its_field else written.phrase.boxes
        view.was_given_back = written.status == "given_back"
    if player.match and written and written.author == player.id:
        view.told, view.written = keepable(party, written), as_shown(party, written)
    if match.duel:
        view.guesses, view.near_miss = match.duel.sheets[side].guesses, play.near_miss(context)
        if match.phase == "playing" and not (match.last_guesses or party.settings.paused):
            view.letters = match.duel.on_offer(side)
    return view


def turn_of(context: Context) -> Turn | None:
    player = context.player
    if player and player.match:
        return "due" if _is_due(context) else "waiting"
    if player is None or not arrangement.admits_duels(context.party):
        return None
    if player.ready is not None or player.invites:
        return "waiting"
    return "due" if player.id in seating.invited(context.party) else None


def _is_due(context: Context) -> bool:
    match, side = place_of(context)
    if match.phase == "writing":
        return not has_sealed(context.party, match, side)
    if match.phase == "story":
        return not match.asks_rematch(side)
    if match.phase == "theme" and match.theme is None:
        return True
    if context.party.settings.paused:
        return False
    if match.last_guesses:
        return match.last_guesses[side]
    if match.phase == "playing":
        return match.duel is not None and match.duel.to_move == side
    return preparing.may_accept(context) or stage.may_begin(context)


def in_evening(context: Context) -> InEvening:
    current = round_of(context.party)
    if current is None:
        return InEvening(False, None)
    return InEvening(rounds.room_is_waiting(context.party, current), current.theme)


def at_the_desk(context: Context) -> AtTheDesk:
    party = context.party
    duels = [outline(match) for match in matches(party)]
    return AtTheDesk(duels, _awaited(party), arrangement.queue_is_long(party))


def _awaited(party: Party) -> list[str]:
    """The players for whom a round is waiting: those of the duels that are furthest behind."""
    if not (round_of(party) and matches(party)):
        return []
    behind = min((match.phase for match in matches(party)), key=get_args(Phase).index)
    return [
        player
        for match in matches(party)
        for side in (0, 1)
        if match.phase == behind and not (behind == "writing" and has_sealed(party, match, side))
        for player in match.staying(side)
    ]


ADDITIONS = {"me": own, "evening": in_evening, "desk": at_the_desk}
