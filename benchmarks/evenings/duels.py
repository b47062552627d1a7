"""What guests do in a duel. A side acts as one, through the phone of its first player."""

from collections import defaultdict

from benchmarks.evenings import habits
from benchmarks.evenings.room import Room
from party.game.alphabet import HIDDEN
from party.game.duel import Duel
from party.game.guess import share_uncovered
from party.room.activities.duels import commands
from party.room.activities.duels.base import find
from party.room.activities.duels.state import Match
from party.room.commands import Command
from party.room.values import touched


class Duellists:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._seen = room.party.activities
        # For each match and side, how much of the other's phrase it must see to know it.
        self._needs: dict[tuple[str, int], float] = defaultdict(
            lambda: room.habits.share_needed(room.dice)
        )
        self._last_guess_at: dict[tuple[str, int], float] = {}

    def react(self) -> None:
        before, self._seen = self._seen, self._room.party.activities
        for changed in touched(before, self._seen):
            if match := find(self._room.party, changed):
                self._react_to(match)

    def _react_to(self, match: Match) -> None:
        step = match.duel and match.duel.step
        cue = (match.phase, match.theme, step, match.teller, match.last_guesses is None)
        if not self._room.is_new(match.id, *cue):
            return
        if match.phase == "theme":
            self._agree_on_a_theme(match)
        elif match.phase == "story":
            self._tell(match)
        elif match.duel and match.last_guesses:
            self._guess_for_the_last_time(match, match.duel, match.last_guesses)
        elif match.duel:
            self._move(match, match.duel)

    def _agree_on_a_theme(self, match: Match) -> None:
        room, (first, second) = self._room, match.sides
        if match.theme is None:
            proposal = commands.Propose(match.id, match.suggestions[0]["es"])
            room.send(first[0], proposal, habits.PROPOSING_A_THEME.pick(room.dice))
        else:
            acceptance = commands.Accept(match.id, match.theme)
            room.send(second[0], acceptance, room.habits.a_tap.pick(room.dice))

    def _move(self, match: Match, duel: Duel) -> None:
        room, side = self._room, duel.to_move
        mover, seconds = match.sides[side][0], habits.A_MOVE_IN_A_DUEL.pick(room.dice)
        move: Command
        if duel.pending:
            kind = commands.Give if duel.pending == "give" else commands.Choose
            move = kind(match.id, duel.step, room.dice.choice(duel.on_offer(side)))
        elif self._knows(match, duel, side):
            move = commands.Guess(match.id, duel.step, duel.sheets[1 - side].phrase.typed)
            seconds += room.guessing(mover, duel.board(side))
        else:
            move = commands.Draw(match.id, duel.step)
        room.send(mover, move, seconds)

    def _guess_for_the_last_time(self, match: Match, duel: Duel, left: tuple[bool, bool]) -> None:
        """A side that does not know fills the boxes all the same."""
        room = self._room
        for side in (each for each in (0, 1) if left[each]):
            guesser, board = match.sides[side][0], duel.board(side)
            text = duel.sheets[1 - side].phrase.typed
            if not self._knows(match, duel, side):
                boxes = zip(text, board, strict=True)
                text = "".join("X" if shown == HIDDEN else letter for letter, shown in boxes)
            # The other's guess moves the step on, but what this side has typed is still there.
            typing = room.guessing(guesser, board)
            due = self._last_guess_at.setdefault((match.id, side), room.now + typing)
            room.send(guesser, commands.Guess(match.id, duel.step, text), max(0, due - room.now))

    def _tell(self, match: Match) -> None:
        room = self._room
        if match.teller is None:
            again = (
                room.evening.brief.is_for_two and room.party.counters.match < habits.DUELS_FOR_TWO
            )
            for player in match.players:
                last = commands.Rematch(match.id) if again else commands.Finish(match.id)
                room.send(player, last, room.habits.a_tap.pick(room.dice))
        else:
            told = commands.NextStory(match.id, match.teller)
            room.send_after_talking(
                match.sides[match.teller][0], told, room.habits.telling.pick(room.dice)
            )

    def _knows(self, match: Match, duel: Duel, side: int) -> bool:
        return share_uncovered(duel.board(side)) >= self._needs[match.id, side]
