"""The guest of honour: which player they are, and their name in the evening's themes."""

from party.room.context import Facts
from party.room.evening.state import Evening
from party.room.labels import likeness
from party.room.state import Party
from party.room.themes.theme import CELEBRATION, Topic, about
from party.room.values import replace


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
    if found == evening.honoree:
        return party
    if found:
        party = party.with_chapter(evening.id, replace(party.chapters[evening.id], honoree=found))
    return replace(party, evening=replace(evening, honoree=found))


def _renamed(party: Party, evening: Evening, name: str, facts: Facts) -> Party:
    themes = (each for each in facts.themes.values() if each.pack == CELEBRATION)
    titles = (title for theme in themes for title in theme.title.values())
    new = {about(each, evening.honoree_name): about(each, name) for each in titles}

    def retitled(topic: Topic) -> Topic:
        return replace(topic, title=new.get(topic.title, topic.title))

    for state in party.activities.values():
        if state.theme in new:
            party = party.with_state(replace(state, theme=new[state.theme]))
    written = (each for each in party.contributions.values() if each.theme in new)
    party = party.with_contributions(*(replace(each, theme=new[each.theme]) for each in written))
    for player in party.players.values():
        if (chat := player.chat) and chat.topic.title in new:
            chat = replace(chat, topic=retitled(chat.topic))
            party = party.with_players(replace(player, chat=chat))
    acts = tuple(replace(act, topics=tuple(map(retitled, act.topics))) for act in evening.acts)
    party = party.with_chapter(evening.id, replace(party.chapters[evening.id], honoree_name=name))
    return replace(party, evening=replace(evening, honoree_name=name, acts=acts))
