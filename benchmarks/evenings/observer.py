"""Watches an evening for who has written, who has told, and who has nothing to do."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from party.room.activities.awards import state as awards
from party.room.activities.circle import base as circles
from party.room.activities.duels.arrangement import featured
from party.room.activities.duels.base import has_sealed, matches
from party.room.activities.duels.state import Match
from party.room.activities.tribute import state as tributes
from party.room.album.state import VOTED
from party.room.state import Party


@dataclass
class PhraseUp:
    """One phrase of a circle. Its times are counts of looks."""

    author: str
    quick: bool
    solved_by: int = 0
    before_the_story: int = 0
    story: int = 0
    calls: int = 0


class Observer:
    """A side's phrase and its turn to tell count for everyone on the side."""

    def __init__(self, guests: Iterable[str]) -> None:
        self.wrote: set[str] = set()
        self.told: set[str] = set()
        # For each duel that reached its stories, whether a side won it.
        self.won: dict[str, bool] = {}
        self.longest_wait = dict.fromkeys(guests, 0.0)
        # How many of the looks found a call going on, and who ever missed one.
        self.calling = 0
        self.missed_a_call: set[str] = set()
        # Every phrase that was sealed, by its writer and its theme.
        self._sealed: set[tuple[str, str]] = set()
        self._came_to_something: set[tuple[str, str]] = set()
        self._last_busy = dict(self.longest_wait)
        # By circle and number.
        self.phrases: dict[tuple[str, int], PhraseUp] = {}

    def look(self, party: Party, now: float, writers: set[str]) -> None:
        self._note_phrases_and_stories(party)
        self._follow_the_sealed(party)
        self._time_the_phrase(party)
        self.calling += party.call is not None
        self.missed_a_call.update(each.id for each in party.players.values() if each.missed_call)
        busy = writers.union(_busy(party))
        self._last_busy.update(dict.fromkeys(busy, now))
        for guest in self._last_busy.keys() - busy:
            self.longest_wait[guest] = max(self.longest_wait[guest], now - self._last_busy[guest])

    @property
    def lost(self) -> int:
        """The sealed phrases that their writers have neither to keep nor back in their field."""
        return len(self._sealed - self._came_to_something)

    def _time_the_phrase(self, party: Party) -> None:
        if (circle := circles.find(party)) is None or circle.author is None:
            return
        phrase = self.phrases.setdefault(
            (circle.id, circle.number), PhraseUp(circle.author, circle.quick)
        )
        phrase.solved_by = len(circle.solved)
        if party.call:
            phrase.calls += 1
        elif circle.phase == "story":
            phrase.story += 1
        else:
            phrase.before_the_story += 1

    def _follow_the_sealed(self, party: Party) -> None:
        for each in party.contributions.values():
            self._sealed.add((each.author, each.theme))
            if each.is_over or each.status == "given_back":
                self._came_to_something.add((each.author, each.theme))

    def _note_phrases_and_stories(self, party: Party) -> None:
        self.wrote.update(circles.written(party))
        if (circle := circles.find(party)) and circle.phase == "story" and circle.author:
            self.told.add(circle.author)
        for match in matches(party):
            for side in (0, 1):
                self.wrote.update(match.sides[side] if has_sealed(party, match, side) else ())
            if match.duel and match.teller is not None:
                self.won[match.id] = match.duel.winner is not None
                self.told.update(match.sides[match.teller])


def _busy(party: Party) -> Iterator[str]:
    """Those with something to do or a story to hear. A card and the awards' results are neither."""
    for match in matches(party):
        for side in (0, 1):
            if not has_sealed(party, match, side) or _is_worth_following(match):
                yield from match.sides[side]
    if (on_tv := featured(party)) and _is_worth_following(on_tv):
        yield from party.players
    if tributes.find(party):
        yield from party.players
    yield from _busy_in_the_circle(party)
    if (ceremony := awards.find(party)) and ceremony.phase == "voting":
        for award in VOTED:
            yield from party.players.keys() - ceremony.ballots.get(award, {}).keys()


def _is_worth_following(match: Match) -> bool:
    return match.phase == "playing" or match.teller is not None


def _busy_in_the_circle(party: Party) -> Iterable[str]:
    """Whoever has solved the phrase and voted is only waiting for the rest."""
    circle = circles.find(party)
    if circle is None or circle.phase == "writing":
        return ()
    if circle.phase == "solving":
        unvoted = (each for each in circle.solved if not circle.attempt_of(each).vote)
        return (party.players.keys() - circle.solved).union(unvoted if circle.candidates else ())
    if circle.phase == "voting":
        return (each for each in party.players if circle.attempt_of(each).vote is None)
    return party.players
