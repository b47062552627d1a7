"""The close: a last chance to keep a phrase, the room's vote, and what each guest has earned."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import get_args

from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context, Facts, in_the_room
from party.room.evening.base import enter, evening_of, is_overdue, with_evening
from party.room.evening.scoring import points_of
from party.room.evening.state import AwardName, EarnedAward, VotedAward
from party.room.needs import NOBODY, Need, most_of, most_on_one_phone
from party.room.state import Party, Told
from party.room.values import replace

KEEPING_SECONDS = 25
VOTING_SECONDS = 30
SECONDS_AN_AWARD = 6
MOST_NOMINEES = 8
FEWEST_NOMINEES = 2
# An award that more would share says nothing of any of them.
MOST_WINNERS = 3
VOTED: tuple[VotedAward, ...] = get_args(VotedAward)


def begin(party: Party, facts: Facts) -> Party:
    party = enter(
        party, "keeping", facts, KEEPING_SECONDS * most_on_one_phone(party.players, facts)
    )
    return party if _told_tonight(party) else end_step(party, facts)


def need(party: Party) -> Need:
    room = in_the_room(party)
    match evening_of(party).step:
        case "keeping":
            # To keep nothing takes no tap, so calling only some could go on for ever.
            return Need(room, lambda asleep: bool(room) and asleep.issuperset(room))
        case "voting":
            return most_of(_still_to_vote(party), room)
    return NOBODY


def is_over(party: Party, facts: Facts) -> bool:
    return evening_of(party).step == "results" and is_overdue(party, facts)


def go_on(party: Party, facts: Facts) -> Party:
    step = evening_of(party).step
    voted = step == "voting" and not _still_to_vote(party)
    due = voted or (step != "results" and is_overdue(party, facts))
    return end_step(party, facts) if due else party


def end_step(party: Party, facts: Facts) -> Party:
    evening = evening_of(party)
    if evening.step == "keeping" and len(nominees := _nominate(party, facts)) >= FEWEST_NOMINEES:
        party = with_evening(party, replace(evening, nominees=nominees))
        return enter(
            party, "voting", facts, VOTING_SECONDS * most_on_one_phone(party.players, facts)
        )
    party = record(party)
    # One more, for everyone by name.
    count = len(party.chapters[evening.id].awards or ()) + 1
    return enter(party, "results", facts, SECONDS_AN_AWARD * count)


def record(party: Party) -> Party:
    """Settles the awards, in the order of their showing, on what has been earned and voted so far.

    Once they are settled, it changes nothing.
    """
    key = evening_of(party).id
    if party.chapters[key].awards is not None:
        return party
    won = {award: tuple(who) for award, who in (*_earned(party), *_voted(party)) if who}
    return replace(
        party, chapters={**party.chapters, key: replace(party.chapters[key], awards=won)}
    )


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


def _voted(party: Party) -> list[tuple[AwardName, list[str]]]:
    """A wide tie goes to the phrases with most votes for both awards together."""
    nominees, ballots = {each.id for each in nominees_of(party)}, evening_of(party).ballots
    votes = {
        award: Counter(each for each in ballots.get(award, {}).values() if each in nominees)
        for award in VOTED
    }
    return [(award, _best(votes[award], sum(votes.values(), Counter()))) for award in VOTED]


def _earned(party: Party) -> list[tuple[AwardName, list[str]]]:
    """The champion's comes last. A wide tie goes by the whole score, and then by duels won."""
    evening = evening_of(party)
    finer = points_of(evening), points_of(evening, "duellist")
    awards: Sequence[EarnedAward] = get_args(EarnedAward)[::-1]
    return [
        (award, _best(points_of(evening, award), *finer))
        for award in awards
        # In a best of three, the champion's would say again who won most duels.
        if not (award == "champion" and evening.is_best_of_three)
    ]


def _best(scores: Mapping[str, int], *finer: Mapping[str, int]) -> list[str]:
    """The highest scorers, or nobody if even the finer measures leave too many of them."""
    best = [each for each, score in scores.items() if score > 0]
    for measure in (scores, *finer):
        most = max((measure.get(each, 0) for each in best), default=0)
        best = [each for each in best if measure.get(each, 0) == most]
        if len(best) <= MOST_WINNERS:
            return best
    return []


def _told_tonight(party: Party) -> list[Told]:
    return [each for each in party.told.values() if each.chapter == evening_of(party).id]


def _nominate(party: Party, facts: Facts) -> tuple[str, ...]:
    """Of the stories told in this evening: at random, and from as many authors as possible."""
    kept = [each for each in _told_tonight(party) if party.shows(each) and each.came_up]
    facts.dice.shuffle(kept)
    first_of = {each.author: each for each in reversed(kept)}
    kept.sort(key=lambda each: first_of[each.author] is not each)
    return tuple(each.id for each in kept[:MOST_NOMINEES])


def _still_to_vote(party: Party) -> list[str]:
    authors = {each.author for each in nominees_of(party)}
    ballots = [evening_of(party).ballots.get(award, {}) for award in VOTED]
    voters = (each for each in in_the_room(party) if authors - {each})
    return [each for each in voters if not all(each in ballot for ballot in ballots)]
