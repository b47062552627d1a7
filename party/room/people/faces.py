"""The character and the colour by which a guest is known. The pages and the album draw them."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

# Between them, a different face for everyone at a full party.
CHARACTERS, COLOURS = 24, 12


class Face(Struct, frozen=True):
    """Two indexes into static/src/shared/faces/drawings.json, whose order never changes."""

    character: int
    colour: int


# No guest can have its character.
COMPUTERS_FACE = Face(CHARACTERS, 0)


def unlike(others: Iterable[Face], start: int) -> Face:
    """The rarest character, in the rarest colour that nobody with it has. `start` breaks ties."""
    faces = [(face.character, face.colour) for face in others]
    characters = Counter([character for character, _ in faces])
    character = min(_from(start, CHARACTERS), key=characters.__getitem__)
    colours = Counter([colour for _, colour in faces])
    rarest = min(
        _from(start, COLOURS), key=lambda each: (faces.count((character, each)), colours[each])
    )
    return Face(character, rarest)


def _from(start: int, count: int) -> list[int]:
    return [(start + each) % count for each in range(count)]
