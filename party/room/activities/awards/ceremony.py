"""The steps of the close, and the room's vote."""

from party.game.refusal import Refusal
from party.room.activities.awards import winners
from party.room.activities.awards.state import Ceremony, Phase, find
from party.room.activities.state import FLOOR, ActSpec
from party.room.activities.writing import most_on_one_phone
from party.room.album.state import VOTED, VotedAward
from party.room.clock import Deadline
from party.room.commands import Command
from party.room.context import Context, Facts, in_the_room
from party.room.state import Party
from party.room.values import replace, without

VOTING_SECONDS = 30
SECONDS_TO_VOTE_AGAIN = 15
SECONDS_AN_AWARD = 6
FEWEST_NOMINEES = 2


class AwardVote(Command, frozen=True):
    award: VotedAward
    told: str


def begin(party: Party, spec: ActSpec, facts: Facts) -> Party:
    nominees = winners.nominate(party, spec.chapter, facts)
    ceremony = Ceremony(id=spec.chapter, since=facts.now, nominees=nominees)
    if len(nominees) < FEWEST_NOMINEES:
        return end_step(party, ceremony, facts)
    seconds = VOTING_SECONDS * most_on_one_phone(party.players, facts)
    return party.with_state(_at(ceremony, "voting", seconds, facts))


def end_step(party: Party, ceremony: Ceremony, facts: Facts) -> Party:
    if ceremony.phase == "results":
        return party.without_state(FLOOR)
    party = winners.record(party, party.current_act())
    # After the awards, one more screen lists everyone by name.
    count = len(party.chapters[ceremony.id].awards or ()) + 1
    return party.with_state(_at(ceremony, "results", SECONDS_AN_AWARD * count, facts))


def may_vote(context: Context) -> bool:
    ceremony = find(context.party) if context.player else None
    return ceremony is not None and ceremony.phase == "voting"


def vote(context: Context, command: AwardVote) -> Party:
    """Records a vote for an award, unless it is for the voter's own phrase."""
    party, voter, ceremony = context.party, context.me.id, find(context.party)
    assert ceremony is not None
    if command.told not in (w.id for w in ceremony.still_nominated(party) if w.author != voter):
        raise Refusal("not_allowed")
    ballot = {**ceremony.ballots.get(command.award, {}), voter: command.told}
    return party.with_state(replace(ceremony, ballots={**ceremony.ballots, command.award: ballot}))


def still_to_vote(party: Party, ceremony: Ceremony) -> list[str]:
    authors = {each.author for each in ceremony.still_nominated(party)}
    ballots = [ceremony.ballots.get(award, {}) for award in VOTED]
    voters = (each for each in in_the_room(party) if authors - {each})
    return [each for each in voters if not all(each in ballot for ballot in ballots)]


def drop_void_votes(party: Party, ceremony: Ceremony, now: float) -> Party:
    """Whoever voted for a phrase that has been taken back is asked again, with time to answer."""
    standing = {each.id for each in ceremony.still_nominated(party)}
    ballots = {
        award: {voter: told for voter, told in ballot.items() if told in standing}
        for award, ballot in ceremony.ballots.items()
    }
    if ballots == ceremony.ballots:
        return party
    lacking = SECONDS_TO_VOTE_AGAIN - party.clock.left(now) if party.clock else 0
    return party.with_state(replace(ceremony, ballots=ballots).longer(max(0, lacking), now))


def withdraw(party: Party, ceremony: Ceremony, player: str) -> Party:
    """Takes out a removed guest's votes. Their phrases are deleted, and so no longer nominated."""
    ballots = {award: without(ballot, player) for award, ballot in ceremony.ballots.items()}
    return party.with_state(replace(ceremony, ballots=ballots))


def _at(ceremony: Ceremony, phase: Phase, seconds: float, facts: Facts) -> Ceremony:
    return replace(ceremony, phase=phase, since=facts.now, deadline=Deadline(facts.now, seconds))
