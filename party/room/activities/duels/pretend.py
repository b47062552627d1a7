"""What pretend guests do in a duel. A side acts as one, through the phone of its first player."""

from collections import defaultdict
from functools import partial

from party.game.alphabet import HIDDEN
from party.game.duel import Duel
from party.game.guess import share_uncovered
from party.room.activities.duels import commands
from party.room.activities.duels.arrangement import at_tables
from party.room.activities.duels.base import find, has_sealed, matches, round_of
from party.room.activities.duels.state import Match
from party.room.album.keeping import by_author
from party.room.commands import Command
from party.room.pretending.guests import PretendGuests, PretendPlayer
from party.room.themes.theme import in_language
from party.room.values import touched


class PretendDuellists(PretendPlayer):
    def __init__(self, guests: PretendGuests) -> None:
        super().__init__(guests)
        self._seen = guests.party.activities
        # For each match and side, how much of the other's phrase it must see to know it.
        self._needs: dict[tuple[str, int], float] = defaultdict(
            lambda: guests.habits.share_needed(guests.dice)
        )
        self._last_guess_at: dict[tuple[str, int], float] = {}

    def react(self) -> None:
        before, self._seen = self._seen, self.guests.party.activities
        for changed in touched(before, self._seen):
            if match := find(self.guests.party, changed):
                self._react_to(match)
        for match in matches(self.guests.party):
            for side in (0, 1):
                writer = match.sides[side][0]
                if match.phase == "writing" and not has_sealed(self.guests.party, match, side):
                    self.guests.write(writer, match.id, partial(commands.Write, match.id))
                elif match.phase in ("writing", "waiting"):
                    self.guests.add_lines(writer, match.phrase_id(side))

    def fill_the_wait(self) -> None:
        """Whoever has left their table is offered their latest phrase to write about."""
        party = self.guests.party
        for guest in party.players.values() if round_of(party) and at_tables(party) else ():
            told = (each for each in by_author(party).get(guest.id, ()) if each.is_over)
            if not guest.match and (latest := max(told, key=lambda w: w.number, default=None)):
                self.guests.add_lines(guest.id, latest.id)

    def _react_to(self, match: Match) -> None:
        step = match.duel and match.duel.step
        cue = (match.phase, match.theme, step, match.teller, match.last_guesses is None)
        if not self.guests.is_new(match.id, *cue):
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
        guests, (first, second) = self.guests, match.sides
        if match.theme is None:
            idea = in_language(match.suggestions[0], guests.party.settings.language)
            proposal = commands.Propose(match.id, idea)
            guests.send(first[0], proposal, guests.habits.proposing_a_theme.pick(guests.dice))
        else:
            guests.tap(second[0], commands.Accept(match.id, match.theme))

    def _move(self, match: Match, duel: Duel) -> None:
        guests, side = self.guests, duel.to_move
        mover, seconds = match.sides[side][0], guests.habits.a_move_in_a_duel.pick(guests.dice)
        move: Command
        if duel.pending:
            kind = commands.Give if duel.pending == "give" else commands.Choose
            move = kind(match.id, duel.step, guests.dice.choice(duel.on_offer(side)))
        elif self._knows(match, duel, side):
            move = commands.Guess(match.id, duel.step, duel.sheets[1 - side].phrase.typed)
            seconds += guests.guessing(mover, duel.board(side))
        else:
            move = commands.Draw(match.id, duel.step)
        guests.send(mover, move, seconds)

    def _guess_for_the_last_time(self, match: Match, duel: Duel, left: tuple[bool, bool]) -> None:
        """Has each side say a last guess, which is wrong if it does not know the phrase."""
        guests = self.guests
        for side in (each for each in (0, 1) if left[each]):
            guesser, board = match.sides[side][0], duel.board(side)
            text = duel.sheets[1 - side].phrase.typed
            if not self._knows(match, duel, side):
                boxes = zip(text, board, strict=True)
                text = "".join("X" if shown == HIDDEN else letter for letter, shown in boxes)
            # The other's guess moves the step on, but what this side has typed is still there.
            typing = guests.guessing(guesser, board)
            due = self._last_guess_at.setdefault((match.id, side), guests.now + typing)
            guess = commands.Guess(match.id, duel.step, text)
            guests.send(guesser, guess, max(0, due - guests.now))

    def _tell(self, match: Match) -> None:
        guests = self.guests
        if match.teller is None:
            for side in (0, 1):
                guests.keep_perhaps(match.sides[side][0], match.phrase_id(side))
            spec = guests.party.act_spec
            has_had_enough = guests.party.counters.match >= guests.habits.duels_for_two
            again = spec and spec.is_for_two and not has_had_enough
            for player in match.players:
                last = commands.Rematch(match.id) if again else commands.Finish(match.id)
                guests.tap(player, last)
        else:
            told = commands.NextStory(match.id, match.teller)
            seconds = guests.habits.telling.pick(guests.dice)
            guests.send_after_talking(match.sides[match.teller][0], told, seconds)

    def _knows(self, match: Match, duel: Duel, side: int) -> bool:
        return share_uncovered(duel.board(side)) >= self._needs[match.id, side]
