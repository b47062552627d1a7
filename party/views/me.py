"""What one viewer alone may see, built field by field. No other section holds a secret."""

from party.room import rules
from party.room.circle.base import is_member
from party.room.context import Context
from party.room.duels.play import near_miss
from party.room.duels.predictions import sealed_by
from party.room.formats import shown_to
from party.room.keeping import told_id
from party.room.turns import turn_of
from party.views import evening, review, wire
from party.views.album import keepable
from party.views.circle import own_part


def me(context: Context) -> wire.Me:
    player, claim = context.player, context.party.claims.get(context.actor.seat or "")
    view = wire.Me(
        id=player.id if player else None,
        actions=rules.actions(context),
        turn=turn_of(context),
        duel=player.match if player else None,
        note=player.note if player else None,
        notes=player.notes if player else 0,
        predictions=(_prediction(context, 0), _prediction(context, 1)),
        near_miss=near_miss(context),
        has_played=player is not None and player.has_played,
        claim=wire.Claim(claim.number, claim.player) if claim else None,
    )
    circle = context.party.circle
    if circle and is_member(context):
        view.circle = own_part(context.party, circle, context.me.id)
        if circle.solo and "circle_choose" in view.actions:
            view.letters = circle.solo.on_offer
    if player and context.party.evening:
        view.evening = evening.own_part(context.party, context.party.evening, player.id)
    if player and context.party.record:
        view.waiting = review.waiting(context.party).get(player.id, ())
        view.returned = review.returned(context.party, player)
        view.sent_back = view.returned[-1].note if view.returned else None
    view.told = _being_told(context)
    match = shown_to(context)
    view.side = side = match.side_of(view.id) if match else None
    if match is None or side is None:
        return view
    view.rivals_gone = context.facts.gone.issuperset(match.sides[1 - side])
    view.typed = match.taken_back[side] or context.me.unplayed
    if phrase := match.phrases[side]:
        view.phrase, view.typed = phrase.boxes, phrase.typed
    if match.duel:
        view.guesses = match.duel.sheets[side].guesses
        if "choose" in view.actions or "give" in view.actions:
            view.letters = match.duel.on_offer(side)
    return view


def _prediction(context: Context, side: int) -> wire.Prediction | None:
    sealed = sealed_by(context, side)
    return wire.Prediction(sealed.guess, sealed.points) if sealed else None


def _being_told(context: Context) -> wire.Keepable | None:
    """One's own phrase, while it is the one on the screen."""
    circle = context.party.circle
    if context.player is None:
        return None
    telling = context.match or (circle if circle and circle.author == context.me.id else None)
    if telling is None:
        return None
    told = context.party.told.get(told_id(telling.id, context.player.id))
    if told is None or told.barred or telling.phase != "story":
        return None
    return keepable(context.party, told)
