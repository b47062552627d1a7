"""The close: a last chance to keep a phrase, the room's vote, and what each guest has earned."""

from collections import Counter
from collections.abc import Mapping
from typing import get_args

from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context, Facts
from party.room.evening.base import enter, evening_of, is_overdue, with_evening
from party.room.evening.scoring import points_of
from party.room.evening.state import EarnedAward, VotedAward
from party.room.state import Party, Told
from party.room.values import replace

KEEPING_SECONDS = 25
VOTING_SECONDS = 30
SECONDS_AN_AWARD = 6
MOST_NOMINEES = 8
FEWEST_NOMINEES = 2
VOTED: tuple[VotedAward, ...] = get_args(VotedAward)


def begin(party: Party, facts: Facts) -> Party:
    party = enter(party, "keeping", facts, KEEPING_SECONDS)
    return party if party.told else end_step(party, facts)


def is_over(party: Party, facts: Facts) -> bool:
    return evening_of(party).step == "results" and is_overdue(party, facts)


def go_on(party: Party, facts: Facts) -> Party:
    step = evening_of(party).step
    voted = step == "voting" and _all_have_voted(party, facts)
    due = voted or (step != "results" and is_overdue(party, facts))
    return end_step(party, facts) if due else party


def end_step(party: Party, facts: Facts) -> Party:
    evening = evening_of(party)
    if evening.step == "keeping" and len(nominees := _nominate(party, facts)) >= FEWEST_NOMINEES:
        party = with_evening(party, replace(evening, nominees=nominees))
        return enter(party, "voting", facts, VOTING_SECONDS)
    # One more, for everyone by name.
    count = len(voted_winners(party)) + len(earned_winners(party)) + 1
    return enter(record(party), "results", facts, SECONDS_AN_AWARD * count)


def record(party: Party) -> Party:
    """For the album, which outlasts the evening. Doing it again changes nothing."""
    voted = {award: [each.id for each in told] for award, told in voted_winners(party).items()}
    awards = dict(party.awards)
    for award, winners in (*voted.items(), *reversed(earned_winners(party).items())):
        awards[award] = tuple(dict.fromkeys((*awards.get(award, ()), *winners)))
    return replace(party, awards=awards)


def may_vote(context: Context) -> bool:
    evening = context.party.evening
    return evening is not None and evening.step == "voting" and context.player is not None


def vote(context: Context, command: commands.AwardVote) -> Party:
    """Never for one's own."""
    party, voter = context.party, context.me.id
    if command.told not in (each.id for each in nominees_of(party) if each.author != voter):
        raise Refusal("not_allowed")
    evening = evening_of(party)
    ballot = {**evening.ballots.get(command.award, {}), voter: command.told}
    return with_evening(party, replace(evening, ballots={**evening.ballots, command.award: ballot}))


def nominees_of(party: Party) -> list[Told]:
    """One that its author takes back is out at once."""
    told = (party.told[each] for each in evening_of(party).nominees)
    return list(filter(party.shows, told))


def voted_winners(party: Party) -> dict[VotedAward, list[Told]]:
    nominees, winners = {each.id: each for each in nominees_of(party)}, {}
    for award in VOTED:
        choices = evening_of(party).ballots.get(award, {}).values()
        if best := _best(Counter(each for each in choices if each in nominees)):
            winners[award] = [nominees[each] for each in best]
    return winners


def earned_winners(party: Party) -> dict[EarnedAward, list[str]]:
    """The champion's comes last."""
    evening, winners = evening_of(party), {}
    for award in reversed(get_args(EarnedAward)):
        points = {
            who: each for who, each in points_of(evening, award).items() if who in party.players
        }
        if best := _best(points):
            winners[award] = best
    if evening.is_best_of_three:
        # It would say again who won most duels.
        winners.pop("champion", None)
    return winners


def _best(scores: Mapping[str, int]) -> list[str]:
    most = max(scores.values(), default=0)
    return [each for each, score in scores.items() if score == most > 0]


def _nominate(party: Party, facts: Facts) -> tuple[str, ...]:
    """Of the stories told in this evening: at random, and from as many authors as possible."""
    evening = evening_of(party).id
    kept = [each for each in party.told.values() if party.shows(each) and each.told_in == evening]
    facts.dice.shuffle(kept)
    first_of = {each.author: each for each in reversed(kept)}
    kept.sort(key=lambda each: first_of[each.author] is not each)
    return tuple(each.id for each in kept[:MOST_NOMINEES])


def _all_have_voted(party: Party, facts: Facts) -> bool:
    authors = {each.author for each in nominees_of(party)}
    voters = [each for each in party.players if each not in facts.gone and authors - {each}]
    ballots = evening_of(party).ballots
    return bool(voters) and all(
        each in ballots.get(award, ()) for award in VOTED for each in voters
    )
