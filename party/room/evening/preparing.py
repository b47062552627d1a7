"""The host's plan: it is checked and saved as it is typed, and follows them until it is played."""

from collections.abc import Iterator
from contextlib import contextmanager

from party.game.phrase import Phrase
from party.game.refusal import Refusal
from party.room import commands, media
from party.room.album import spelling
from party.room.context import Context, in_the_room
from party.room.evening.state import Evening, Plan, SentIn
from party.room.labels import MAX_LINE, MAX_NAME, MAX_THEME, read_label, read_optional
from party.room.people import senders
from party.room.people.roster import MAX_PLAYERS
from party.room.state import HOSTS, Party, Settings
from party.room.values import replace

FEWEST_MINUTES, MOST_MINUTES = 15, 180
FEWEST_GUESTS = 2
# For whom a programme is shown while nobody has come, and the host has not said.
USUAL_GUESTS = 10
MAX_TITLE = 60
MAX_THEMES = 20
MAX_SENT_IN = 30
MAX_SENT_NOTE = 600


def save(context: Context, command: commands.PlanEvening) -> Party:
    """A celebration may be saved before it has a guest of honour. Start asks for one."""
    plan = checked(context.party, command, command.occasion == "two")
    return media.used(context.party, *media.in_plan(plan)).with_plan(plan)


def may_forget(context: Context) -> bool:
    return context.actor.host and context.party.plan is not None


def forget(context: Context, _: commands.ForgetPlan) -> Party:
    return context.party.with_plan(None)


def checked(party: Party, plan: Plan, is_for_two: bool) -> Plan:
    """The plan tidied, or a `Refusal` that names the `field`, and in a list where: `at`."""
    if plan.minutes is not None or not is_for_two:
        _require_between(FEWEST_MINUTES, plan.minutes or 0, MOST_MINUTES, "minutes")
    if plan.guests is not None:
        _require_between(FEWEST_GUESTS, plan.guests, MAX_PLAYERS, "guests")
    if len(plan.themes) > MAX_THEMES:
        raise Refusal("full", cause="planned_themes", field="themes", limit=MAX_THEMES)
    if len(plan.sent_in) > MAX_SENT_IN:
        raise Refusal("full", cause="sent_in", field="sent_in", at=MAX_SENT_IN, limit=MAX_SENT_IN)
    honoree, honoree_name = _honoree_in(party, plan)
    return Plan(
        plan.occasion,
        plan.minutes,
        _optional(plan.title, MAX_TITLE, "title"),
        honoree,
        honoree_name,
        plan.pack,
        plan.guests,
        tuple(_theme(title, at) for at, title in enumerate(plan.themes)),
        plan.seed,
        _optional(plan.dedication, MAX_LINE, "dedication"),
        _medium(party, plan.photo, "photo", field="photo"),
        _medium(party, plan.honoree_photo, "photo", field="honoree_photo"),
        tuple(_sent_in(party, each, at) for at, each in enumerate(plan.sent_in)),
    )


def expected_guests(party: Party, plan: Plan) -> int:
    here = len(in_the_room(party))
    return plan.guests or (here if here >= FEWEST_GUESTS else USUAL_GUESTS)


def carried_over(earlier: Party, party: Party) -> Party:
    """The party with the plan of the one that the host is leaving, whose ids mean nothing here."""
    own = earlier.spellings.get(HOSTS, {})
    if planned := {text: own[text] for text in spelling.in_plan(earlier.plan) if text in own}:
        own = {**party.spellings.get(HOSTS, {}), **planned}
        party = replace(party, spellings={**party.spellings, HOSTS: own})
    return party.with_plan(earlier.plan and replace(earlier.plan, honoree=None))


def new_party_after(earlier: Party, code: str, settings: Settings) -> Party:
    """A class is moderated before its pupils join, since names reach the TV before Start."""
    is_a_class = earlier.plan is not None and earlier.plan.occasion == "class"
    settings = replace(settings, moderated=settings.moderated or is_a_class)
    return carried_over(earlier, Party(code, settings, played=earlier.played))


def give_back(party: Party, evening: Evening) -> Party:
    """An evening that is stopped costs the host nothing that they prepared and nobody heard."""
    unheard = senders.unheard(party)
    left = tuple(senders.as_sent_in(party, each) for each in unheard)
    party, plan = senders.dismiss(party, unheard), evening.plan
    told = any(each.chapter == evening.id and each.came_up for each in party.contributions.values())
    if plan is None or party.plan or not (left or (not told and plan.is_prepared)):
        return party
    if not told:
        bare = replace(party.chapters[evening.id], dedication=None, photo=None, honoree_photo=None)
        party = party.with_chapter(evening.id, bare)
    return party.with_plan(replace(plan, sent_in=left))


def _honoree_in(party: Party, plan: Plan) -> tuple[str | None, str | None]:
    """The guest of honour's id, if the host named them by it, and their name."""
    if plan.honoree is None or plan.occasion != "celebration":
        return None, _optional(plan.honoree_name, 2 * MAX_NAME, "honoree_name")
    player = party.players.get(plan.honoree)
    if player is None or player.computer or player.name_item:
        raise Refusal("not_allowed", field="honoree")
    return player.id, player.name


def _theme(typed: str, at: int) -> str:
    with _in(field="themes", at=at):
        return read_label(typed, MAX_THEME)


def _sent_in(party: Party, sent: SentIn, at: int) -> SentIn:
    with _in(field="sent_in", at=at, part="name"):
        name = read_label(sent.name, MAX_NAME)
    with _in(field="sent_in", at=at, part="phrase"):
        phrase = Phrase.write(sent.phrase).typed
    with _in(field="sent_in", at=at, part="note"):
        note = read_optional(sent.note or "", MAX_SENT_NOTE)
    _medium(party, sent.photo, "photo", field="sent_in", at=at, part="photo")
    _medium(party, sent.voice, "voice", field="sent_in", at=at, part="voice")
    return replace(sent, name=name, phrase=phrase, note=note)


def _medium(party: Party, medium: str | None, kind: media.Kind, **place: str | int) -> str | None:
    with _in(**place):
        media.require_own(party, HOSTS, medium, kind, media.in_plan(party.plan))
    return medium


def _optional(typed: str | None, limit: int, field: str) -> str | None:
    with _in(field=field):
        return read_optional(typed or "", limit)


def _require_between(least: int, number: int, most: int, field: str) -> None:
    if not least <= number <= most:
        raise Refusal("malformed", cause="range", field=field, least=least, limit=most)


@contextmanager
def _in(**place: str | int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(refusal.code, **refusal.details, **place) from None
