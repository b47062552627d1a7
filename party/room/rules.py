"""The one gate that every command goes through."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any, NamedTuple

from party.game.refusal import Refusal
from party.room import (
    calls,
    claims,
    countdown,
    hosting,
    keeping,
    removal,
    roster,
    settings,
    staleness,
    suggestions,
    timed,
)
from party.room import commands as c
from party.room import permissions as who
from party.room.circle import life, solving, story, voting, writing
from party.room.context import Actor, Context, Facts
from party.room.duels import computers, play, predictions, seating, stories
from party.room.evening import awards, chatting, circling, running
from party.room.formats import stage
from party.room.moderation import switch, verdicts
from party.room.state import Party


class Rule(NamedTuple):
    name: str
    allowed: who.Predicate
    apply: Callable[[Context, Any], Party]
    # Whether docs/protocol.md offers it to other programs.
    public: bool = True


def _left_to_the_store(context: Context, _: c.ForTheStore) -> Party:
    return context.party


RULES: dict[type[c.Command], Rule] = {
    c.Join: Rule("join", who.welcome, roster.join),
    c.SetFace: Rule("set_face", who.player, roster.set_face, public=False),
    c.Ready: Rule("ready", who.free, seating.ready),
    c.Propose: Rule("propose", who.during("theme"), play.propose),
    c.Shuffle: Rule("shuffle", who.during("theme"), suggestions.shuffle, public=False),
    c.Accept: Rule("accept", who.proposed_to, play.accept),
    c.Write: Rule("write", who.during("writing"), play.write),
    c.Unseal: Rule("unseal", who.with_a_sealed_phrase, play.unseal),
    c.Draw: Rule("draw", who.to_move("draw"), play.draw),
    c.Choose: Rule("choose", who.to_move("choose"), play.choose),
    c.Give: Rule("give", who.to_move("give"), play.give),
    c.Guess: Rule("guess", who.to_move("guess"), play.guess),
    c.Concede: Rule("concede", who.to_move("concede"), play.concede),
    c.NextStory: Rule("next_story", who.in_the_telling, stories.next_story),
    c.NextQuestion: Rule("next_question", who.in_the_telling, stories.next_question, public=False),
    c.Finish: Rule("finish", who.during("story"), stories.finish),
    c.Rematch: Rule("rematch", who.with_a_rival_left, stories.rematch),
    c.Leave: Rule("leave", who.seated, play.leave),
    c.Begin: Rule("begin", stage.may_begin, stage.begin),
    c.Share: Rule("share", who.at_a_table, play.share),
    c.Predict: Rule("predict", who.audience, predictions.predict),
    c.Invite: Rule("invite", who.free, seating.invite),
    c.Decline: Rule("decline", who.free, seating.decline),
    c.Challenge: Rule("challenge", who.free, computers.challenge),
    c.Remark: Rule("remark", who.computer, computers.remark, public=False),
    c.Quit: Rule("quit", who.player, roster.quit_party),
    c.Claim: Rule("claim", who.newcomer, claims.claim),
    c.WithdrawClaim: Rule("withdraw_claim", who.claimant, claims.withdraw),
    c.CircleWrite: Rule("circle_write", writing.may_write, writing.write),
    c.CirclePass: Rule("circle_pass", writing.may_write, writing.write_none),
    c.CircleDraw: Rule("circle_draw", solving.may_draw, solving.draw),
    c.CircleChoose: Rule("circle_choose", solving.may_choose, solving.choose),
    c.CircleGuess: Rule("circle_guess", solving.may_guess, solving.guess),
    c.CircleVote: Rule("circle_vote", voting.may_vote, voting.vote),
    c.CircleQuestion: Rule(
        "circle_question", story.is_teller, story.another_question, public=False
    ),
    c.CircleNext: Rule("circle_next", story.may_move_on, life.move_on),
    c.OpenCircle: Rule(
        "open_circle", who.host_of_a_full_room(life.FEWEST_PEOPLE), life.open_circle
    ),
    c.CloseCircle: Rule("close_circle", who.host_of_a_circle, life.close_circle),
    c.SetPace: Rule("set_pace", who.host, hosting.set_pace),
    c.StartEvening: Rule("start_evening", who.host_who_may_start, running.start),
    c.NextAct: Rule("next_act", who.host_of_an_evening, running.next_act),
    c.NextStep: Rule("next_step", who.host_of_an_evening, running.end_step, public=False),
    c.AddTime: Rule("add_time", who.host_of_an_evening, running.add_time, public=False),
    c.StopEvening: Rule("stop_evening", who.host_of_an_evening, running.stop),
    c.GoOn: Rule("go_on", calls.may_go_on, calls.go_on),
    c.WriteAhead: Rule("write_ahead", circling.may_write_ahead, writing.write, public=False),
    c.ChangeSubject: Rule(
        "change_subject", chatting.has_company, chatting.change_subject, public=False
    ),
    c.AwardVote: Rule("award_vote", awards.may_vote, awards.vote, public=False),
    c.Keep: Rule("keep", keeping.may_keep, keeping.keep),
    c.Configure: Rule("configure", who.host, hosting.configure),
    c.SetLanguage: Rule("set_language", who.host, settings.set_language),
    c.FixLanguage: Rule("fix_language", who.host, settings.switch, public=False),
    c.Moderate: Rule("moderate", who.host, switch.moderate),
    c.Allow: Rule("allow", verdicts.may_answer, verdicts.allow),
    c.SendBack: Rule("send_back", verdicts.may_answer, verdicts.send_back),
    c.Pair: Rule("pair", who.host_who_may_pair, seating.pair),
    c.FillTable: Rule("fill_table", who.host_who_may_pair, computers.fill_table),
    c.Deal: Rule("deal", who.host_with_free(2), seating.deal),
    c.SetTheme: Rule("set_theme", who.host, hosting.set_theme),
    c.Packs: Rule("packs", who.host, suggestions.pick_packs),
    c.AddThemes: Rule("add_themes", who.host, suggestions.add_themes),
    c.RemoveTheme: Rule("remove_theme", who.host, suggestions.remove_theme),
    c.ClearThemes: Rule("clear_themes", who.host, suggestions.clear_themes),
    c.Rename: Rule("rename", who.host, roster.rename),
    c.Remove: Rule("remove", who.host, removal.remove),
    c.Cancel: Rule("cancel", who.host, hosting.cancel),
    c.EndRound: Rule("end_round", hosting.may_end_round, hosting.end_round),
    c.EndStories: Rule("end_stories", who.host_with("story"), hosting.end_stories),
    c.Pause: Rule("pause", who.host, settings.switch),
    c.Blank: Rule("blank", who.host, settings.switch),
    c.Lock: Rule("lock", who.host, settings.switch),
    c.Podium: Rule("podium", who.host, hosting.podium),
    c.Approve: Rule("approve", who.host, claims.approve),
    c.Deny: Rule("deny", who.host, claims.deny),
    c.Address: Rule("address", who.host, settings.address),
    c.Wifi: Rule("wifi", who.host, _left_to_the_store),
    c.NewParty: Rule("new_party", who.host, _left_to_the_store),
    c.Reopen: Rule("reopen", who.host, _left_to_the_store),
    c.Erase: Rule("erase", who.host, _left_to_the_store),
    c.Dismiss: Rule("dismiss", who.host, _left_to_the_store, public=False),
}
# People still come and go, and may take a phrase back or change their face.
_DURING_A_PAUSE = ("join", "claim", "withdraw_claim", "leave", "quit", "keep", "set_face")


def apply(party: Party, actor: Actor, command: c.Command, facts: Facts) -> Party:
    """The party after a command, or a `Refusal`. What the command left alone is the same object."""
    if isinstance(command, c.SavingResumed):
        party = countdown.prepare_to_resume(party, facts)
    elif not isinstance(command, c.Tick):
        context = Context(party, actor, facts)
        party = admit(context, command).apply(context, command)
    # A move frees neither a player nor the stage.
    if isinstance(command, c.AtStep):
        return party
    return computers.dismiss_idle(timed.run(party, facts))


def admit(context: Context, command: c.Command) -> Rule:
    """The rule for a command that this actor may send now, or a `Refusal`."""
    rule = RULES[type(command)]
    staleness.check(context, command)
    if not _admits(rule, context):
        raise Refusal("not_allowed")
    return rule


def actions(context: Context) -> list[str]:
    """The commands that `apply` would admit from this actor now."""
    return [rule.name for rule in RULES.values() if _admits(rule, context)]


def as_message(command: c.Command) -> dict[str, object]:
    """A command as a client would send it."""
    return {"type": RULES[type(command)].name, **asdict(command)}


def _admits(rule: Rule, context: Context) -> bool:
    held = (
        context.party.settings.paused
        and not context.actor.host
        and rule.name not in _DURING_A_PAUSE
    )
    return not held and rule.allowed(context)
