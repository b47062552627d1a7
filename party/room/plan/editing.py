"""Saves the plan: whole for a program, and field by field for the set-up page."""

from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict

from party.game.refusal import Refusal
from party.room.album import shoebox, spelling
from party.room.context import Context, Facts, in_the_room
from party.room.evening.planning import USUAL_MINUTES
from party.room.labels import likeness, tidy
from party.room.occasions import OCCASIONS, OccasionName
from party.room.plan import checking, commands, themes
from party.room.plan.state import Entry, Plan, SavedPlan, ThemeChoice
from party.room.state import Party
from party.room.themes.theme import MAX_QUESTIONS, in_language
from party.room.values import replace, without

# Of one text of an entry, which is saved as it is typed, whether or not it can be played.
MAX_TYPED = 4000


def save_whole(context: Context, command: commands.PlanEvening) -> Party:
    """Replaces the plan, but for its unfinished entries, which a program is told of apart."""
    party, before = context.party, context.party.host.plan
    plan = Plan(**asdict(command))
    if command.shoebox is UNSET:
        plan = replace(plan, shoebox=before.shoebox if before else ())
    plan = checking.whole(party, plan)
    if before and not before.played_on and plan == checking.finished_part(party, before):
        return party
    key = _new_id(context.facts)
    entries = [Entry(**asdict(each), key=f"{key} {at}") for at, each in enumerate(plan.sent_in)]
    entries += (
        e for e in (before.sent_in if before else ()) if checking.fault_in(e) and not e.is_blank
    )
    checking.require_room_for(len(entries))
    saved = replace(SavedPlan(**asdict(plan), id=key), sent_in=tuple(entries))
    if before:
        saved = replace(saved, spellings=before.spellings)
    if before and (before.occasion, before.honoree_name) == (plan.occasion, plan.honoree_name):
        # It is the same plan, corrected, so the chapters played from it are still its own.
        saved = replace(saved, id=before.id)
    if before and before.seed == plan.seed and not before.played_on:
        saved = replace(saved, proposed=before.proposed, circle_at=before.circle_at)
    return _with(party, replace(saved, honoree_at=party.code, made_for=plan.occasion))


def has_a_plan(context: Context) -> bool:
    return context.actor.host and context.party.host.plan is not None


def forget(context: Context, _: commands.ForgetPlan) -> Party:
    return context.party.with_plan(None)


def replay(context: Context, _: commands.ReplayPlan) -> Party:
    return context.party.with_plan(replace(_current(context), played_on=None))


def edit(context: Context, command: commands.EditPlan) -> Party:
    changes: dict[str, Any] = commands.changes_in(command)
    plan = _current(context)
    if occasion := changes.pop("occasion", None):
        plan = replace(_under(context, plan, occasion), made_for=plan.made_for or occasion)
    if "honoree" in changes:
        code = context.party.code
        changes.update(honoree_at=code, no_phone_at=None if changes["honoree"] else code)
    elif "honoree_name" in changes:
        changes.update(honoree=None, no_phone_at=None)
        if likeness(plan.honoree_name or "") != likeness(changes["honoree_name"]):
            # Whoever agreed to be recorded may have been someone else.
            changes.update(honoree_kept=False)
    return _checked(context.party, replace(plan, **changes))


def add_entry(context: Context, command: commands.AddEntry) -> Party:
    plan = _current(context)
    if any(each.key == command.entry for each in plan.sent_in):
        return context.party
    checking.require_room_for(len(plan.sent_in) + 1)
    return _with(
        context.party, replace(plan, sent_in=(*plan.sent_in, Entry("", "", key=command.entry)))
    )


def edit_entry(context: Context, command: commands.EditEntry) -> Party:
    changes: dict[str, Any] = commands.changes_in(command)
    plan = _current(context)
    before = next((each for each in plan.sent_in if each.key == command.entry), None)
    if before is None:
        raise Refusal("stale")
    entry = replace(before, **changes)
    if entry.voice != before.voice:
        # What its sender agreed to was another note, or to being recorded.
        entry = replace(entry, voice_kept=False)
    if (length := max(map(len, (entry.name, entry.phrase, entry.note or "")))) > MAX_TYPED:
        raise Refusal("too_long", cause="message", length=length, limit=MAX_TYPED)
    checking.require_own_media(context.party, entry)
    entries = tuple(entry if each is before else each for each in plan.sent_in)
    return _with(context.party, replace(plan, sent_in=entries))


def drop_entry(context: Context, command: commands.DropEntry) -> Party:
    plan = _current(context)
    entries = tuple(each for each in plan.sent_in if each.key != command.entry)
    return _with(context.party, replace(plan, sent_in=entries))


def fix_themes(context: Context, _: commands.FixThemes) -> Party:
    return _with(context.party, themes.fixed(context.party, _current(context), context.facts))


def put_theme(context: Context, command: commands.PutTheme) -> Party:
    plan, titles = _with_titles(context)
    keys = [plan.key_of(each) for each in titles]
    at = keys.index(command.key) if command.key in keys else len(titles)
    # Its questions follow it to its new title.
    moved = dict.fromkeys(titles[at : at + 1], tidy(command.title))
    plan = replace(plan, questions={moved.get(k, k): each for k, each in plan.questions.items()})
    titles[at : at + 1] = [command.title]
    retitled = {key: each for key, each in plan.retitled.items() if each in titles}
    retitled[command.key] = tidy(command.title)
    return _checked(context.party, replace(plan, themes=tuple(titles), retitled=retitled))


def put_questions(context: Context, command: commands.PutQuestions) -> Party:
    plan, lines = _current(context), tuple(filter(str.strip, command.lines.splitlines()))
    title = next((each for each in plan.themes if plan.key_of(each) == command.key), None)
    if title is None:
        raise Refusal("stale")
    if len(lines) > MAX_QUESTIONS:
        raise Refusal("full", cause="questions", field="questions", limit=MAX_QUESTIONS)
    return _checked(
        context.party, replace(plan, questions={**without(plan.questions, title), title: lines})
    )


def edit_shoebox(context: Context, command: commands.EditShoebox) -> Party:
    party, plan = context.party, _current(context)
    return _with(party, replace(plan, shoebox=shoebox.edited(party, plan.shoebox, command.edit)))


def move_theme(context: Context, command: commands.MoveTheme) -> Party:
    plan, titles = _with_titles(context)
    titles = [each for each in titles if each != command.title]
    if command.to is not None:
        titles.insert(command.to, command.title)
    return _checked(context.party, replace(plan, themes=tuple(titles)))


def usual_plan(party: Party) -> SavedPlan:
    """What a host who has saved nothing starts from."""
    moderated = (e for e in OCCASIONS.values() if e.is_moderated and party.settings.moderated)
    for_two = (e for e in OCCASIONS.values() if e.is_for_two and len(in_the_room(party)) == 2)
    return SavedPlan([*moderated, *for_two, *OCCASIONS.values()][0].name, USUAL_MINUTES, id="")


def _current(context: Context) -> SavedPlan:
    return context.party.host.plan or replace(usual_plan(context.party), id=_new_id(context.facts))


def _with_titles(context: Context) -> tuple[SavedPlan, list[str]]:
    """The plan, and the titles in its list. An edit to one makes all of them the host's own."""
    party, facts = context.party, context.facts
    plan = themes.fixed(party, _current(context), facts)
    listed = themes.listed(party, plan, facts.themes)
    return plan, [in_language(each.title, party.settings.language) for each in listed]


def _under(context: Context, plan: SavedPlan, occasion: OccasionName) -> SavedPlan:
    """The plan for that occasion, with the themes that it had there, or else the host's own."""
    if occasion == plan.occasion:
        return plan
    set_aside = {**plan.set_aside, plan.occasion: ThemeChoice(plan.pack, plan.themes)}
    own = themes.are_the_hosts(context.party, plan.themes, context.facts.themes)
    choice = set_aside.pop(occasion, ThemeChoice(None, own))
    plan = replace(plan, occasion=occasion, minutes=plan.minutes or USUAL_MINUTES)
    return replace(plan, pack=choice.pack, themes=choice.themes, set_aside=set_aside)


def _checked(party: Party, plan: SavedPlan) -> Party:
    return _with(party, checking.own_fields(party, plan))


def _with(party: Party, plan: SavedPlan) -> Party:
    """Saves a plan. Its first keepsake notes what the plan is being made for."""
    before = party.host.plan
    if plan.has_keepsakes and not (before and before.has_keepsakes):
        plan = replace(plan, made_for=plan.made_for and plan.occasion, played_for=None)
    texts = spelling.in_plan(plan)
    spellings = {text: each for text, each in plan.spellings.items() if text in texts}
    return party.with_plan(replace(plan, spellings=spellings))


def _new_id(facts: Facts) -> str:
    return f"{facts.dice.getrandbits(64):x}"
