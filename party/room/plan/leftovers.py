"""The host takes over, or deletes, a plan and themes that were found in a party's file."""

from party.game.refusal import Refusal
from party.room.context import Context
from party.room.plan import commands
from party.room.plan.state import Leftovers, SavedPlan
from party.room.state import Party
from party.room.themes.offers import with_own_themes
from party.room.themes.theme import Wording
from party.room.values import replace


def are_on_offer(context: Context) -> bool:
    party = context.party
    return context.actor.host and bool(party.leftovers.plans or new_themes(party))


def new_themes(party: Party) -> list[Wording]:
    """The leftover themes that the host does not have."""
    own = {each.title.lower() for each in party.host.themes} if party.leftovers.themes else ()
    return [each for each in party.leftovers.themes if each.title.lower() not in own]


def has_room_for_a_plan(party: Party) -> bool:
    """Whether the host has no plan that they have typed into, which nothing may replace."""
    return party.host.plan is None or party.host.plan.is_blank


def take(context: Context, command: commands.TakeLeftovers) -> Party:
    party = context.party
    if command.what == "themes":
        return take_themes(party)
    if not party.leftovers.plans:
        raise Refusal("stale")
    if not has_room_for_a_plan(party):
        raise Refusal("not_allowed", cause="has_a_plan")
    return take_plan(party, party.leftovers.plans[0])


def drop(context: Context, _: commands.DropLeftovers) -> Party:
    return replace(context.party, leftovers=Leftovers())


def take_themes(party: Party) -> Party:
    """Adds the leftover themes to the host's, with the record of which were played."""
    taken = with_own_themes(party, new_themes(party))
    host = replace(taken.host, played=party.host.played | party.leftovers.played)
    left = replace(party.leftovers, themes=(), played=frozenset())
    return replace(party, host=host, leftovers=left)


def take_plan(party: Party, plan: SavedPlan) -> Party:
    left = party.leftovers
    left = replace(left, plan=None) if plan is left.plan else replace(left, started=None)
    return replace(party.with_plan(plan), leftovers=left)
