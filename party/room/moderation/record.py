"""The record of a moderated party, and which of its texts are waiting for the host."""

from party.room.context import Facts
from party.room.contribution import Contribution, contribution_id
from party.room.moderation.state import Item
from party.room.state import Party, once_per_state
from party.room.values import replace


def submit(
    party: Party, item: Item, facts: Facts, instead_of: str | None = None
) -> tuple[Party, str | None]:
    """Queues a text for the host. Returns its id in the record, or None if it need not wait.

    If it only repeats the item that it comes `instead_of`, that one stands.
    """
    if not _is_watched(party, item.player):
        return party, None
    earlier = party.record.get(instead_of or "")
    if earlier and earlier.as_allowed == item.text and earlier.outcome != "sent_back":
        return party, earlier.id
    party, number = party.numbered("item")
    return with_item(party, replace(item, id=f"i{number}", day=facts.day)), f"i{number}"


def note(party: Party, item: Item, facts: Facts) -> Party:
    """Adds a line that is for the report alone. It has its outcome, and so does not wait."""
    return submit(party, item, facts)[0]


def with_item(party: Party, item: Item) -> Party:
    return replace(party, record={**party.record, item.id: item})


def is_waiting(party: Party, item: str | None) -> bool:
    return item is not None and party.record[item].outcome == "waiting"


def holds_back(party: Party, written: Contribution) -> bool:
    """Whether only its author and the host may read this phrase, since it has not been allowed."""
    is_watched = _is_watched(party, written.author) or written.item is not None
    return is_watched and not written.vetted


def queue(party: Party) -> list[Item]:
    """The texts that are waiting for the host, the oldest first."""
    return [each for each in outstanding(party) if each.outcome == "waiting"]


@once_per_state
def outstanding(party: Party) -> list[Item]:
    """The texts that are waiting or were sent back, and have been neither changed nor abandoned."""
    items = (each for each in party.record.values() if each.outcome in ("waiting", "sent_back"))
    return [each for each in items if writers_of(party, each)]


@once_per_state
def by_writer(party: Party) -> dict[str, list[Item]]:
    """By player, the texts of theirs or of their team that are waiting or were sent back."""
    found: dict[str, list[Item]] = {}
    for item in outstanding(party):
        for player in writers_of(party, item):
            found.setdefault(player, []).append(item)
    return found


@once_per_state
def latest_corrections(party: Party) -> dict[str, Item]:
    """By player, the latest text of theirs that the host corrected."""
    return {each.player: each for each in party.record.values() if each.corrected}


def contribution_of(party: Party, item: Item) -> Contribution | None:
    """The contribution that an item's phrase or line still belongs to, if any."""
    if item.kind == "note":
        found = party.contributions.get(item.of or "")
        return found if found and found.is_kept and found.note_item == item.id else None
    found = party.contributions.get(contribution_id(item.of or "", item.player))
    return found if found and found.item == item.id and not found.is_over else None


def writers_of(party: Party, item: Item) -> tuple[str, ...]:
    """The author of an item's text, or their team. It is nobody once the text is replaced."""
    state, author = party.activities.get(item.of or ""), party.players.get(item.player)
    if item.kind == "name":
        return (author.id,) if author and author.name_item == item.id else ()
    if item.kind == "theme":
        return (state.writers_of(item.id) if state else None) or ()
    if (written := contribution_of(party, item)) is None:
        return ()
    team = state.writers_of(written.id) if state else None
    # A kept line may be allowed after its author has gone.
    return team or ((item.player,) if author or item.kind == "note" else ())


def _is_watched(party: Party, player: str) -> bool:
    """Whether a player's texts must be allowed first. The player may have left."""
    known = party.players.get(player)
    return party.settings.moderated and not (known and known.computer)
