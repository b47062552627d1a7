"""What is seen of the awards, built field by field."""

from msgspec import Struct

from party.room.activities.awards.state import find
from party.room.album.contents import kept_of
from party.room.album.state import VOTED, AwardName, VotedAward
from party.room.context import Context
from party.room.contribution import Contribution
from party.room.people.faces import Face
from party.room.state import Party


class Nominee(Struct):
    id: str
    author: str
    name: str
    face: Face
    text: str


class Award(Struct):
    award: AwardName
    players: list[str]
    # For those that the room voted on.
    phrases: list[Nominee]


class InEvening(Struct):
    nominees: list[Nominee]
    awards: list[Award]


class Own(Struct):
    ballot: dict[VotedAward, str]


def in_evening(context: Context) -> InEvening:
    """The nominees and the winners. No count of votes is shown, and no runner-up."""
    party, ceremony, view = context.party, find(context.party), InEvening([], [])
    if ceremony and ceremony.phase == "voting":
        view.nominees = _nominees(party, ceremony.still_nominated(party))
    awards = party.chapters[party.act_spec.chapter].awards if party.act_spec else None
    for award, winners in (awards or {}).items():
        if award not in VOTED:
            view.awards.append(Award(award, list(winners), []))
        elif told := kept_of(party, winners):
            view.awards.append(Award(award, [each.author for each in told], _nominees(party, told)))
    return view


def own(context: Context) -> Own:
    ceremony, voter = find(context.party), context.player.id if context.player else ""
    ballots = ceremony.ballots if ceremony else {}
    return Own({award: votes[voter] for award, votes in ballots.items() if voter in votes})


def _nominees(party: Party, told: list[Contribution]) -> list[Nominee]:
    authors = (party.guest(each.author) for each in told)
    return [
        Nominee(each.id, each.author, author.name, author.face, each.text)
        for each, author in zip(told, authors, strict=True)
    ]


ADDITIONS = {"me": own, "evening": in_evening}
