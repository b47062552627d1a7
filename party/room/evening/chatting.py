"""Guests who are waiting for others are introduced to each other, and given a story to swap."""

from itertools import filterfalse

from party.room import commands
from party.room.activities import registry
from party.room.activities.writing import OVERTIME_SECONDS
from party.room.clock import Deadline
from party.room.context import Context, Facts, in_the_room
from party.room.evening.running import evening_of
from party.room.people.state import Chat, Player
from party.room.state import Party
from party.room.themes.index import index_of
from party.room.themes.theme import Topic, topic_of
from party.room.values import replace

# How long someone waits to meet a stranger, before they join whoever is free.
SECONDS_FOR_A_STRANGER = 15
# Nobody is sent off to chat for less, in seconds.
SHORTEST_WAIT = 60


def has_company(context: Context) -> bool:
    chat = context.player.chat if context.player else None
    return chat is not None and len(chat.people) > 1


def change_subject(context: Context, _: commands.ChangeSubject) -> Party:
    party, chat = context.party, context.me.chat
    assert chat is not None
    chat = replace(chat, topic=_a_topic(party, context.facts, instead_of=chat.topic))
    return party.with_players(*(replace(party.players[each], chat=chat) for each in chat.people))


def introduce_the_idle(party: Party, facts: Facts) -> Party:
    """A chat loses whoever has something else to do, and ends with its act."""
    chats = _brought_together(party, _chats_of(party, _idle(party, facts), facts), facts)
    chat_of = {player: chat for chat in chats for player in chat.people}
    moved = (each for each in party.players.values() if each.chat != chat_of.get(each.id))
    return party.with_players(*(replace(each, chat=chat_of.get(each.id)) for each in moved))


def _idle(party: Party, facts: Facts) -> dict[str, Player]:
    """Those to whom the act that is under way gives nothing to do just now."""
    if party.evening is None or registry.on_the_floor(party) is None:
        return {}
    occupied = set[str]().union(*(each.occupied(party) for each in registry.ACTIVITIES))
    clock = party.clock if party.floor and party.floor.is_being_written else None
    is_worth_it = clock is None or clock.left(facts.now) + OVERTIME_SECONDS > SHORTEST_WAIT
    free = (each for key, each in in_the_room(party).items() if key not in occupied)
    return {each.id: each for each in free if each.chat or is_worth_it}


def _chats_of(party: Party, idle: dict[str, Player], facts: Facts) -> list[Chat]:
    """The chats that these people are in, less anyone else. A newcomer begins one alone."""
    chats: dict[tuple[str, ...], Chat] = {}
    for player in idle.values():
        chat = player.chat or Chat((player.id,), facts.now, _a_topic(party, facts))
        if chat.people not in chats:
            people = tuple(each for each in chat.people if each in idle)
            chats[chat.people] = chat if people == chat.people else replace(chat, people=people)
    return list(chats.values())


def _brought_together(party: Party, chats: list[Chat], facts: Facts) -> list[Chat]:
    alone = {chat.people[0]: chat for chat in chats if len(chat.people) == 1}
    settled = [chat for chat in chats if len(chat.people) > 1]
    while alone:
        player, chat = alone.popitem()
        has_waited = Deadline(chat.since, SECONDS_FOR_A_STRANGER).has_passed(facts.now)
        if other := _take_company(party.players[player], alone, settled, has_waited):
            chat = replace(other, people=(*other.people, player))
        settled.append(chat)
    return settled


def _take_company(
    player: Player, alone: dict[str, Chat], settled: list[Chat], has_waited: bool
) -> Chat | None:
    """Takes out the chat to join: a stranger's, or after the wait, the smallest."""
    if stranger := next(filterfalse(player.met.__contains__, alone), None):
        return alone.pop(stranger)
    if not has_waited or not (alone or settled):
        return None
    if alone:
        return alone.pop(next(iter(alone)))
    smallest = min(settled, key=lambda each: len(each.people))
    settled.remove(smallest)
    return smallest


def _a_topic(party: Party, facts: Facts, instead_of: Topic | None = None) -> Topic:
    """From the evening's packs. Never one in play: a chat must not give an author away."""
    evening, index = evening_of(party), index_of(party, facts.themes)
    titles = {each.theme for each in party.activities.values()}
    titles.add(instead_of.title if instead_of else None)
    # One more than can be taken.
    ids = index.ids_in(*evening.packs)
    ids = facts.dice.sample(ids, min(len(ids), len(titles) + 1))
    topics = (
        topic_of(index.by_id[each], party.settings.language, evening.honoree_name) for each in ids
    )
    return next(topic for topic in topics if topic.title not in titles)
