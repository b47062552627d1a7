"""Duels, as the rest of the room knows them."""

from collections.abc import Collection, Sequence

from party.room.activities import writing
from party.room.activities.base import Activity, ApplauseTarget, Need, Story, Turn
from party.room.activities.duels import (
    arrangement,
    computers,
    hosting,
    leaving,
    own_views,
    play,
    predictions,
    preparing,
    rounds,
    seating,
    stage,
    stories,
    views,
)
from party.room.activities.duels import commands as c
from party.room.activities.duels.base import matches, own_match, phase_of, photo_of, round_of
from party.room.activities.duels.match import close_match
from party.room.activities.duels.pairing import FEWEST
from party.room.activities.duels.pretend import PretendDuellists
from party.room.activities.duels.state import Match, Predictions, Round
from party.room.activities.state import FLOOR, ActSpec
from party.room.commands import Predicate, Rule
from party.room.context import Context, Facts, is_host
from party.room.people.state import Note
from party.room.state import Party
from party.room.values import replace

# What each part is expected to take, in seconds. Play that a clock cuts short has a last guess.
_PLAY, _LAST_GUESS, _STORIES = 220, 20, 120
# A round lasts as long as its slowest table.
_MORE_FOR = {"tables": 30, "stage": 0, "final": 0}


def _during(*phases: str) -> Predicate:
    return lambda context: phase_of(context) in phases


def _is_seated(context: Context) -> bool:
    return own_match(context) is not None


class Duels(Activity[Round]):
    states = (Match, Predictions, Round)
    acts = dict.fromkeys(_MORE_FOR, FEWEST)
    steps = ("theme", "writing", "playing", "last_guess", "stories")
    pretend = PretendDuellists
    scenes = ("lobby", "tables", "duel", "stories")
    sections = views.SECTIONS
    additions = own_views.ADDITIONS
    rules = (
        Rule("ready", c.Ready, seating.is_free, seating.ready),
        Rule("invite", c.Invite, seating.is_free, seating.invite),
        Rule("decline", c.Decline, seating.is_free, seating.decline),
        Rule("challenge", c.Challenge, seating.is_free, computers.challenge),
        Rule("propose", c.Propose, _during("theme"), preparing.propose),
        Rule("shuffle", c.Shuffle, _during("theme"), preparing.shuffle),
        Rule("accept", c.Accept, preparing.may_accept, preparing.accept),
        Rule("change_theme", c.ChangeTheme, preparing.may_change_theme, preparing.change_theme),
        Rule("remark", c.Remark, computers.may_remark, computers.remark),
        Rule("write", c.Write, _during("writing"), preparing.write),
        Rule("unseal", c.Unseal, preparing.may_unseal, preparing.unseal),
        Rule("begin", c.Begin, stage.may_begin, stage.begin),
        Rule("draw", c.Draw, play.may("draw"), play.draw),
        Rule("choose", c.Choose, play.may("choose"), play.choose),
        Rule("give", c.Give, play.may("give"), play.give),
        Rule("guess", c.Guess, play.may("guess"), play.guess),
        Rule("concede", c.Concede, play.may("concede"), play.concede),
        Rule("next_story", c.NextStory, stories.is_being_told, stories.next_story),
        Rule("next_question", c.NextQuestion, stories.is_being_told, stories.next_question),
        Rule("finish", c.Finish, _during("story"), stories.finish),
        Rule("rematch", c.Rematch, stories.may_ask_rematch, stories.rematch),
        Rule("leave", c.Leave, _is_seated, leaving.leave, in_a_pause=True),
        Rule("share", c.Share, play.may_share, play.share),
        Rule("predict", c.Predict, predictions.may_predict, predictions.predict),
        Rule("configure", c.Configure, is_host, hosting.configure),
        Rule("set_theme", c.SetTheme, is_host, hosting.set_theme),
        Rule("pair", c.Pair, seating.may_pair, seating.pair),
        Rule("fill_table", c.FillTable, seating.may_pair, computers.fill_table),
        Rule("deal", c.Deal, seating.may_deal, seating.deal),
        Rule("cancel", c.Cancel, is_host, hosting.cancel),
        Rule("end_round", c.EndRound, hosting.may_end_round, hosting.end_round),
        Rule("end_stories", c.EndStories, hosting.may_end_stories, hosting.end_stories),
    )

    def seconds_for(self, kind: str, size: int) -> float:
        """`size` is the seconds on the clock of play."""
        return writing.USUAL_SECONDS + min(size + _LAST_GUESS, _PLAY) + _STORIES + _MORE_FOR[kind]

    def begin(self, party: Party, spec: ActSpec, facts: Facts) -> Party:
        return rounds.begin(party, spec, facts)

    def settle(self, party: Party, facts: Facts) -> Party:
        """Pairs, lines up and starts whatever duels are ready, even during a call."""
        if arrangement.at_tables(party):
            for match in matches(party):
                party = party if match.private else party.with_state(replace(match, private=True))
        for match in matches(party):
            party = preparing.settle(party, match, facts)
        if round_of(party):
            party = rounds.note_the_called(party, facts.now)
            party = writing.wait_for_the_host(party, {each.id for each in matches(party)}, facts)
        if not party.settings.paused:
            party = stage.start_the_waiting(seating.pair_the_ready(party, facts), facts)
        return computers.dismiss_idle(party)

    def go_on(self, party: Party, floor: Round, facts: Facts) -> Party:
        return rounds.go_on(party, floor, facts)

    def end_step(self, party: Party, floor: Round, facts: Facts) -> Party:
        return rounds.end_step(party, floor, facts)

    def close(self, party: Party, note: Note | None, facts: Facts) -> Party:
        for match in matches(party):
            party = close_match(party, match, note)
        return self.release(party, facts)

    def release(self, party: Party, facts: Facts) -> Party:
        for match in matches(party):
            if match.last_guesses:
                party = party.with_state(replace(match, last_guesses=None))
        return party.without_state(FLOOR) if round_of(party) else party

    def see_out(self, party: Party, player: str, removed: bool, facts: Facts) -> Party:
        return leaving.see_out(party, player, removed, facts)

    def screen(self, party: Party, facts: Facts) -> Party:
        party, current = preparing.screen(party, facts), round_of(party)
        return rounds.back_to_writing(party, current, facts) if current else party

    def need(self, party: Party, floor: Round, now: float) -> Need:
        return rounds.need(party, floor, now)

    def turn_of(self, context: Context) -> Turn | None:
        return own_views.turn_of(context)

    def applause_target(self, context: Context) -> ApplauseTarget | None:
        own, on_tv = own_match(context), arrangement.featured(context.party)
        match = own if own and own.live else on_tv
        if match is None:
            return None
        return ApplauseTarget(match.players if match.phase == "story" else (), match is on_tv)

    def stories(self, party: Party) -> Sequence[Story]:
        return stories.on_the_stage(party)

    def media_on_show(self, party: Party) -> Collection[str | None]:
        return [photo_of(party, match, side) for match in matches(party) for side in (0, 1)]

    def scene(self, party: Party) -> str:
        return arrangement.scene(party)

    def is_telling(self, party: Party) -> bool:
        match = arrangement.featured(party)
        return match is not None and match.phase == "story"
