"""What anyone may see of the room, built field by field."""

from msgspec import UNSET

from party.game.alphabet import LETTERS
from party.room import formats, scores
from party.room.state import Party
from party.views import wire
from party.views.duel import outline


def party(state: Party) -> wire.Party:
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
        players=[
            wire.Player(
                each.id, each.name, each.face, each.computer.language if each.computer else UNSET
            )
            for each in state.players.values()
        ],
    )


def lobby(state: Party, away: frozenset[str]) -> wire.Lobby:
    players = state.players.values()
    return wire.Lobby(
        ready=[player.id for player in players if player.ready is not None],
        busy=[player.id for player in players if player.match],
        gone=[player.id for player in players if player.id in away],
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


def scene(state: Party) -> wire.Scene:
    """What the TV shows."""
    if state.settings.blank:
        return "blank"
    if state.settings.podium:
        return "podium"
    if state.settings.paused:
        return "paused"
    if own := formats.in_use(state).scene:
        return own
    if formats.private_matches(state) and formats.in_use(state).shows_tables(state):
        return "tables"
    if match := formats.featured(state):
        return "stories" if match.phase == "story" else "duel"
    return "lobby"
