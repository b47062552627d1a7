"""What guests do in a circle, once it is written."""

from party.game.guess import share_uncovered
from party.game.solo import Solo
from party.pretend.troupe import Troupe
from party.room.activities.circle import commands
from party.room.activities.circle.base import find
from party.room.activities.circle.state import Circle
from party.room.commands import Command


class Solvers:
    """The author bluffs, and so behaves as everyone else does until the story."""

    def __init__(self, troupe: Troupe) -> None:
        self._troupe = troupe
        # Those who do not know the phrase yet, and how much of it each must see.
        self._needs: dict[str, float] = {}

    def react(self) -> None:
        troupe, circle = self._troupe, find(self._troupe.party)
        if circle is None or circle.solo is None:
            return
        if troupe.is_new(circle.id, circle.number):
            self._needs = {
                guest: troupe.habits.share_needed(troupe.dice) for guest in troupe.guests
            }
        for guest in self._needs if circle.phase == "solving" else ():
            troupe.phones.want(guest)
        # No tile is drawn during a call, so the holder taps again after it.
        if not troupe.party.call and troupe.is_new("move", circle.id, circle.step, circle.deadline):
            self._move(circle, circle.solo)
        self._vote(circle)
        if not troupe.is_new(circle.id, circle.step, circle.wait):
            return
        if circle.phase == "solving":
            self._guess(circle, circle.solo)
        elif circle.phase == "story" and circle.author:
            told = commands.CircleNext(circle.id, circle.number, "story")
            troupe.send_after_talking(circle.author, told, troupe.habits.telling.pick(troupe.dice))

    def _guess(self, circle: Circle, solo: Solo) -> None:
        troupe, board = self._troupe, solo.board
        shown = share_uncovered(board)
        guess = commands.CircleGuess(circle.id, circle.number, solo.sheet.phrase.typed)
        for guest in [each for each, need in self._needs.items() if need <= shown]:
            del self._needs[guest]
            # Nobody reads the board before its tiles have tumbled out.
            troupe.send(guest, guess, circle.tumbling + troupe.guessing(guest, board))

    def _move(self, circle: Circle, solo: Solo) -> None:
        if circle.wait != "holder" or circle.holder is None:
            return
        troupe = self._troupe
        move: Command = commands.CircleDraw(circle.id, circle.step)
        if solo.pending:
            move = commands.CircleChoose(circle.id, circle.step, troupe.dice.choice(solo.on_offer))
        troupe.send(circle.holder, move, troupe.habits.a_tap.pick(troupe.dice))

    def _vote(self, circle: Circle) -> None:
        troupe = self._troupe
        voters = {"solving": circle.solved, "voting": troupe.guests}.get(circle.phase, ())
        for guest in voters if circle.candidates else ():
            if not troupe.is_new("vote", circle.id, circle.number, guest):
                continue
            choice = troupe.dice.choice([each for each in circle.candidates if each != guest])
            vote = commands.CircleVote(circle.id, circle.number, choice)
            troupe.send(guest, vote, troupe.habits.voting_for_an_author.pick(troupe.dice))
