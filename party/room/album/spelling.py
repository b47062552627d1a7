"""How a text that the PDF cannot print is to be spelled there. Its author says, or the host."""

from collections.abc import Mapping

from party.game.refusal import Refusal
from party.room import commands
from party.room.album.keeping import is_in_the_album
from party.room.context import Context
from party.room.labels import MAX_NAME, read_optional
from party.room.plan.state import Plan
from party.room.state import HOSTS, Party, once_per_state
from party.room.values import replace, without

# One Chinese character can take this many Latin ones.
_TIMES_AS_LONG = 6


def spelled(party: Party, text: str, author: str = HOSTS) -> str:
    """A moderated party prints only the host's spellings."""
    owners = (HOSTS,) if party.settings.moderated else (author, HOSTS)
    return next((own for each in owners if (own := party.spellings.get(each, {}).get(text))), text)


def texts_of(party: Party, owner: str) -> list[tuple[str, str]]:
    """What this guest has in the album, each with its author. The host answers for everyone's."""
    return [each for each in _texts(party) if owner in (each[1], HOSTS)]


def in_plan(plan: Plan | None) -> list[str]:
    if plan is None:
        return []
    sent = (text for each in plan.sent_in if each.kept for text in (each.name, each.note))
    return list(filter(None, (plan.title, plan.honoree_name, plan.dedication, *plan.themes, *sent)))


def may_spell(context: Context) -> bool:
    return context.actor.host or (
        context.player is not None and not context.party.settings.moderated
    )


def spell(context: Context, command: commands.Spell) -> Party:
    """An empty spelling takes an earlier one away."""
    party, owner, text = context.party, context.owner, command.text
    plan = party.host.plan if owner == HOSTS and text in in_plan(party.host.plan) else None
    is_in_the_party = text in _own(party, owner)
    if not (plan or is_in_the_party):
        raise Refusal("stale")
    spelling = read_optional(command.spelling, max(MAX_NAME, _TIMES_AS_LONG * len(text)))
    if plan:
        party = party.with_plan(replace(plan, spellings=_with(plan.spellings, text, spelling)))
    own = party.spellings.get(owner, {})
    if not is_in_the_party or own.get(text) == spelling:
        return party
    own = _with(own, text, spelling)
    return replace(party.numbered("album")[0], spellings={**party.spellings, owner: own})


def with_hosts(party: Party, spellings: Mapping[str, str]) -> Party:
    """The party with these spellings among the host's."""
    own = {**party.spellings.get(HOSTS, {}), **spellings}
    return replace(party, spellings={**party.spellings, HOSTS: own}) if spellings else party


def _with(spellings: Mapping[str, str], text: str, spelling: str | None) -> Mapping[str, str]:
    return {**spellings, text: spelling} if spelling else without(spellings, text)


def prune(party: Party) -> Party:
    """A spelling goes when its text does."""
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
    return [*(text for text, _ in texts_of(party, owner)), *planned, *to_come]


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
