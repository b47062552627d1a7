"""Which theme each act of a programme is played on."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from party.room.evening.planning import CLOSING
from party.room.evening.state import Act, Occasion, Plan
from party.room.state import Party
from party.room.themes.index import index_of
from party.room.themes.theme import CELEBRATION, OWN, Library, Theme, Wording, topic_of
from party.room.values import replace

_PACKS: dict[Occasion, tuple[str, ...]] = {
    "party": ("family", "friends", "music_film"),
    "celebration": (CELEBRATION,),
    "team": ("colleagues",),
    "class": ("learners",),
    "two": ("couples",),
}


def packs_for(plan: Plan) -> tuple[str, ...]:
    return (plan.pack,) if plan.pack else _PACKS[plan.occasion]


def in_order(party: Party, plan: Plan, library: Library) -> Iterator[Theme]:
    """The plan's themes, then the host's list, then the occasion's. Played ones come last."""
    index, planned = index_of(party.settings, library), list(_planned(party, plan, library))
    yield from planned
    usual = index.ids_in(*packs_for(plan))
    Random(plan.seed or 0).shuffle(usual)
    own = index.ids_in(OWN) if OWN in party.settings.packs else []
    taken = {each.id for each in planned}
    unplayed = (each for each in (*own, *usual) if each not in party.played)
    played = (each for each in usual if each in party.played)
    yield from (index.by_id[each] for each in (*unplayed, *played) if each not in taken)


def assigned(party: Party, plan: Plan, acts: Sequence[Act], library: Library) -> tuple[Act, ...]:
    """Two people play the plan's themes, and then choose their own."""
    themes, for_two = in_order(party, plan, library), len(list(_planned(party, plan, library)))
    language, name = party.settings.language, plan.honoree_name or "…"

    def with_topics(act: Act) -> Act:
        count = for_two if act.kind == "stage" else int(act.kind not in ("sent_in", *CLOSING))
        topics = (topic_of(each, language, name) for each in islice(themes, count))
        return replace(act, topics=tuple(topics))

    return tuple(map(with_topics, acts))


def _planned(party: Party, plan: Plan, library: Library) -> Iterator[Theme]:
    """Each as the host spelled it, with its questions if it is a known one."""
    for title in plan.themes:
        known = index_of(party.settings, library).titled(title)
        if known is None:
            yield Theme("", OWN, {party.settings.language: Wording(title)})
        elif known.pack != CELEBRATION or plan.occasion == "celebration":
            text = {key: replace(each, title=title) for key, each in known.text.items()}
            yield replace(known, text=text)
