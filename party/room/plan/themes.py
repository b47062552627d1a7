"""The themes of a plan: those that the host chose, and those that are proposed after them."""

from collections.abc import Iterator
from random import Random

from party.room.activities.registry import fewest_for
from party.room.context import Facts, in_the_room
from party.room.evening import planning
from party.room.evening.state import Act, Topics
from party.room.plan.state import Plan, SavedPlan
from party.room.state import Party
from party.room.themes.index import index_of
from party.room.themes.theme import CELEBRATION, OWN, Library, Theme, Wording, topic_of
from party.room.values import replace

# The guests that a programme is shown for while nobody has come and the host has given no number.
USUAL_GUESTS = 10
# Enough for the longest programme, and for some to swap its themes for.
_MOST_PROPOSED = 24


def packs_for(plan: Plan) -> tuple[str, ...]:
    return (plan.pack,) if plan.pack else plan.kind.packs


def are_fixed(plan: SavedPlan) -> bool:
    return _key(plan) in plan.proposed


def fixed(party: Party, plan: SavedPlan, facts: Facts) -> SavedPlan:
    """The plan with its proposed themes noted, so that nothing that is played can change them."""
    if are_fixed(plan):
        return plan
    ids = _proposal(party, seeded(plan, facts), facts.themes)
    circle_at = {**plan.circle_at, _key(plan): _circles_place(party, plan)}
    return replace(plan, proposed={**plan.proposed, _key(plan): ids}, circle_at=circle_at)


def seeded(plan: Plan, facts: Facts) -> Plan:
    return replace(plan, seed=facts.dice.getrandbits(32)) if plan.seed is None else plan


def in_order(party: Party, plan: Plan, library: Library) -> tuple[list[Theme], list[Theme]]:
    """The themes that the host chose, and those that are proposed after them."""
    known, chosen = index_of(party, library).by_id, list(_chosen(party, plan, library))
    noted = plan.proposed.get(_key(plan)) if isinstance(plan, SavedPlan) else None
    taken = {each.id for each in chosen}
    ids = (each for each in noted or _proposal(party, plan, library) if each not in taken)
    return chosen, [known[each] for each in ids if each in known]


def topics_for(party: Party, plan: Plan, library: Library) -> Topics:
    """The plan's themes as an evening plays them: in the party's language, and with a name."""
    language, name = party.settings.language, plan.honoree_name or "…"
    chosen, proposed = (
        tuple(topic_of(each, language, name) for each in themes)
        for themes in in_order(party, plan, library)
    )
    noted = plan.circle_at.get(_key(plan)) if isinstance(plan, SavedPlan) else None
    if plan.kind.is_for_two or (noted is None and not plan.sent_in):
        return Topics(chosen, proposed)
    # Senders are asked for a phrase on the circle's theme, so it stays so whoever comes.
    at = _circles_place(party, plan) if noted is None else noted
    return Topics(chosen, proposed, next(iter((*chosen, *proposed)[at:]), None))


def _circles_place(party: Party, plan: Plan) -> int:
    """How many themes are played before the first circle's, if enough guests come for one."""
    guests = max(expected_guests(party, plan), fewest_for("circle"))
    acts = planning.plan(plan.kind, plan.minutes or planning.USUAL_MINUTES, guests)
    return next((at for at, act in enumerate(acts) if act.kind == "circle"), 0)


def expected_guests(party: Party, plan: Plan) -> int:
    here = len(in_the_room(party))
    return plan.guests or (here if here >= planning.FEWEST_GUESTS else USUAL_GUESTS)


def prepared_in(plan: Plan) -> planning.Prepared:
    last = sum(each.last for each in plan.sent_in)
    return planning.Prepared(len(plan.sent_in), last, len(plan.shoebox))


def expected_acts(party: Party, plan: Plan, topics: Topics) -> tuple[Act, ...]:
    """The programme that the host is shown before Start."""
    guests = expected_guests(party, plan)
    return topics.assign_to(planning.plan(plan.kind, plan.minutes or 0, guests, prepared_in(plan)))


def listed(party: Party, plan: Plan, library: Library) -> list[Theme]:
    """The themes that the host is shown: all that they chose, and all that an act would take."""
    chosen, proposed = in_order(party, plan, library)
    topics = topics_for(party, plan, library)
    played = [topic for act in expected_acts(party, plan, topics) for topic in act.topics]
    places = (at for at, topic in enumerate(topics.proposed, start=1) if topic in played)
    return [*chosen, *proposed[: max(places, default=0)]]


def are_the_hosts(party: Party, titles: tuple[str, ...], library: Library) -> tuple[str, ...]:
    """Those of these titles that did not come with the game."""
    titled = index_of(party, library).titled
    return tuple(each for each in titles if not (known := titled(each)) or known.pack == OWN)


def _proposal(party: Party, plan: Plan, library: Library) -> tuple[str, ...]:
    """The ids of the host's own themes and then the occasion's. Played ones come last."""
    index, played = index_of(party, library), party.host.played
    usual = index.ids_in(*packs_for(plan))
    Random(plan.seed or 0).shuffle(usual)
    own = index.own_among(party.settings.packs)
    unplayed = (each for each in (*own, *usual) if each not in played)
    return (*unplayed, *(each for each in usual if each in played))[:_MOST_PROPOSED]


def _chosen(party: Party, plan: Plan, library: Library) -> Iterator[Theme]:
    """The themes that the host chose, as they spelled them, with their questions if known."""
    for title in plan.themes:
        known, asked = index_of(party, library).titled(title), plan.questions.get(title, ())
        if known is None or (asked and known.pack == OWN):
            text = {party.settings.language: Wording(title, asked)}
            yield Theme(known.id if known else "", OWN, text)
        elif known.pack != CELEBRATION or plan.kind.has_an_honoree:
            # A Spanish title follows the party from tú to vos, and back.
            spanish = {text for key, text in known.title.items() if key.partition("-")[0] == "es"}
            shown = known.title[party.settings.spoken_as("es")] if title in spanish else title
            text = {key: replace(each, title=shown) for key, each in known.text.items()}
            yield replace(known, text=text)


def _key(plan: Plan) -> str:
    return " ".join(packs_for(plan))
