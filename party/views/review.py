"""What is seen of moderation: the host's queue, and each guest's own texts in it."""

from typing import cast

from party.flags import is_flagged
from party.room.moderation import record
from party.room.moderation.state import Item, Kind
from party.room.state import Party, Player, once_per_state
from party.room.values import touched
from party.views import wire


def review(party: Party) -> list[wire.Review] | None:
    """The only section but `me` that holds secrets."""
    items = [
        wire.Review(each.id, _kind(each), each.player, each.text, each.theme, is_flagged(each.text))
        for each in record.queue(party)
    ]
    return items if items or party.settings.moderated else None


@once_per_state
def waiting(party: Party) -> dict[str, tuple[Kind, ...]]:
    """For each player, the kinds of their side's texts that are in the queue."""
    kinds: dict[str, set[Kind]] = {}
    for item in record.queue(party):
        for player in record.concerned_by(party, item):
            kinds.setdefault(player, set()).add(_kind(item))
    return {player: tuple(sorted(own)) for player, own in kinds.items()}


def returned(party: Party, player: Player) -> tuple[wire.Returned, ...]:
    return tuple(
        wire.Returned(each.id, _kind(each), each.text, each.note or "", each.of)
        for each in record.returned_to(party, player)
    )


def concerned(before: Party, after: Party) -> list[str]:
    """The players whose own section has been changed by an item."""
    items = (
        after.record[each] for each in touched(before.record, after.record) if each in after.record
    )
    return [player for item in items for player in record.concerned_by(after, item)]


def _kind(item: Item) -> Kind:
    """What is only noted is never queued or sent back."""
    return cast(Kind, item.kind)
