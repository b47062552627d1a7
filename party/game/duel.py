"""A duel, from the lot to the right guess. Every move returns a new duel, or raises `Refusal`."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from party.game import tiles
from party.game.alphabet import CONSONANTS, LETTERS, VOWELS, in_order, letters_of
from party.game.guess import read_guess
from party.game.phrase import Phrase
from party.game.refusal import Refusal

MoveType = Literal["draw", "choose", "give", "guess", "concede"]
# What a special tile is waiting for.
Pending = Literal["give", "consonant", "vowel"]
Outcome = Literal[
    "hit",
    "miss",
    "discarded",
    "lose_turn",
    "receive",
    "consonant",
    "vowel",
    "no_consonants",
    "no_vowels",
    "no_effect",
    "right",
    "wrong",
    "conceded",
    "granted",
]

PASSES_THE_TURN = ("miss", "lose_turn", "wrong")
# Wrong guesses can go on for ever; a sheet has room for the latest.
_GUESSES_KEPT = 20
# A guess with so few letters wrong may be the author's own misspelling.
NEAR_MISS = 2


@dataclass(frozen=True)
class Move:
    """What was done and what came of it. All of it is public but `guess`."""

    side: int
    type: MoveType
    outcome: Outcome
    tile: str | None = None
    letter: str | None = None
    count: int = 0
    guess: str | None = None


@dataclass(frozen=True)
class Sheet:
    """One side's phrase and bowl, and its notes on the other's phrase."""

    phrase: Phrase
    bowl: tiles.Bowl = tiles.FULL_BOWL
    received: str = ""
    chosen: str = ""
    guesses: tuple[str, ...] = ()

    @property
    def tried(self) -> str:
        """Every letter drawn, received or chosen."""
        noted = self.received + self.chosen
        return "".join(letter for letter in LETTERS if letter not in self.bowl or letter in noted)


@dataclass(frozen=True)
class Duel:
    """Two sides, 0 and 1. `turn` stays the drawer's while the other side gives a letter."""

    sheets: tuple[Sheet, Sheet]
    turn: int
    step: int = 0
    pending: Pending | None = None
    last: Move | None = None
    winner: int | None = None

    @classmethod
    def start(cls, first: Phrase, second: Phrase, dice: Random) -> "Duel":
        """Begins a duel, and draws lots for the first turn."""
        return cls((Sheet(first), Sheet(second)), turn=dice.randrange(2))

    @property
    def to_move(self) -> int:
        """The side that the duel is waiting for."""
        return 1 - self.turn if self.pending == "give" else self.turn

    def board(self, side: int) -> str:
        """What this side has uncovered of the other's phrase."""
        return self.sheets[1 - side].phrase.board(self.sheets[side].tried)

    def may(self, side: int, move: MoveType) -> bool:
        """Whether this side may make this kind of move now."""
        if self.winner is not None:
            return False
        match move:
            case "concede":
                return True
            case "give":
                return side != self.turn and self.pending == "give"
            case "choose":
                return side == self.turn and self.pending in ("consonant", "vowel")
            case "guess":
                return side == self.turn and self.pending is None
            case "draw":
                return self.may(side, "guess") and bool(self.sheets[side].bowl)

    def on_offer(self, side: int) -> str:
        """The letters that this side may give or choose now. The letters to give are a secret."""
        if self.may(side, "give"):
            return in_order(self._hidden())
        if self.may(side, "choose"):
            kind = VOWELS if self.pending == "vowel" else CONSONANTS
            return in_order(set(kind) - set(self.sheets[side].tried))
        return ""

    def draw(self, side: int, dice: Random) -> "Duel":
        """Takes exactly one tile from the side's bowl."""
        self._require(side, "draw")
        return self.take(side, tiles.pick(self.sheets[side].bowl, dice))

    def take(self, side: int, tile: str) -> "Duel":
        """The duel once this tile has come out of the side's bowl."""
        sheet, pending = self.sheets[side], None
        if tile in tiles.SPECIALS:
            outcome, pending = self._special(tile)
            move = Move(side, "draw", outcome)
        elif tile in sheet.tried:
            move = Move(side, "draw", "discarded", letter=tile)
        else:
            move = self._try(side, "draw", tile)
        sheet = replace(sheet, bowl=sheet.bowl - {tile})
        return self._after(replace(move, tile=tile), sheet, pending)

    def choose(self, side: int, letter: str) -> "Duel":
        """Names a letter, after CONSONANT or VOWEL."""
        self._require(side, "choose", letter)
        sheet = self.sheets[self.turn]
        return self._after(
            self._try(side, "choose", letter), replace(sheet, chosen=sheet.chosen + letter)
        )

    def give(self, side: int, letter: str) -> "Duel":
        """Reveals a letter of the side's own phrase, after the other drew RECEIVE."""
        self._require(side, "give", letter)
        sheet = self.sheets[self.turn]
        return self._after(
            self._try(side, "give", letter), replace(sheet, received=sheet.received + letter)
        )

    def guess(self, side: int, typed: str) -> "Duel":
        """Says the whole phrase. One that cannot fit the board is refused, and costs nothing."""
        self._require(side, "guess")
        guess = read_guess(self.board(side), typed)
        sheet = self.sheets[side]
        if letters_of(guess) == self.sheets[1 - side].phrase.letters:
            won = self._after(Move(side, "guess", "right", guess=guess), sheet)
            return replace(won, winner=side)
        sheet = replace(sheet, guesses=(*sheet.guesses, guess)[-_GUESSES_KEPT:])
        return self._after(Move(side, "guess", "wrong", guess=guess), sheet)

    def concede(self, side: int, granting: bool = False) -> "Duel":
        """Gives up, or grants the other side's near miss."""
        self._require(side, "concede")
        move = Move(side, "concede", "granted" if granting else "conceded")
        return replace(self._after(move, self.sheets[self.turn]), winner=1 - side)

    def in_the_turn_of(self, side: int) -> "Duel":
        """The duel with the turn handed to this side, and no special tile waiting."""
        return replace(self, turn=side, pending=None)

    def near_miss(self, side: int) -> str | None:
        """The other side's latest guess at this side's phrase, if it was nearly right. A secret."""
        guesses = self.sheets[1 - side].guesses
        if not guesses or self.winner is not None:
            return None
        pairs = zip(letters_of(guesses[-1]), self.sheets[side].phrase.letters, strict=True)
        return guesses[-1] if sum(said != meant for said, meant in pairs) <= NEAR_MISS else None

    def _require(self, side: int, move: MoveType, letter: str | None = None) -> None:
        if not self.may(side, move) or letter not in (None, *self.on_offer(side)):
            raise Refusal("not_allowed")

    def _hidden(self) -> set[str]:
        """The letters that the side in turn has yet to uncover."""
        return set(self.sheets[1 - self.turn].phrase.letters) - set(self.sheets[self.turn].tried)

    def _try(self, side: int, move: MoveType, letter: str) -> Move:
        count = self.sheets[1 - self.turn].phrase.letters.count(letter)
        return Move(side, move, "hit" if count else "miss", letter=letter, count=count)

    def _special(self, tile: str) -> tuple[Outcome, Pending | None]:
        hidden = self._hidden()
        if tile == tiles.LOSE_TURN:
            return "lose_turn", None
        if not hidden:
            return "no_effect", None
        if tile == tiles.RECEIVE:
            return "receive", "give"
        if tile == tiles.VOWEL:
            return ("vowel", "vowel") if hidden & set(VOWELS) else ("no_vowels", "consonant")
        return ("consonant", "consonant") if hidden - set(VOWELS) else ("no_consonants", "vowel")

    def _after(self, move: Move, sheet: Sheet, pending: Pending | None = None) -> "Duel":
        """The duel one step on, with a new sheet for the side in turn."""
        sheets = (sheet, self.sheets[1]) if self.turn == 0 else (self.sheets[0], sheet)
        turn = 1 - self.turn if move.outcome in PASSES_THE_TURN else self.turn
        return Duel(sheets, turn, self.step + 1, pending, move)
