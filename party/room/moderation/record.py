"""The record of a moderated party, and which of its texts are waiting for the host."""

from party.room.context import Facts
from party.room.moderation.state import CIRCLE, Item, Kind, Noted, Outcome
from party.room.state import Party, Player, once_per_state
from party.room.values import replace


def submit(
    party: Party,
    facts: Facts,
    player: str,
    kind: Kind,
    text: str,
    *,
    theme: str | None = None,
    of: str | None = None,
    instead_of: str | None = None,
) -> tuple[Party, str | None]:
    """The id of the item that this text waits as, or None if it need not wait."""
    if not _is_watched(party, player):
        return party, None
    earlier = party.record.get(instead_of or "")
    if earlier and earlier.text == text and earlier.outcome != "sent_back":
        return party, earlier.id
    return _add(party, Item("", player, kind, text, "waiting", facts.day, theme, of))


def note(
    party: Party,
    facts: Facts,
    player: str,
    kind: Noted,
    text: str,
    outcome: Outcome,
    theme: str | None,
) -> Party:
    """For the report alone."""
    if not _is_watched(party, player):
        return party
    return _add(party, Item("", player, kind, text, outcome, facts.day, theme))[0]


def with_item(party: Party, item: Item) -> Party:
    return replace(party, record={**party.record, item.id: item})


def is_waiting(party: Party, item: str | None) -> bool:
    return item is not None and party.record[item].outcome == "waiting"


@once_per_state
def queue(party: Party) -> list[Item]:
    """The oldest first."""
    items = party.record.values()
    return [each for each in items if each.outcome == "waiting" and _still_stands(party, each)]


def returned_to(party: Party, player: Player) -> list[Item]:
    """What was sent back and has not been written again, the latest last."""
    items = map(party.record.__getitem__, player.returned)
    standing = (each for each in items if _still_stands(party, each))
    return [each for each in standing if each.of == player.match or each.of not in party.matches]


def concerned_by(party: Party, item: Item) -> tuple[str, ...]:
    """Its author's side."""
    match = party.matches.get(item.of or "")
    for side in (0, 1):
        if match and item.id in (match.phrase_items[side], match.theme_items[side]):
            return match.sides[side]
    return (item.player,) if item.player in party.players else ()


def _still_stands(party: Party, item: Item) -> bool:
    """Whether it has been neither changed, nor left behind by whatever it was for."""
    if match := party.matches.get(item.of or ""):
        return item.id in (*match.phrase_items, *match.theme_items)
    if told := party.told.get(item.of or ""):
        return told.kept and told.note_item == item.id
    if item.of == CIRCLE:
        entry = party.entries.get(item.player)
        if item.outcome == "sent_back":
            return entry is None and item.theme == circle_theme(party)
        return entry is not None and entry.item == item.id and item.player in party.players
    player = party.players.get(item.player)
    return player is not None and player.name_item == item.id


def circle_theme(party: Party) -> str | None:
    """Of the circle that is open, or that can be written for."""
    topic = party.evening.circle_topic if party.evening else None
    return party.circle.theme if party.circle else topic.title if topic else None


def _is_watched(party: Party, player: str) -> bool:
    """A phrase may outlast its writer, who is then no longer among the players."""
    known = party.players.get(player)
    return party.settings.moderated and not (known and known.computer)


def _add(party: Party, item: Item) -> tuple[Party, str]:
    party, number = party.numbered("item")
    return with_item(party, replace(item, id=f"i{number}")), f"i{number}"
