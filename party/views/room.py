"""What anyone may see of the room, built field by field."""

from msgspec import UNSET

from party.game.alphabet import LETTERS
from party.room import formats, scores
from party.room.calls import Hold
from party.room.evening.scoring import points_of
from party.room.state import Party
from party.views import wire
from party.views.duel import outline


def party(state: Party, hold: Hold | None) -> wire.Party:
    settings = state.settings
    return wire.Party(
        format=settings.format,
        language=settings.language,
        alphabet=LETTERS,
        theme=settings.theme,
        paused=settings.paused,
        blank=settings.blank,
        locked=settings.locked,
        podium=settings.podium,
        pace=settings.pace,
        moderated=settings.moderated,
        fixed=settings.fixed,
        hold=hold,
        call_is_overdue=state.call is not None and state.call.overdue,
        former=_former(state),
        players=[
            wire.Player(
                each.id, each.name, each.face, each.computer.language if each.computer else UNSET
            )
            for each in state.players.values()
        ],
    )


def _former(state: Party) -> list[wire.Player]:
    """Whether someone is listed does not depend on which phrase they wrote."""
    named = {*state.entries, *state.attempts, *(points_of(state.evening) if state.evening else ())}
    if state.circle:
        named.update(filter(None, [state.circle.mover, state.circle.holder]))
    guests = ((each, state.guest(each)) for each in state.former_guests if each in named)
    return [wire.Player(key, guest.name, guest.face) for key, guest in guests]


def lobby(state: Party, away: frozenset[str]) -> wire.Lobby:
    players = state.players.values()
    return wire.Lobby(
        ready=[player.id for player in players if player.ready is not None],
        busy=[player.id for player in players if player.match],
        gone=[player.id for player in players if player.id in away or player.missed_call],
        missed_call=[player.id for player in players if player.missed_call],
        invites={player.id: player.invites for player in players if player.invites},
        queue=[outline(match) for match in formats.in_use(state).queue(state)],
        standings=[
            wire.Standing(place, player.id, player.wins, player.points)
            for place, player in scores.standings(state)
        ],
        predicting=(_predicting(state, 0), _predicting(state, 1)),
        all_have_played=bool(players) and all(each.has_played for each in players),
    )


def _predicting(state: Party, side: int) -> list[str]:
    match = formats.featured(state)
    sealed = state.predictions.values()
    of_this_board = (
        each for each in sealed if match and (each.match, each.side) == (match.id, side)
    )
    return [each.player for each in of_this_board if each.player in state.players]


def scene(state: Party, hold: Hold | None) -> wire.Scene:
    """What the TV shows."""
    if state.settings.blank:
        return "blank"
    if state.settings.podium:
        return "podium"
    match = formats.featured(state)
    # A call for other tables never interrupts a story.
    if hold and not (hold == "phones" and match and match.phase == "story"):
        return "held"
    if own := formats.in_use(state).scene:
        return own
    if formats.private_matches(state) and formats.in_use(state).shows_tables(state):
        return "tables"
    if match:
        return "stories" if match.phase == "story" else "duel"
    return "lobby"
