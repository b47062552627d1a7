"""Who is nominated, and who wins each award."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import get_args

from party.room.activities.awards.state import find
from party.room.activities.state import ActSpec
from party.room.album.keeping import is_in_the_album, offered
from party.room.album.state import VOTED, AwardName
from party.room.context import Facts
from party.room.people.scores import points_of
from party.room.people.state import Merit
from party.room.state import Party
from party.room.values import replace

MOST_NOMINEES = 8
# An award that more people than this would share is not given.
MOST_WINNERS = 3


def nominate(party: Party, chapter: str, facts: Facts) -> tuple[str, ...]:
    """Picks among this evening's stories: at random, and from as many authors as possible."""
    told = (each for each in offered(party) if each.chapter == chapter and each.status == "told")
    kept = [each for each in told if is_in_the_album(party, each)]
    facts.dice.shuffle(kept)
    first_of = {each.author: each for each in reversed(kept)}
    kept.sort(key=lambda each: first_of[each.author] is not each)
    return tuple(each.id for each in kept[:MOST_NOMINEES])


def record(party: Party, spec: ActSpec) -> Party:
    """Settles the awards once, in the order of their showing, on the points and votes so far."""
    chapter = party.chapters[spec.chapter]
    if chapter.awards is not None or not (spec.occasion.is_ranked or spec.kind == "awards"):
        return party
    won = {award: tuple(who) for award, who in (*_earned(party, spec), *_voted(party)) if who}
    return party.with_chapter(spec.chapter, replace(chapter, awards=won))


def _voted(party: Party) -> list[tuple[AwardName, list[str]]]:
    """The winning phrases of each voted award. Ties go by the votes for both awards together."""
    if (ceremony := find(party)) is None:
        return []
    nominees = {each.id for each in ceremony.still_nominated(party)}
    votes = {
        award: Counter(filter(nominees.__contains__, ceremony.ballots.get(award, {}).values()))
        for award in VOTED
    }
    return [(award, _best(votes[award], sum(votes.values(), Counter()))) for award in VOTED]


def _earned(party: Party, spec: ActSpec) -> list[tuple[AwardName, list[str]]]:
    """The winners of each award for points, the champion last. Ties go by score, then by wins."""
    finer = points_of(party), points_of(party, "duellist")
    merits: Sequence[Merit] = get_args(Merit)[::-1]
    return [
        (merit, _best(points_of(party, merit), *finer))
        for merit in merits
        # For two, the champion's would say again who won most duels.
        if not (merit == "champion" and spec.is_for_two)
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
