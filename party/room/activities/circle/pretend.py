"""What pretend guests do in a circle."""

from functools import partial

from party.game.guess import share_uncovered
from party.game.solo import Solo
from party.room.activities.circle import commands
from party.room.activities.circle.base import find, find_next, written
from party.room.activities.circle.state import Circle
from party.room.commands import Command
from party.room.pretending.guests import PretendGuests, PretendPlayer


class PretendSolvers(PretendPlayer):
    """Guests who write, draw, guess and vote. The author bluffs, and acts like the rest."""

    def __init__(self, guests: PretendGuests) -> None:
        super().__init__(guests)
        # Those who do not know the phrase yet, and how much of it each must see.
        self._needs: dict[str, float] = {}

    def react(self) -> None:
        guests, circle = self.guests, find(self.guests.party)
        if circle is None or circle.solo is None:
            self._write(circle)
            return
        if guests.is_new(circle.id, circle.number):
            self._needs = {guest: guests.habits.share_needed(guests.dice) for guest in guests.ids}
        for guest in self._needs if circle.phase == "solving" else ():
            guests.phones.want(guest)
        # No tile is drawn during a call, so the holder taps again after it.
        if not guests.party.call and guests.is_new("move", circle.id, circle.step, circle.deadline):
            self._move(circle, circle.solo)
        self._vote(circle)
        if not guests.is_new(circle.id, circle.step, circle.wait):
            return
        if circle.phase == "solving":
            self._guess(circle, circle.solo)
        elif circle.phase == "story" and circle.author:
            told = commands.CircleNext(circle.id, circle.number, "story")
            # Someone reads a sent-in phrase's lines out.
            reader = next(iter(guests.ids)) if circle.author in circle.senders else circle.author
            guests.send_after_talking(reader, told, guests.habits.telling.pick(guests.dice))

    def _write(self, opened: Circle | None) -> None:
        """Whoever is in no duel writes for the open circle, or else for the next."""
        party = self.guests.party
        circle = opened or find_next(party)
        if circle is None:
            return
        guests = self.guests
        for guest in (each.id for each in party.players.values() if not each.match):
            sealing = partial(commands.CircleWrite, circle.id, photo=guests.photo_for(guest))
            if guest in written(party):
                guests.add_lines(guest, written(party)[guest].id)
            elif guests.has_a_phrase(guest):
                guests.write(guest, circle.id, sealing if opened else commands.WriteAhead)
            elif opened and guests.is_new("pass", circle.id, guest):
                guests.tap(guest, commands.CirclePass(circle.id))

    def _guess(self, circle: Circle, solo: Solo) -> None:
        guests, board = self.guests, solo.board
        shown = share_uncovered(board)
        guess = commands.CircleGuess(circle.id, circle.number, solo.sheet.phrase.typed)
        for guest in [each for each, need in self._needs.items() if need <= shown]:
            del self._needs[guest]
            # Nobody reads the board before its tiles have tumbled out.
            guests.send(guest, guess, circle.tumbling + guests.guessing(guest, board))

    def _move(self, circle: Circle, solo: Solo) -> None:
        if circle.wait != "holder" or circle.holder is None:
            return
        guests = self.guests
        move: Command = commands.CircleDraw(circle.id, circle.step)
        if solo.pending:
            move = commands.CircleChoose(circle.id, circle.step, guests.dice.choice(solo.on_offer))
        guests.tap(circle.holder, move)

    def _vote(self, circle: Circle) -> None:
        guests = self.guests
        voters = {"solving": circle.solved, "voting": guests.ids}.get(circle.phase, ())
        for guest in voters if circle.candidates else ():
            if not guests.is_new("vote", circle.id, circle.number, guest):
                continue
            choice = guests.dice.choice([each for each in circle.candidates if each != guest])
            vote = commands.CircleVote(circle.id, circle.number, choice)
            guests.send(guest, vote, guests.habits.voting_for_an_author.pick(guests.dice))
