"""What guests do in a circle, and for one that is still to come."""

from dataclasses import dataclass

from benchmarks.evenings import habits
from benchmarks.evenings.room import Room
from party.game.solo import Solo
from party.room import commands
from party.room.circle.state import Circle


@dataclass
class _Draft:
    phrase: str
    seconds_left: float


class Writers:
    """Whoever is free writes for the circle. A duel interrupts them, and they go on afterwards."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._drafts: dict[tuple[str, str], _Draft] = {}

    def write_for(self, seconds: float) -> set[str]:
        """Returns those who were writing."""
        party, theme = self._room.party, self._theme()
        if theme is None:
            return set()
        free = (each.id for each in party.players.values() if not each.match)
        writers = [each for each in free if each not in party.entries]
        for writer in writers:
            draft = self._draft_of(writer, theme)
            draft.seconds_left -= seconds
            if draft.seconds_left <= 0:
                self._room.send(writer, self._sealing(draft.phrase), after=0)
        return set(writers)

    def _theme(self) -> str | None:
        if circle := self._room.party.circle:
            return circle.theme if circle.phase == "writing" else None
        topic = self._room.evening.circle_topic
        return topic.title if topic else None

    def _draft_of(self, writer: str, theme: str) -> _Draft:
        if (writer, theme) not in self._drafts:
            room = self._room
            phrase = room.dice.choice(habits.PHRASES)
            seconds = room.guests[writer].writing(phrase, room.dice)
            self._drafts[writer, theme] = _Draft(phrase, seconds)
        return self._drafts[writer, theme]

    def _sealing(self, phrase: str) -> commands.Command:
        circle = self._room.party.circle
        return commands.CircleWrite(circle.id, phrase) if circle else commands.WriteAhead(phrase)


class Solvers:
    """The author bluffs, and so behaves as everyone else does until the story."""

    def __init__(self, room: Room) -> None:
        self._room = room
        # Those who do not know the phrase yet, and how much of it each must see.
        self._needs: dict[str, float] = {}

    def react(self) -> None:
        room, circle = self._room, self._room.party.circle
        if circle is None or circle.solo is None:
            return
        if room.is_new(circle.id, circle.number):
            self._needs = {guest: habits.share_needed(room.dice) for guest in room.guests}
        if not room.is_new(circle.id, circle.step, circle.wait):
            return
        if circle.phase == "solving":
            self._guess(circle, circle.solo)
            self._move(circle, circle.solo)
        elif circle.phase == "voting":
            self._vote(circle)
        elif circle.author:
            told = commands.CircleNext(circle.id, circle.number, "story")
            room.send(circle.author, told, habits.TELLING.pick(room.dice))

    def _guess(self, circle: Circle, solo: Solo) -> None:
        room, board = self._room, solo.board
        shown = habits.share_shown(board)
        guess = commands.CircleGuess(circle.id, circle.number, solo.sheet.phrase.typed)
        for guest in [each for each, need in self._needs.items() if need <= shown]:
            del self._needs[guest]
            room.send(guest, guess, room.guests[guest].guessing(board, room.dice))

    def _move(self, circle: Circle, solo: Solo) -> None:
        if circle.wait != "holder" or circle.holder is None:
            return
        room = self._room
        move: commands.Command = commands.CircleDraw(circle.id, circle.step)
        if solo.pending:
            move = commands.CircleChoose(circle.id, circle.step, room.dice.choice(solo.on_offer))
        room.send(circle.holder, move, habits.A_TAP.pick(room.dice))

    def _vote(self, circle: Circle) -> None:
        room = self._room
        for guest in room.guests:
            choice = room.dice.choice(circle.candidates)
            vote = commands.CircleVote(circle.id, circle.number, choice)
            room.send(guest, vote, habits.VOTING_FOR_AN_AUTHOR.pick(room.dice))
