"""Guests, each as a face with a name."""

from collections.abc import Sequence
from math import ceil

from reportlab.platypus import Flowable

from party.paper.album.blocks import Pile, Row, batches
from party.paper.album.faces import Portrait
from party.paper.album.printable import printable_name
from party.paper.album.text import Type
from party.room.album.contents import Guest


def figure(guest: Guest, width: float, face: float) -> Pile:
    """The name is below the face, in a size that suits it."""
    name = Type(5 + face / 10, centred=True).set(printable_name(guest.name), width, lines=2)
    return Pile([Portrait(guest.face, face), name], width, face / 20)


def gathering(guests: Sequence[Guest], width: float, columns: int, face: float) -> list[Flowable]:
    """Rows of figures, none longer than it has to be."""
    gap = 6
    cell = (width + gap) / columns - gap
    rows = ceil(len(guests) / columns)
    in_a_row = ceil(len(guests) / rows) if rows else columns
    return [
        Row([figure(guest, cell, face) for guest in row], gap) for row in batches(guests, in_a_row)
    ]
