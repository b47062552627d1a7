"""What only the host is sent, built field by field."""

from typing import get_args

from party.room import formats
from party.room.moderation import record
from party.room.state import Party, Phase
from party.room.themes import OWN, PACKS, Library
from party.storage.store import Store
from party.views import wire
from party.views.duel import outline


def desk(state: Party, library: Library, store: Store, addresses: list[wire.Address]) -> wire.Desk:
    settings = state.settings
    sizes = {pack: sum(theme.pack == pack for theme in library.values()) for pack in PACKS}
    sizes[OWN] = len(settings.own_themes)
    return wire.Desk(
        notices=sorted(store.notices),
        claims=[wire.Claim(each.number, each.player) for each in state.claims.values()],
        duels=[outline(match) for match in state.matches.values()],
        awaited=_awaited(state),
        to_review=len(record.queue(state)),
        has_record=bool(state.record),
        long_queue=formats.in_use(state).queue_is_long(state),
        packs=[wire.PackChoice(pack, size, pack in settings.packs) for pack, size in sizes.items()],
        addresses=addresses,
        picked=settings.address,
        party=store.name,
        parties=[
            wire.SavedParty(
                each.id,
                each.code,
                each.state,
                each.active,
                each.players,
                each.title,
                each.has_record,
            )
            for each in store.others
        ],
    )


def _awaited(state: Party) -> list[str]:
    """The players of the duels that are furthest behind; while writing, those who have not."""
    if state.evening is None or not state.matches:
        return []
    behind = min((match.phase for match in state.matches.values()), key=get_args(Phase).index)
    return [
        player
        for match in state.matches.values()
        for side in (0, 1)
        if match.phase == behind and not (behind == "writing" and match.phrases[side])
        for player in match.staying(side)
    ]
