"""What guests do in a circle, once it is written."""

from benchmarks.evenings import habits
from benchmarks.evenings.room import Room
from party.game.guess import share_uncovered
from party.game.solo import Solo
from party.room.activities.circle import commands
from party.room.activities.circle.base import find
from party.room.activities.circle.state import Circle
from party.room.commands import Command


class Solvers:
    """The author bluffs, and so behaves as everyone else does until the story."""

    def __init__(self, room: Room) -> None:
        self._room = room
        # Those who do not know the phrase yet, and how much of it each must see.
        self._needs: dict[str, float] = {}

    def react(self) -> None:
        room, circle = self._room, find(self._room.party)
        if circle is None or circle.solo is None:
            return
        if room.is_new(circle.id, circle.number):
            self._needs = {guest: habits.share_needed(room.dice) for guest in room.guests}
        for guest in self._needs if circle.phase == "solving" else ():
            room.phones.want(guest)
        # No tile is drawn during a call, so the holder taps again after it.
        if not room.party.call and room.is_new("move", circle.id, circle.step, circle.deadline):
            self._move(circle, circle.solo)
        self._vote(circle)
        if not room.is_new(circle.id, circle.step, circle.wait):
            return
        if circle.phase == "solving":
            self._guess(circle, circle.solo)
        elif circle.phase == "story" and circle.author:
            told = commands.CircleNext(circle.id, circle.number, "story")
            room.send_after_talking(circle.author, told, habits.TELLING.pick(room.dice))

    def _guess(self, circle: Circle, solo: Solo) -> None:
        room, board = self._room, solo.board
        shown = share_uncovered(board)
        guess = commands.CircleGuess(circle.id, circle.number, solo.sheet.phrase.typed)
        for guest in [each for each, need in self._needs.items() if need <= shown]:
            del self._needs[guest]
            # Nobody reads the board before its tiles have tumbled out.
            room.send(guest, guess, circle.tumbling + room.guests[guest].guessing(board, room.dice))

    def _move(self, circle: Circle, solo: Solo) -> None:
        if circle.wait != "holder" or circle.holder is None:
            return
        room = self._room
        move: Command = commands.CircleDraw(circle.id, circle.step)
        if solo.pending:
            move = commands.CircleChoose(circle.id, circle.step, room.dice.choice(solo.on_offer))
        room.send(circle.holder, move, habits.A_TAP.pick(room.dice))

    def _vote(self, circle: Circle) -> None:
        room = self._room
        voters = {"solving": circle.solved, "voting": room.guests}.get(circle.phase, ())
        for guest in voters if circle.candidates else ():
            if not room.is_new("vote", circle.id, circle.number, guest):
                continue
            choice = room.dice.choice([each for each in circle.candidates if each != guest])
            vote = commands.CircleVote(circle.id, circle.number, choice)
            room.send(guest, vote, habits.VOTING_FOR_AN_AUTHOR.pick(room.dice))
