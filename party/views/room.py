"""What may be seen, built field by field. Only `me` holds a secret."""

from collections import Counter
from typing import Any

from party.room import hosting, rules, scores
from party.room.context import Context
from party.room.state import Match, Party
from party.room.themes import OWN, Library
from party.storage.store import Store
from party.web.lan.links import Links, qr_rows
from party.web.store_commands import STORE_COMMANDS

Section = dict[str, Any]


def me(context: Context, links: Links) -> Section:
    player, match = context.player, context.shown
    side = match.side_of(player.id) if player and match else None
    view: Section = {
        "id": player.id if player else None,
        "side": side,
        "phrase": None,
        "actions": rules.actions(context),
        "letters": "",
        "duel": player.match if player else None,
        "typed": None,
        "guesses": (),
        "rivals_gone": False,
        "note": player.note if player else None,
        "predictions": _predictions(context),
        "claim": context.party.claims.get(context.actor.seat or ""),
    }
    if context.actor.host:
        view["actions"] += STORE_COMMANDS
        view["desk_qr"] = qr_rows(links.urls(context.party)["host"])
    if match is None or side is None:
        return view
    view["rivals_gone"] = context.facts.gone.issuperset(match.sides[1 - side])
    if phrase := match.phrases[side]:
        view.update(phrase=phrase.boxes, typed=phrase.typed)
    if match.duel:
        view["guesses"] = match.duel.sheets[side].guesses
        if "choose" in view["actions"] or "give" in view["actions"]:
            view["letters"] = match.duel.on_offer(side)
    return view


def _predictions(context: Context) -> list[Section | None]:
    """The viewer's own sealed guesses at the two boards of the duel on the board."""
    match, sealed = context.party.featured, context.party.predictions
    if not (context.player and match and sealed):
        return [None, None]
    own = (sealed.get(scores.prediction_key(match.id, context.player.id, side)) for side in (0, 1))
    return [{"guess": each.guess, "points": each.points} if each else None for each in own]


def party(state: Party) -> Section:
    settings = state.settings
    return {
        "format": settings.format,
        "language": settings.language,
        "theme": settings.theme,
        "paused": settings.paused,
        "blank": settings.blank,
        "locked": settings.locked,
        "podium": settings.podium,
        "players": [{"id": each.id, "name": each.name} for each in state.players.values()],
    }


def lobby(state: Party, gone: frozenset[str]) -> Section:
    players = state.players.values()
    return {
        "ready": [player.id for player in players if player.ready is not None],
        "busy": [player.id for player in players if player.match],
        "gone": [player.id for player in players if player.id in gone],
        "invites": {player.id: player.invites for player in players if player.invites},
        "queue": _queue(state),
        "standings": [
            {"place": place, "player": player.id, "wins": player.wins, "points": player.points}
            for place, player in scores.standings(state)
        ],
    }


def desk(state: Party, library: Library, store: Store, links: Links) -> Section:
    """What only the host is sent. None of it would spoil a duel."""
    settings = state.settings
    sizes = Counter(theme.pack for theme in library.values())
    sizes[OWN] = len(settings.own_themes)
    return {
        "notices": sorted(store.notices),
        "claims": list(state.claims.values()),
        "duels": [_outline(match) for match in state.matches.values()],
        "long_queue": hosting.queue_is_long(state),
        "packs": [
            {"name": pack, "themes": size, "picked": pack in settings.packs}
            for pack, size in sizes.items()
        ],
        "addresses": links.interfaces,
        "picked": state.settings.address,
        "party": store.name,
        "parties": store.others,
    }


def _queue(state: Party) -> list[Section]:
    """The matches that have yet to take the stage, the next one first."""
    if state.settings.format == "tables":
        return []
    preparing = (each for each in state.matches.values() if each.phase in ("theme", "writing"))
    return [_outline(match) for match in (*state.line, *preparing)]


def _outline(match: Match) -> Section:
    return {"id": match.id, "phase": match.phase, "sides": match.sides}
