"""What is assumed about people. None of it was measured on real guests."""

from dataclasses import dataclass
from random import Random

from party.game.alphabet import HIDDEN


@dataclass(frozen=True)
class Seconds:
    """A log-normal time: two in three fall between `median / spread` and `median * spread`."""

    median: float
    spread: float

    def pick(self, dice: Random) -> float:
        return float(self.median * self.spread ** dice.gauss())


PROPOSING_A_THEME = Seconds(20, 1.5)
THINKING_OF_A_PHRASE = Seconds(35, 1.6)
# A look at the board, a word with the rival, and a draw or a letter.
A_MOVE_IN_A_DUEL = Seconds(6, 1.5)
A_TAP = Seconds(2.5, 1.5)
VOTING_FOR_AN_AUTHOR = Seconds(7, 1.5)
VOTING_FOR_AN_AWARD = Seconds(10, 1.5)
PICKING_A_STORY = Seconds(20, 1.5)
TELLING = Seconds(50, 1.5)
# Each guest types at a pace of their own, between these seconds for a letter.
TYPING = (0.7, 2.2)
# The share of its letters that must show for a guest to know a phrase: the mean and the deviation.
KNOWING = (0.62, 0.12)
SECONDS_BETWEEN_REVIEWS = 15
SHARE_KEPT = 0.7
DUELS_FOR_TWO = 3
# This share of the phones lock so many seconds after their last touch. Once its owner is needed or
# called, such a phone is awake again after between these seconds.
SHARE_LOCKING = 0.5
LOCKS_AFTER = 30
WAKING = (5, 20)

PHRASES = (
    "Mi primera bicicleta",
    "El verano sin luz",
    "La sopa de mi abuela",
    "Nos perdimos en Lisboa",
    "Un gato dentro del piano",
    "El tren que nunca llegaba",
    "Bailamos bajo la tormenta",
    "Las llaves en la nevera",
    "Aprendimos a nadar en el lago",
    "La tarta que se comió el perro",
    "Tres días en una tienda mojada",
    "Cantamos hasta que salió el sol de agosto",
)


@dataclass(frozen=True)
class Guest:
    id: str
    seconds_a_letter: float

    def draft(self, dice: Random) -> "Draft":
        return Draft(dice.choice(PHRASES), THINKING_OF_A_PHRASE.pick(dice), self.seconds_a_letter)

    def guessing(self, board: str, dice: Random) -> float:
        """Only the hidden boxes are typed."""
        return A_TAP.pick(dice) + self.seconds_a_letter * board.count(HIDDEN)


@dataclass
class Draft:
    phrase: str
    thinking: float
    seconds_a_letter: float
    spent: float = 0

    @property
    def is_being_thought_of(self) -> bool:
        return 0 < self.spent < self.thinking

    @property
    def is_typed(self) -> bool:
        return self.spent >= self.thinking + self.seconds_a_letter * len(self.phrase)


def share_needed(dice: Random) -> float:
    return min(1.0, dice.gauss(*KNOWING))
