"""Starts an evening from a copy of a plan, and says what the host should be asked first."""

from party.game.refusal import Refusal
from party.room.activities import registry
from party.room.album import chapters, keeping, spelling
from party.room.album.state import Chapter, FrontMatter
from party.room.context import Context, Facts, in_the_room
from party.room.evening import planning, running
from party.room.evening.state import Evening, Topics
from party.room.labels import likeness
from party.room.moderation import switch
from party.room.people import senders
from party.room.plan import checking, themes
from party.room.plan.commands import StartEvening
from party.room.plan.state import Plan, SavedPlan
from party.room.settings import changed
from party.room.state import Party
from party.room.values import replace


def may_start(context: Context) -> bool:
    """The host may start an evening once two guests are here, whatever they are playing."""
    party = context.party
    if not context.actor.host or party.evening or party.settings.podium:
        return False
    return len(in_the_room(party)) >= planning.FEWEST_GUESTS


def start(context: Context, command: StartEvening) -> Party:
    """Closes whatever is being played, showing no phrase, and starts an evening."""
    facts = context.facts
    party = changed(registry.close(context.party, None, facts), paused=False)
    party = keeping.offer_the_given_back(party, facts)
    if command.occasion is None:
        return _start_the_saved_plan(party, command, facts)
    plan = Plan(command.occasion, command.minutes, command.title, command.honoree)
    plan = replace(plan, honoree_name=command.honoree_name, pack=command.pack)
    is_for_two = planning.is_for_two(plan.kind, len(in_the_room(party)))
    plan = themes.seeded(checking.whole(party, plan, is_for_two), facts)
    topics = themes.topics_for(party, plan, facts.themes)
    return _begin(party, _with_its_honoree(party, plan, command), topics, None, facts)


def likely_honoree(party: Party, plan: Plan) -> str | None:
    """The player that the host picked, or else the one who has the name that the plan gives."""
    saved = party.host.plan
    if plan.honoree in party.players:
        return plan.honoree
    if saved and (saved.no_phone_at, saved.honoree_name) == (party.code, plan.honoree_name):
        return None
    wanted = likeness(plan.honoree_name or "")
    return next((each.id for each in party.people if likeness(each.name) == wanted), None)


def keepsakes_may_stray(plan: SavedPlan) -> bool:
    """Whether its keepsakes were added for another occasion, or played for someone else."""
    honoree = likeness(plan.honoree_name or "")
    is_for_another = plan.played_for and likeness(plan.played_for) != honoree
    has_changed = plan.made_for not in (None, plan.occasion)
    return plan.has_keepsakes and (has_changed or bool(is_for_another))


def _start_the_saved_plan(party: Party, command: StartEvening, facts: Facts) -> Party:
    needs_an_occasion = command.minutes or command.title or command.honoree_name or command.pack
    if party.host.plan is None or needs_an_occasion:
        raise Refusal("malformed")
    # The room is about to see the proposed themes, so the next Start must have the same.
    saved = themes.fixed(party, party.host.plan, facts)
    saved = replace(saved, made_for=saved.made_for or saved.occasion)
    party = spelling.with_hosts(party.with_plan(saved), saved.spellings)
    if command.replaces_chapter:
        party = chapters.delete(party, chapters.from_plan(party, saved.id))
    if not command.keepsakes:
        saved = replace(saved, dedication=None, photo=None, honoree_photo=None)
        saved = replace(saved, sent_in=(), shoebox=())
    plan = _with_its_honoree(party, checking.finished_part(party, saved), command)
    return _begin(party, plan, themes.topics_for(party, saved, facts.themes), saved, facts)


def _with_its_honoree(party: Party, plan: Plan, command: StartEvening) -> Plan:
    if not plan.kind.has_an_honoree:
        return replace(plan, honoree=None, honoree_name=None)
    if plan.honoree_name is None:
        raise Refusal("no_letters", field="honoree_name")
    if command.honoree:
        checking.honoree_name_of(party, command.honoree)
    player = command.honoree or likely_honoree(party, plan)
    return replace(plan, honoree=None if command.has_no_phone else player)


def _begin(
    party: Party, plan: Plan, topics: Topics, saved: SavedPlan | None, facts: Facts
) -> Party:
    minutes, guests = plan.minutes or 0, len(in_the_room(party))
    party, number = party.numbered("evening")
    evening = Evening(
        f"e{number}",
        plan.occasion,
        seconds=planning.seconds_allowed(minutes, len(plan.sent_in)),
        began=facts.now,
        acts=topics.assign_to(planning.plan(plan.kind, minutes, guests, themes.prepared_in(plan))),
        packs=themes.packs_for(plan),
        minutes=minutes,
        guests=guests,
        topics=topics,
        honoree=plan.honoree,
        honoree_name=plan.honoree_name,
        honoree_agrees=plan.honoree_kept,
        front=FrontMatter(plan.dedication, plan.photo, plan.honoree_photo, plan.shoebox),
        has_keepsakes=plan.has_keepsakes,
    )
    chapter = Chapter(plan.title, plan.honoree_name, facts.day, honoree=plan.honoree)
    chapter = replace(chapter, also_there=tuple(each.name for each in plan.sent_in if each.here))
    plan_id, entries = (saved.id, checking.finished_entries(saved)) if saved else (None, {})
    chapter = replace(chapter, plan=plan_id, is_a_trial=True, is_complete=not plan.has_keepsakes)
    party = party.with_chapter(evening.id, chapter)
    no_theme = facts.say(party.settings.language, "evening.sent_in.theme")
    theme = topics.for_the_circle.title if topics.for_the_circle else no_theme
    party = replace(party, evening=evening, earned={})
    party = senders.admit(party, entries, evening.id, theme)
    if plan.kind.is_moderated:
        party = switch.turn_on(party, facts, registry.screen)
    party = party.with_players(*(each.at_rest() for each in party.players.values()))
    return running.show_the_card(party, facts)
