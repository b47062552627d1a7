"""What the host is shown of a plan before Start."""

from party.room.album import chapters
from party.room.context import in_the_room
from party.room.evening import planning
from party.room.occasions import OCCASIONS
from party.room.plan import checking, editing, starting, themes
from party.room.plan.state import Plan, SavedPlan
from party.room.state import Party
from party.room.themes.theme import Library, in_language, topic_of
from party.room.values import replace
from party.views import wire


def set_up(party: Party, library: Library, faults: dict[str, wire.Refused]) -> wire.SetUp:
    saved = party.host.plan or editing.usual_plan(party)
    plan, here = checking.finished_part(party, saved), len(in_the_room(party))
    playable = tuple(each for each in saved.sent_in if not checking.fault_in(each))
    return wire.SetUp(
        id=saved.id or None,
        occasions=list(OCCASIONS.values()),
        plan=replace(plan, sent_in=()),
        entries=saved.sent_in,
        faults=faults,
        programme=programme(party, replace(saved, sent_in=playable), library),
        themes_are_fixed=themes.are_fixed(saved),
        is_blank=saved.is_blank,
        played_on=saved.played_on,
        honoree=starting.likely_honoree(party, plan),
        may_stray=starting.keepsakes_may_stray(saved),
        has_a_chapter=bool(chapters.from_plan(party, saved.id)),
        few_have_come=not plan.kind.is_for_two and 2 * here <= (plan.guests or 0),
    )


def programme(party: Party, plan: Plan, library: Library) -> wire.Programme:
    acts = themes.expected_acts(party, plan, themes.topics_for(party, plan, library))
    act_of = {topic.title: number for number, act in enumerate(acts) for topic in act.topics}
    language, listed = party.settings.language, themes.listed(party, plan, library)
    titles = [in_language(each.title, language) for each in listed]
    typed = themes.are_the_hosts(party, plan.themes, library)
    key_of = plan.key_of if isinstance(plan, SavedPlan) else str
    shown = (topic_of(each, language, plan.honoree_name or "…").title for each in listed)
    spare = (each for each in themes.in_order(party, plan, library)[1] if each not in listed)
    return wire.Programme(
        themes.expected_guests(party, plan),
        [wire.PlannedAct(act.kind, act.size, act.sent_in, act.is_about_photos) for act in acts],
        planning.expected(acts),
        [
            wire.PlannedTheme(
                key_of(title),
                title,
                as_shown,
                act_of.get(as_shown),
                plan.questions.get(title, ()) if title in typed else None,
            )
            for title, as_shown in zip(titles, shown, strict=True)
        ],
        [in_language(each.title, language) for each in spare],
        min(planning.room_for(plan.minutes or 0), checking.MAX_SENT_IN),
    )
