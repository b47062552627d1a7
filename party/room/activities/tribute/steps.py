"""The steps of a tribute, the guest of honour's pick, and the toast."""

from party.game.refusal import Refusal
from party.room.activities.state import FLOOR, ActSpec
from party.room.activities.tribute.state import Phase, Tribute, find, kept_tonight
from party.room.activities.writing import keeping_seconds
from party.room.album import chapters
from party.room.album.contents import kept_of
from party.room.clock import Deadline
from party.room.commands import Command
from party.room.context import Context, Facts
from party.room.contribution import Contribution
from party.room.state import Party
from party.room.values import replace

PICKING_SECONDS = 60
REMEMBERED_SECONDS = 15
TOAST_SECONDS = 40
# A screen stays for a moment, and for as long as its words take to be read from a sofa.
_A_SCREEN, _A_LETTER, _A_PHOTO = 5.0, 0.06, 3.0
# Phrases share a screen only where one at a time would take more screens than this.
MOST_SCREENS = 24
_AT_A_TIME = (1, 2, 4, 6)


class Remember(Command, frozen=True):
    told: str


class RaiseGlass(Command, frozen=True):
    pass


def begin(party: Party, spec: ActSpec, facts: Facts) -> Party:
    tribute = Tribute(id=spec.chapter, since=facts.now)
    seconds = keeping_seconds(party, spec.chapter, facts)
    return (
        _at(party, tribute, "keeping", seconds, facts) if seconds else _read(party, tribute, facts)
    )


def go_on(party: Party, tribute: Tribute, facts: Facts) -> Party:
    """A phrase that its author takes back leaves the TV at once."""
    is_empty = bool(tribute.showing) and not kept_of(party, tribute.showing)
    if not (is_empty or tribute.is_overdue(party.settings.pace, facts.now)):
        return party
    return (_read if tribute.phase == "reading" else end_step)(party, tribute, facts)


def end_step(party: Party, tribute: Tribute, facts: Facts) -> Party:
    tribute = replace(tribute, showing=())
    match tribute.phase:
        case "keeping":
            return _read(party, tribute, facts)
        case "reading" if len(kept_tonight(party, tribute.id)[0]) > 1:
            return _at(party, tribute, "picking", PICKING_SECONDS, facts)
        case "toast":
            return party.without_state(FLOOR)
    assert party.act_spec is not None
    # The toast shows the dedication and the portrait, and the cover only for want of a portrait.
    front = party.act_spec.front
    party = chapters.with_front(
        party, tribute.id, replace(front, photo=None) if front.honoree_photo else front
    )
    return _at(party, tribute, "toast", TOAST_SECONDS, facts)


def may_remember(context: Context) -> bool:
    """The host may pick too, for a guest of honour who has no phone or a dead one."""
    tribute, spec = find(context.party), context.party.act_spec
    if tribute is None or spec is None or tribute.phase != "picking":
        return False
    return context.actor.host or (context.player is not None and context.me.id == spec.honoree)


def remember(context: Context, command: Remember) -> Party:
    party, tribute = context.party, find(context.party)
    assert tribute is not None
    if command.told not in (each.id for each in kept_tonight(party, tribute.id)[0]):
        raise Refusal("stale")
    chapter = replace(party.chapters[tribute.id], remembered=command.told)
    party, tribute = (
        party.with_chapter(tribute.id, chapter),
        replace(tribute, showing=(command.told,)),
    )
    return _at(party, tribute, "remembered", REMEMBERED_SECONDS, context.facts)


def may_raise_a_glass(context: Context) -> bool:
    tribute = find(context.party) if context.player else None
    return tribute is not None and tribute.phase == "toast" and context.me.id not in tribute.raised


def raise_a_glass(context: Context, _: RaiseGlass) -> Party:
    tribute = find(context.party)
    assert tribute is not None
    return context.party.with_state(replace(tribute, raised=(*tribute.raised, context.me.id)))


def _read(party: Party, tribute: Tribute, facts: Facts) -> Party:
    """Shows the next phrases. One that is kept meanwhile gets its turn, and their own come last."""
    for_them, own = kept_tonight(party, tribute.id)
    fitting = (each for each in _AT_A_TIME if len(for_them) <= each * MOST_SCREENS)
    at_a_time = next(fitting, _AT_A_TIME[-1])
    showing = _unshown(tribute, for_them)[:at_a_time] or _unshown(tribute, own)[:1]
    if not showing:
        return end_step(party, replace(tribute, phase="reading"), facts)
    ids = tuple(each.id for each in showing)
    seconds = _A_SCREEN + _A_LETTER * sum(len(each.text) for each in showing)
    # Only a phrase that has the screen to itself comes with its line and its photo.
    if len(showing) == 1:
        seconds += _A_LETTER * len(showing[0].note or "") + _A_PHOTO * bool(showing[0].photo)
    tribute = replace(tribute, showing=ids, shown=tribute.shown.union(ids))
    return _at(party, tribute, "reading", seconds, facts)


def _unshown(tribute: Tribute, told: list[Contribution]) -> list[Contribution]:
    return [each for each in told if each.id not in tribute.shown]


def _at(party: Party, tribute: Tribute, phase: Phase, seconds: float, facts: Facts) -> Party:
    deadline = Deadline(facts.now, seconds)
    return party.with_state(replace(tribute, phase=phase, since=facts.now, deadline=deadline))
