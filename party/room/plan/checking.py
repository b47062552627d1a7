"""A plan's limits. Each refusal names the `field` at fault, and in a list the place it is `at`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from party.game.phrase import Phrase
from party.game.refusal import Refusal
from party.room import media
from party.room.album import shoebox
from party.room.evening.planning import FEWEST_GUESTS, FEWEST_MINUTES, MOST_MINUTES
from party.room.labels import (
    MAX_DEDICATION,
    MAX_NAME,
    MAX_NOTE,
    MAX_THEME,
    read_label,
    read_lines,
    read_optional,
)
from party.room.people.roster import MAX_PLAYERS
from party.room.plan.state import Entry, Plan, SavedPlan, SentIn
from party.room.state import HOSTS, Party
from party.room.themes.theme import Wording, check
from party.room.values import replace

MAX_TITLE = 60
MAX_THEMES = 20
MAX_SENT_IN = 30

P = TypeVar("P", bound=Plan)


def whole(party: Party, plan: Plan, is_for_two: bool = False) -> Plan:
    """A plan that arrived in one piece, tidied, or a `Refusal` if any part of it is wrong."""
    require_room_for(len(plan.sent_in))
    sent_in = []
    for at, each in enumerate(plan.sent_in):
        with _naming(field="sent_in", at=at):
            sent_in.append(playable(each))
            require_own_media(party, each)
    shoebox.require_room_for(len(plan.shoebox))
    snapshots, in_use = {}, media.in_plan(party.host.plan)
    for at, snapshot in enumerate(plan.shoebox):
        with _naming(field="shoebox", at=at):
            snapshots[snapshot.photo] = shoebox.checked(party, snapshot, in_use)
    plan = replace(plan, shoebox=tuple(snapshots.values()))
    if plan.honoree is not None and plan.kind.has_an_honoree:
        players_name = honoree_name_of(party, plan.honoree)
        plan = replace(plan, honoree_name=(plan.honoree_name or "").strip() or players_name)
    else:
        plan = replace(plan, honoree=None)
    return replace(own_fields(party, plan, is_for_two), sent_in=tuple(sent_in))


def own_fields(party: Party, plan: P, is_for_two: bool = False) -> P:
    """The plan with all but its sent-in phrases tidied, or a `Refusal`."""
    if plan.minutes is not None or not (is_for_two or plan.kind.is_for_two):
        _require_between(FEWEST_MINUTES, plan.minutes or 0, MOST_MINUTES, "minutes")
    if plan.guests is not None:
        _require_between(FEWEST_GUESTS, plan.guests, MAX_PLAYERS, "guests")
    if len(plan.themes) > MAX_THEMES:
        raise Refusal("full", cause="planned_themes", field="themes", limit=MAX_THEMES)
    _require_own(party, plan.photo, "photo", field="photo")
    _require_own(party, plan.honoree_photo, "photo", field="honoree_photo")
    with _naming(field="dedication"):
        dedication = read_lines(plan.dedication, MAX_DEDICATION)
    with _naming(field="questions"):
        asked = [check(Wording(title, each)) for title, each in plan.questions.items() if each]
    return replace(
        plan,
        questions={each.title: each.questions for each in asked[-2 * MAX_THEMES :]},
        title=_optional(plan.title, MAX_TITLE, "title"),
        honoree_name=_optional(plan.honoree_name, 2 * MAX_NAME, "honoree_name"),
        themes=tuple(_theme(title, at) for at, title in enumerate(plan.themes)),
        dedication=dedication,
    )


def playable(sent: SentIn) -> SentIn:
    """A sent-in phrase tidied, or a `Refusal` that names the `part` that keeps it from playing."""
    with _naming(part="name"):
        name = read_label(sent.name, MAX_NAME)
    with _naming(part="phrase"):
        phrase = Phrase.write(sent.phrase).typed
    with _naming(part="note"):
        note = read_lines(sent.note, MAX_NOTE)
    return SentIn(
        name, phrase, note, sent.photo, sent.voice, sent.kept, sent.voice_kept, sent.here, sent.last
    )


def fault_in(sent: SentIn) -> Refusal | None:
    """Why a sent-in phrase is unfinished, or None if it can be played."""
    try:
        playable(sent)
    except Refusal as refusal:
        return refusal
    return None


def finished_part(party: Party, saved: SavedPlan) -> Plan:
    """The saved plan as this party would play it, and so without its unfinished entries."""
    fields = {name: getattr(saved, name) for name in Plan.__struct_fields__}
    return replace(
        Plan(**fields),
        honoree=saved.honoree if saved.honoree_at == party.code else None,
        sent_in=tuple(finished_entries(saved).values()),
    )


def finished_entries(saved: SavedPlan) -> dict[str, SentIn]:
    """The entries that can be played, tidied, by their keys."""
    return {each.key: playable(each) for each in saved.sent_in if not fault_in(each)}


def unfinished_part(saved: SavedPlan) -> list[Entry]:
    """The entries that the host has begun, and that cannot be played yet."""
    return [each for each in saved.sent_in if fault_in(each) and not each.is_blank]


def honoree_name_of(party: Party, player: str) -> str:
    """The name of a player who may be the guest of honour, or a `Refusal`."""
    found = party.players.get(player)
    if found is None or found.computer or found.name_item:
        raise Refusal("not_allowed", field="honoree")
    return found.name


def require_room_for(entries: int) -> None:
    if entries > MAX_SENT_IN:
        raise Refusal("full", cause="sent_in", field="sent_in", at=MAX_SENT_IN, limit=MAX_SENT_IN)


def require_own_media(party: Party, sent: SentIn) -> None:
    _require_own(party, sent.photo, "photo", part="photo")
    _require_own(party, sent.voice, "voice", part="voice")


def _require_own(party: Party, medium: str | None, kind: media.Kind, **place: str) -> None:
    with _naming(**place):
        media.require_own(party, HOSTS, medium, kind, media.in_plan(party.host.plan))


def _theme(typed: str, at: int) -> str:
    with _naming(field="themes", at=at):
        return read_label(typed, MAX_THEME)


def _optional(typed: str | None, limit: int, field: str) -> str | None:
    with _naming(field=field):
        return read_optional(typed or "", limit)


def _require_between(least: int, number: int, most: int, field: str) -> None:
    if not least <= number <= most:
        raise Refusal("malformed", cause="range", field=field, least=least, limit=most)


@contextmanager
def _naming(**place: str | int) -> Iterator[None]:
    """Adds the place of the fault to any refusal that is raised inside it."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(refusal.code, **refusal.details, **place) from None
