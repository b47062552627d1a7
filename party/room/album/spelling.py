"""A saved spelling in Latin letters of a name or a line, which the book prints beside it.

Nobody can add one. A saved party or plan may hold some, and each lasts as long as its text.
"""

from collections.abc import Mapping

from party.room.album.keeping import is_in_the_album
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
    return {
        owner: kept
        for owner, own in party.spellings.items()
        if (kept := {text: own[text] for text in _own(party, owner) if text in own})
    }


def _own(party: Party, owner: str) -> list[str]:
    """The texts that this guest may have spelled. The host may have spelled anyone's."""
    planned: list[str] = []
    if (evening := party.evening) and owner == HOSTS:
        planned += filter(
            None, (evening.front.dedication, *(t.title for t in evening.topics.chosen))
        )
    sent = (
        w
        for w in party.contributions.values()
        if owner == HOSTS and w.sent_in and w.keeping == "asked"
    )
    to_come = (text for w in sent for text in (party.guest(w.author).name, w.note, w.theme) if text)
    in_the_album = (text for text, author in _texts(party) if owner in (author, HOSTS))
    return [*in_the_album, *planned, *to_come]


@once_per_state
def _texts(party: Party) -> list[tuple[str, str]]:
    kept = [each for each in party.contributions.values() if is_in_the_album(party, each)]
    left = (key for key, each in party.former_guests.items() if each.on_the_cover)
    people = (*party.players, *left, *(each.author for each in kept))
    texts: list[tuple[str | None, str]] = [(party.guest(each).name, each) for each in people]
    texts += [(text, w.author) for w in kept for text in (w.text, w.note)]
    # A celebration's themes are spelled by spelling the name in them.
    names = [each.honoree_name for each in party.chapters.values() if each.honoree_name]
    texts += [(w.theme, w.author) for w in kept if not any(name in w.theme for name in names)]
    texts += [(each.account, HOSTS) for each in kept]
    for each in party.chapters.values():
        texts += [(text, HOSTS) for text in (each.title, each.front.dedication)]
        texts.append((each.honoree_name, each.honoree or HOSTS))
    return [(text, author) for text, author in dict.fromkeys(texts) if text]
