"""The one gate that every command goes through, and what then follows with nobody asking."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache

import msgspec

from party.game.refusal import Refusal
from party.room import commands as c
from party.room import media, settings
from party.room.activities import registry
from party.room.album import attachments, consent, keeping, recording, spelling
from party.room.album import editing as album
from party.room.commands import Rule
from party.room.context import Actor, Context, Facts, is_host, is_player
from party.room.evening import honoree, running
from party.room.moderation import switch, verdicts
from party.room.people import calls, claims, removal, roster
from party.room.plan import afterwards, editing, leftovers, starting
from party.room.plan import commands as p
from party.room.state import Party
from party.room.themes import offers


def _left_to_the_store(context: Context, _: c.ForTheStore) -> Party:
    return context.party


def _moderate(context: Context, command: c.Moderate) -> Party:
    if command.moderated:
        return switch.turn_on(context.party, context.facts, registry.screen)
    return switch.turn_off(context.party)


def _may_rehearse(context: Context) -> bool:
    """The host may start a rehearsal until two guests have joined, and may always end one."""
    party = context.party
    if not context.actor.host or party.rehearsal:
        return context.actor.host
    return party.floor is None and sum(each.has_a_phone for each in party.players.values()) < 2


_OF_THE_ROOM = (
    Rule("join", c.Join, roster.may_join, roster.join, in_a_pause=True),
    Rule("set_face", c.SetFace, is_player, roster.set_face, in_a_pause=True),
    Rule("quit", c.Quit, is_player, roster.quit_party, in_a_pause=True),
    Rule("claim", c.Claim, claims.is_newcomer, claims.claim, in_a_pause=True),
    Rule("withdraw_claim", c.WithdrawClaim, claims.is_claiming, claims.withdraw, in_a_pause=True),
    Rule("approve", c.Approve, is_host, claims.approve),
    Rule("deny", c.Deny, is_host, claims.deny),
    Rule("rename", c.Rename, is_host, roster.rename),
    Rule("remove", c.Remove, is_host, removal.remove),
    Rule("go_on", c.GoOn, calls.may_go_on, calls.go_on),
    Rule("set_honoree", c.SetHonoree, honoree.may_set, honoree.set_honoree),
    Rule("next_act", c.NextAct, running.may_steer, running.next_act),
    Rule("next_step", c.NextStep, running.may_steer, running.next_step),
    Rule("add_time", c.AddTime, running.may_steer, running.add_time),
    Rule("stop_evening", c.StopEvening, running.may_steer, running.stop),
    Rule("podium", c.Podium, is_host, running.podium),
    Rule("moderate", c.Moderate, is_host, _moderate, lasts=True),
    Rule("allow", c.Allow, verdicts.may_answer, verdicts.allow),
    Rule("correct", c.Correct, verdicts.may_answer, verdicts.correct),
    Rule("send_back", c.SendBack, verdicts.may_answer, verdicts.send_back),
    Rule("set_language", c.SetLanguage, is_host, settings.set_language, lasts=True),
    Rule("fix_language", c.FixLanguage, is_host, settings.switch, lasts=True),
    Rule("set_pace", c.SetPace, is_host, settings.set_pace),
    Rule("pause", c.Pause, is_host, settings.switch),
    Rule("blank", c.Blank, is_host, settings.switch),
    Rule("lock", c.Lock, is_host, settings.switch),
    Rule("address", c.Address, is_host, settings.address, lasts=True),
    Rule("packs", c.Packs, is_host, offers.pick_packs, lasts=True),
    Rule("add_themes", c.AddThemes, is_host, offers.add_themes, lasts=True),
    Rule("remove_theme", c.RemoveTheme, is_host, offers.remove_theme, lasts=True),
    Rule("clear_themes", c.ClearThemes, is_host, offers.clear_themes, lasts=True),
    Rule("rehearse", c.Rehearse, _may_rehearse, _left_to_the_store),
    Rule("wifi", c.Wifi, is_host, _left_to_the_store, lasts=True),
    Rule("new_party", c.NewParty, is_host, _left_to_the_store, lasts=True),
    Rule("reopen", c.Reopen, is_host, _left_to_the_store, lasts=True),
    Rule("erase", c.Erase, is_host, _left_to_the_store, lasts=True),
    Rule("dismiss", c.Dismiss, is_host, _left_to_the_store, lasts=True),
)
_OF_THE_ALBUM = (
    Rule("consent", c.GiveConsent, is_player, consent.give, in_a_pause=True),
    Rule("keep", c.Keep, keeping.may_keep, keeping.keep, in_a_pause=True),
    Rule("forget", c.Forget, keeping.may_forget, keeping.forget, in_a_pause=True),
    Rule(
        "attach_photo",
        c.AttachPhoto,
        attachments.may_attach_a_photo,
        attachments.attach_photo,
        in_a_pause=True,
    ),
    Rule(
        "attach_note",
        c.AttachNote,
        attachments.may_attach_a_note,
        attachments.attach_note,
        in_a_pause=True,
    ),
    Rule("attach_voice", c.AttachVoice, recording.may_attach, recording.attach),
    Rule("drop_voice", c.DropVoice, recording.may_drop, recording.drop, in_a_pause=True),
    Rule("annotate", c.Annotate, album.may_annotate, album.annotate, lasts=True),
    Rule(
        "edit_album_photos",
        c.EditAlbumPhotos,
        album.may_edit_chapters,
        album.edit_photos,
        lasts=True,
    ),
    Rule("delete_chapter", c.DeleteChapter, album.may_edit_chapters, afterwards.delete),
    Rule("complete_chapter", c.CompleteChapter, afterwards.may_complete, afterwards.complete),
    Rule("remember", c.Remember, album.may_remember, album.remember),
)

_OF_THE_PLAN = (
    Rule("start_evening", p.StartEvening, starting.may_start, starting.start),
    Rule("plan_evening", p.PlanEvening, is_host, editing.save_whole, lasts=True),
    Rule("forget_plan", p.ForgetPlan, editing.has_a_plan, editing.forget, lasts=True),
    Rule("replay_plan", p.ReplayPlan, editing.has_a_plan, editing.replay, lasts=True),
    Rule("edit_plan", p.EditPlan, is_host, editing.edit, lasts=True),
    Rule("add_entry", p.AddEntry, is_host, editing.add_entry, lasts=True),
    Rule("edit_entry", p.EditEntry, editing.has_a_plan, editing.edit_entry, lasts=True),
    Rule("drop_entry", p.DropEntry, editing.has_a_plan, editing.drop_entry, lasts=True),
    Rule("fix_themes", p.FixThemes, is_host, editing.fix_themes, lasts=True),
    Rule("put_theme", p.PutTheme, is_host, editing.put_theme, lasts=True),
    Rule("put_questions", p.PutQuestions, editing.has_a_plan, editing.put_questions, lasts=True),
    Rule("edit_shoebox", p.EditShoebox, is_host, editing.edit_shoebox, lasts=True),
    Rule("move_theme", p.MoveTheme, is_host, editing.move_theme, lasts=True),
    Rule("take_leftovers", p.TakeLeftovers, leftovers.are_on_offer, leftovers.take, lasts=True),
    Rule("drop_leftovers", p.DropLeftovers, leftovers.are_on_offer, leftovers.drop, lasts=True),
)

RULES: dict[type[c.Command], Rule] = {
    rule.command: rule
    for rules in (
        *(each.rules for each in registry.ACTIVITIES),
        _OF_THE_ROOM,
        _OF_THE_ALBUM,
        _OF_THE_PLAN,
    )
    for rule in rules
}


def apply(party: Party, actor: Actor, command: c.Command, facts: Facts) -> Party:
    """The party after a command, or a `Refusal`. What the command left alone is the same object."""
    context = Context(party, actor, facts)
    # All but the last are not on the wire. The server sends them for what reaches it otherwise.
    match command:
        case c.SavingResumed():
            party = calls.prepare_to_resume(party, facts)
        case c.Tick():
            pass
        case c.Uploaded():
            party = media.receive(context, command.id)
        case c.Unwanted():
            party = media.unwanted(context, command.id)
        case c.SetRecording():
            party = recording.switch(context, command)
        case _:
            party = admit(context, command).apply(context, command)
    return party if command.is_a_move else _run_on(party, facts)


def admit(context: Context, command: c.Command) -> Rule:
    """The rule for a command that this actor may send now, or a `Refusal`."""
    rule = RULES[type(command)]
    if command.is_stale(context):
        raise Refusal("stale")
    if not (_is_in_force(rule, *_restraints(context)) and rule.allowed(context)):
        raise Refusal("not_allowed")
    return rule


def actions(context: Context) -> list[str]:
    """The commands that `apply` would admit from this actor now."""
    groups = _by_predicate(*_restraints(context)).items()
    return [rule.name for allowed, rules in groups if allowed(context) for rule in rules]


def as_message(command: c.Command) -> dict[str, object]:
    """A command as a client would send it."""
    return {"type": RULES[type(command)].name, **msgspec.to_builtins(command)}


def _restraints(context: Context) -> tuple[bool, bool]:
    """Whether this is a rehearsal, and whether a pause holds this actor."""
    party = context.party
    return party.rehearsal, party.settings.paused and not context.actor.host


def _is_in_force(rule: Rule, is_rehearsal: bool, is_held: bool) -> bool:
    return not (is_rehearsal and rule.lasts) and (rule.in_a_pause or not is_held)


@cache
def _by_predicate(is_rehearsal: bool, is_held: bool) -> dict[Callable[[Context], bool], list[Rule]]:
    """Groups the rules by predicate, so that each predicate runs once for a screen."""
    groups = defaultdict(list)
    for rule in RULES.values():
        if _is_in_force(rule, is_rehearsal, is_held):
            groups[rule.allowed].append(rule)
    return dict(groups)


def _run_on(party: Party, facts: Facts) -> Party:
    """Applies what follows from a command by itself, and the timed rules unless time is held."""
    party, time_runs = calls.attend(_settled(party, facts), facts)
    if time_runs and (floor := party.floor):
        before, activity = party, registry.on_the_floor(party)
        party = activity.go_on(party, floor, facts) if activity else running.go_on(party, facts)
        party = party if party is before else _settled(party, facts)
    return spelling.prune(media.expire(party, facts))


def _settled(party: Party, facts: Facts) -> Party:
    for activity in registry.ACTIVITIES:
        party = activity.settle(party, facts)
    return recording.settle(consent.keep_as_agreed(running.settle(party, facts)), facts)
