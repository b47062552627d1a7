"""The host lets a text through or sends it back, and no clock runs out on whoever is waiting."""

from party.game.refusal import Refusal
from party.room import commands, countdown, names
from party.room.clock import Deadline
from party.room.context import Context, Facts
from party.room.duels import play
from party.room.labels import read_optional
from party.room.moderation import record
from party.room.moderation.state import CIRCLE, Item
from party.room.state import Party
from party.room.values import replace, without

MAX_NOTE = 200
# What a writing clock is wound back to, and how far it may run down first.
MORE_SECONDS = 60
_LAST_SECONDS = 5


def may_answer(context: Context) -> bool:
    return context.actor.host and bool(context.party.record)


def allow(context: Context, command: commands.Allow) -> Party:
    """Any that was changed since the host read it is another item, and stays behind."""
    party, wanted = context.party, set(command.items)
    items = [each for each in record.queue(party) if each.id in wanted]
    if wanted and not items:
        raise Refusal("stale")
    for item in items:
        party = record.with_item(party, replace(item, outcome="allowed"))
        party = _let_through(party, item, context.facts)
    return party


def send_back(context: Context, command: commands.SendBack) -> Party:
    party = context.party
    item = next((each for each in record.queue(party) if each.id == command.item), None)
    if item is None:
        raise Refusal("stale")
    note = read_optional(command.note, MAX_NOTE)
    for player in map(party.players.__getitem__, record.concerned_by(party, item)):
        others = (each.id for each in record.returned_to(party, player))
        party = party.with_players(replace(player, returned=(*others, item.id)))
    party = record.with_item(party, replace(item, outcome="sent_back", note=note))
    if item.of == CIRCLE:
        party = replace(party, entries=without(party.entries, item.player))
    elif (match := party.matches.get(item.of or "")) and item.kind == "phrase":
        party = party.with_match(play.unsealed(match, match.phrase_items.index(item.id)))
    return _wound_back(party, context.facts, MORE_SECONDS) if _holds_up(party, item) else party


def wait_for_the_host(party: Party, facts: Facts) -> Party:
    """The timed rule."""
    held = party.settings.moderated and any(_holds_up(party, each) for each in record.queue(party))
    return _wound_back(party, facts, _LAST_SECONDS) if held else party


def _let_through(party: Party, item: Item, facts: Facts) -> Party:
    if item.kind == "name":
        return names.settle(party, item.player, item.text, vetted=True)
    if told := party.told.get(item.of or ""):
        return party.with_told(replace(told, note=item.text, note_item=None))
    match = party.matches.get(item.of or "")
    if match is None:
        return party
    if item.kind == "phrase":
        return play.begin_if_ready(party, match, facts)
    if match.phase == "theme":
        side = match.theme_items.index(item.id)
        return party.with_match(play.proposed(match, side, item.player, item.text))
    # It had been agreed on before the party was moderated.
    return party.with_match(replace(match, theme=item.text, theme_items=(None, None)))


def _holds_up(party: Party, item: Item) -> bool:
    """Whether it is for what is being written now."""
    return item.kind in ("theme", "phrase") and (item.of == CIRCLE) == (party.circle is not None)


def _wound_back(party: Party, facts: Facts, least: float) -> Party:
    """Gives more time to a writing clock that has less than this left."""
    circle, evening, clock = party.circle, party.evening, countdown.running(party)
    step = circle.phase if circle else evening and evening.step
    if step not in ("theme", "writing") or clock is None or clock.left(facts.now) >= least:
        return party
    return countdown.change(party, lambda _: Deadline(facts.now, MORE_SECONDS))
