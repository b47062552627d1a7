"""Who may do what, and when. Each predicate both admits a command and lists it in the view."""

from collections.abc import Callable

from party.game.duel import MoveType
from party.room import formats
from party.room.context import Context, in_the_room
from party.room.state import Phase, arrival_of

Predicate = Callable[[Context], bool]


def host(context: Context) -> bool:
    return context.actor.host


def newcomer(context: Context) -> bool:
    return context.actor.seat is not None and context.actor.seat not in context.party.seats


def claimant(context: Context) -> bool:
    return context.actor.seat in context.party.claims


def welcome(context: Context) -> bool:
    if context.player:
        return context.player.name_item is not None
    return newcomer(context) and not context.party.settings.locked


def player(context: Context) -> bool:
    return context.player is not None


def free(context: Context) -> bool:
    return player(context) and context.match is None and _duels_may_start(context)


def seated(context: Context) -> bool:
    return context.match is not None


def computer(context: Context) -> bool:
    return seated(context) and context.me.computer is not None


def at_a_table(context: Context) -> bool:
    return seated(context) and formats.in_use(context.party).is_private(context.place[0])


def in_the_telling(context: Context) -> bool:
    return context.phase == "story" and context.place[0].teller is not None


def with_a_rival_left(context: Context) -> bool:
    if context.phase != "story" or not _duels_may_start(context):
        return False
    match, side = context.place
    return bool(match.staying(1 - side))


def audience(context: Context) -> bool:
    match = formats.featured(context.party)
    if context.player is None or match is None or match.phase != "playing":
        return False
    is_new = match.last_trusted is not None and arrival_of(context.me.id) > match.last_trusted
    return not is_new and context.me.id not in (*match.players, *match.left)


def host_who_may_pair(context: Context) -> bool:
    return host(context) and _duels_may_start(context)


def host_with_free(people: int) -> Predicate:
    return lambda context: host_who_may_pair(context) and len(context.available) >= people


def host_of_a_full_room(people: int) -> Predicate:
    """So many guests are in no duel. Their phones may be asleep, since they will be called."""
    return lambda context: (
        host_who_may_pair(context)
        and sum(not each.match for each in in_the_room(context.party).values()) >= people
    )


def host_who_may_start(context: Context) -> bool:
    """An evening takes two people, whatever they are playing."""
    party = context.party
    is_free_play = party.evening is None and not party.settings.podium
    return host(context) and is_free_play and len(in_the_room(party)) >= 2


def host_of_an_evening(context: Context) -> bool:
    return host(context) and context.party.evening is not None


def host_of_a_circle(context: Context) -> bool:
    return host(context) and context.party.circle is not None


def host_with(phase: Phase) -> Predicate:
    return lambda context: (
        host(context) and any(match.phase == phase for match in context.party.live)
    )


def during(phase: Phase) -> Predicate:
    return lambda context: context.phase == phase


def proposed_to(context: Context) -> bool:
    if context.phase != "theme":
        return False
    match, side = context.place
    return match.proposer == 1 - side


def with_a_sealed_phrase(context: Context) -> bool:
    if context.phase != "writing":
        return False
    match, side = context.place
    return match.phrases[side] is not None


def to_move(move: MoveType) -> Predicate:
    def allowed(context: Context) -> bool:
        if context.phase != "playing":
            return False
        match, side = context.place
        if match.last_guesses and move != "concede":
            return move == "guess" and match.last_guesses[side]
        return match.duel is not None and match.duel.may(side, move)

    return allowed


def _duels_may_start(context: Context) -> bool:
    return formats.in_use(context.party).admits_duels and not context.party.settings.podium
