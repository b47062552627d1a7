"""What the hidden boxes hold, letter by letter."""

from collections.abc import Mapping, Sequence

from party.game.alphabet import HIDDEN
from party.rival.reader.lexicon import PLAIN
from party.rival.reader.slots import OTHER, Slot


def letter_odds(
    slots: Sequence[Slot], chances: Sequence[Mapping[str, float]], shares: Mapping[str, float]
) -> tuple[dict[str, float], dict[str, float]]:
    """For each letter in `shares`, the chance that it is hidden somewhere, and in how many boxes.

    `shares` is what a box of an unknown word holds. Words are taken to be independent.
    """
    absent = dict.fromkeys(shares, 1.0)
    boxes = dict.fromkeys(shares, 0.0)
    for slot, spellings in zip(slots, chances, strict=True):
        hidden = [at for at, box in enumerate(slot.boxes) if box == HIDDEN]
        if not hidden:
            continue
        other = spellings[OTHER]
        present = {}
        for letter, share in shares.items():
            present[letter] = other * (1 - (1 - share) ** len(hidden))
            boxes[letter] += other * share * len(hidden)
        for spelling, chance in spellings.items():
            if spelling != OTHER:
                plain = spelling.translate(PLAIN)
                letters = [plain[at] for at in hidden]
                for letter in set(letters):
                    present[letter] += chance
                    boxes[letter] += chance * letters.count(letter)
        for letter, chance in present.items():
            absent[letter] *= max(0.0, 1 - chance)
    return {letter: 1 - chance for letter, chance in absent.items()}, boxes
