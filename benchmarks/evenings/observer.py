"""Watches an evening for who has written, who has told, and who has nothing to do."""

from collections.abc import Iterable, Iterator

from party.room import formats
from party.room.circle.base import attempt_of
from party.room.evening import awards
from party.room.evening.base import evening_of
from party.room.moderation.record import circle_theme
from party.room.state import Match, Party


class Observer:
    """A side's phrase and its turn to tell count for everyone on the side."""

    def __init__(self, guests: Iterable[str]) -> None:
        self.wrote: set[str] = set()
        self.told: set[str] = set()
        # For each duel that reached its stories, whether a side won it.
        self.won: dict[str, bool] = {}
        self.longest_wait = dict.fromkeys(guests, 0.0)
        # How many were in a chat, summed over every look.
        self.chatted = 0
        # How many of the looks found a call going on, and who ever missed one.
        self.calling = 0
        self.missed_a_call: set[str] = set()
        # Every phrase that was sealed, by its writer and its theme.
        self._sealed: dict[tuple[str, str], str] = {}
        self._came_to_something: set[tuple[str, str]] = set()
        self._last_busy = dict(self.longest_wait)

    def look(self, party: Party, now: float, writers: set[str]) -> None:
        self._note_phrases_and_stories(party)
        self._follow_the_sealed(party)
        self.calling += party.call is not None
        self.missed_a_call.update(each.id for each in party.players.values() if each.missed_call)
        chatting = [
            each.id for each in party.players.values() if each.chat and each.chat.people[1:]
        ]
        self.chatted += len(chatting)
        busy = writers.union(_busy(party), chatting)
        self._last_busy.update(dict.fromkeys(busy, now))
        for guest in self._last_busy.keys() - busy:
            self.longest_wait[guest] = max(self.longest_wait[guest], now - self._last_busy[guest])

    @property
    def lost(self) -> int:
        """The sealed phrases that their writers have neither to keep nor back in their field."""
        return len(self._sealed.keys() - self._came_to_something)

    def _follow_the_sealed(self, party: Party) -> None:
        for match in party.matches.values():
            for writer, entry in match.written.items():
                if entry.phrase:
                    self._sealed[writer, match.theme or ""] = entry.phrase.typed
        for writer, entry in party.entries.items():
            if entry.phrase:
                self._sealed[writer, circle_theme(party) or ""] = entry.phrase.typed
        self._came_to_something.update((each.author, each.theme) for each in party.told.values())
        self._came_to_something.update(
            key for key, text in self._sealed.items() if party.players[key[0]].unplayed == text
        )

    def _note_phrases_and_stories(self, party: Party) -> None:
        self.wrote.update(party.entries)
        if party.circle and party.circle.phase == "story" and party.circle.author:
            self.told.add(party.circle.author)
        for match in party.matches.values():
            for side, phrase in zip(match.sides, match.phrases, strict=True):
                self.wrote.update(side if phrase else ())
            if match.duel and match.teller is not None:
                self.won[match.id] = match.duel.winner is not None
                self.told.update(match.sides[match.teller])


def _busy(party: Party) -> Iterator[str]:
    """Those with something to do or a story to hear. A card and the awards' results are neither."""
    for match in party.matches.values():
        yield from _busy_at(match)
    if (featured := formats.featured(party)) and _is_worth_following(featured):
        yield from party.players
    yield from _busy_in_the_circle(party)
    evening = evening_of(party)
    if evening.step == "voting":
        for award in awards.VOTED:
            yield from party.players.keys() - evening.ballots.get(award, {}).keys()


def _busy_at(match: Match) -> Iterator[str]:
    for side, phrase in zip(match.sides, match.phrases, strict=True):
        if phrase is None or _is_worth_following(match):
            yield from side


def _is_worth_following(match: Match) -> bool:
    return match.phase == "playing" or match.teller is not None


def _busy_in_the_circle(party: Party) -> Iterable[str]:
    """Whoever has solved the phrase, or has voted, is only waiting for the rest."""
    circle = party.circle
    if circle is None or circle.phase == "writing":
        return ()
    if circle.phase == "solving":
        return party.players.keys() - circle.solved
    if circle.phase == "voting":
        return (each for each in party.players if attempt_of(party, each).vote is None)
    return party.players
