"""The guest of honour: which player they are, and their name in the evening's themes."""

from party.room.context import Facts
from party.room.evening.base import about
from party.room.evening.state import Evening, Topic
from party.room.labels import likeness
from party.room.state import Party
from party.room.themes import CELEBRATION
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
    return (
        party
        if found == evening.honoree
        else replace(party, evening=replace(evening, honoree=found))
    )


def _renamed(party: Party, evening: Evening, name: str, facts: Facts) -> Party:
    themes = (each for each in facts.themes.values() if each.pack == CELEBRATION)
    titles = (title for theme in themes for title in theme.title.values())
    new = {about(each, evening.honoree_name): about(each, name) for each in titles}

    def topic(old: Topic) -> Topic:
        return replace(old, title=new.get(old.title, old.title))

    for match in party.matches.values():
        party = party.with_match(replace(match, theme=new.get(match.theme or "", match.theme)))
    for told in party.told.values():
        if told.theme in new:
            party = party.with_told(replace(told, theme=new[told.theme]))
    party = party.with_players(
        *(
            replace(each, chat=replace(each.chat, topic=topic(each.chat.topic)))
            for each in party.players.values()
            if each.chat
        )
    )
    if circle := party.circle:
        party = replace(party, circle=replace(circle, theme=new.get(circle.theme, circle.theme)))
    evening = replace(
        evening,
        honoree_name=name,
        topic=topic(evening.topic) if evening.topic else None,
        circle_topic=topic(evening.circle_topic) if evening.circle_topic else None,
    )
    chapter = replace(party.chapters[evening.id], honoree_name=name)
    return replace(party, evening=evening, chapters={**party.chapters, evening.id: chapter})
