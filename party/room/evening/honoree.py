"""The guest of honour: which player they are, and their name in the evening's themes."""

from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Facts
from party.room.evening.state import Evening
from party.room.labels import MAX_NAME, likeness, read_label
from party.room.state import Party
from party.room.themes.theme import CELEBRATION, about
from party.room.values import replace


def named_in(party: Party, command: commands.StartEvening) -> tuple[str | None, str | None]:
    """The guest of honour's id, if they have joined, and their name."""
    if command.occasion != "celebration":
        return None, None
    if command.honoree is None:
        return None, read_label(command.honoree_name or "", 2 * MAX_NAME)
    player = party.players.get(command.honoree)
    if player is None or player.computer or player.name_item:
        raise Refusal("not_allowed")
    return player.id, player.name


def follow(party: Party, facts: Facts) -> Party:
    """Finds them by their name when they arrive, and from then on calls them what they are called.

    So a name that is waiting for a moderator is in no theme.
    """
    evening = party.evening
    if evening is None or evening.honoree_name is None:
        return party
    wanted = likeness(evening.honoree_name)
    if player := party.players.get(evening.honoree or ""):
        same = likeness(player.name) == wanted
        return party if same else _renamed(party, evening, player.name, facts)
    named = (each.id for each in party.players.values() if likeness(each.name) == wanted)
    found = next(named, None)
    return (
        party
        if found == evening.honoree
        else replace(party, evening=replace(evening, honoree=found))
    )


def _renamed(party: Party, evening: Evening, name: str, facts: Facts) -> Party:
    themes = (each for each in facts.themes.values() if each.pack == CELEBRATION)
    titles = (title for theme in themes for title in theme.title.values())
    new = {about(each, evening.honoree_name): about(each, name) for each in titles}
    for state in party.activities.values():
        if state.theme in new:
            party = party.with_state(replace(state, theme=new[state.theme]))
    written = (each for each in party.contributions.values() if each.theme in new)
    party = party.with_contributions(*(replace(each, theme=new[each.theme]) for each in written))
    for player in party.players.values():
        if (chat := player.chat) and chat.topic.title in new:
            topic = replace(chat.topic, title=new[chat.topic.title])
            party = party.with_players(replace(player, chat=replace(chat, topic=topic)))
    chapter = replace(party.chapters[evening.id], honoree_name=name)
    chapters = {**party.chapters, evening.id: chapter}
    party, _ = party.numbered("album")
    return replace(party, evening=replace(evening, honoree_name=name), chapters=chapters)
