"""A saved spelling in Latin letters of a name or a line, which the book prints beside it.

Nobody can add one. A saved party or plan may hold some, and each lasts as long as its text.
"""

from collections.abc import Iterator, Mapping

from party.room.plan.state import Plan
from party.room.state import HOSTS, Party, once_per_state
from party.room.values import replace


def spelled(party: Party, text: str, author: str = HOSTS) -> str:
    """The text, followed by its spelling if it has one. A moderated party uses only the host's."""
    owners = (HOSTS,) if party.settings.moderated else (author, HOSTS)
    spellings = (party.spellings.get(each, {}).get(text) for each in owners)
    return next((f"{text} ({each})" for each in spellings if each), text)


def in_plan(plan: Plan | None) -> list[str]:
    """The texts of a plan that its evening would put in the book."""
    if plan is None:
        return []
    sent = (text for each in plan.sent_in if each.kept for text in (each.name, each.note))
    front = (plan.title, plan.honoree_name, plan.dedication)
    return list(filter(None, (*front, *plan.themes, *sent, *(e.caption for e in plan.shoebox))))


def with_hosts(party: Party, spellings: Mapping[str, str]) -> Party:
    """The party with these spellings among the host's."""
    own = {**party.spellings.get(HOSTS, {}), **spellings}
    return replace(party, spellings={**party.spellings, HOSTS: own}) if spellings else party


def prune(party: Party) -> Party:
    """Deletes each spelling whose text is gone."""
    current = _current(party) if party.spellings else party.spellings
    return party if current == party.spellings else replace(party, spellings=current)


@once_per_state
def _current(party: Party) -> dict[str, dict[str, str]]:
    texts = set(_texts(party))
    return {
        owner: kept
        for owner, own in party.spellings.items()
        if (kept := {text: spelling for text, spelling in own.items() if text in texts})
    }


def _texts(party: Party) -> Iterator[str | None]:
    """Each text of the party's that the book prints, or may come to."""
    for people in (party.players, party.former_guests, party.senders):
        yield from (each.name for each in people.values())
    for told in party.contributions.values():
        yield from (told.text, told.theme, told.note, told.account)
    for chapter in party.chapters.values():
        yield from (chapter.title, chapter.honoree_name, chapter.front.dedication)
    if evening := party.evening:
        yield from (evening.front.dedication, *(each.title for each in evening.topics.chosen))
