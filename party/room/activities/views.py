"""What the views of more than one activity show, built field by field."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from party.game import duel
from party.game.alphabet import letters_of
from party.room.people.faces import Face
from party.room.people.state import ComputerLanguage
from party.room.state import Party

# The pages narrow this to 0 or 1.
SideIndex = Annotated[int, Meta(title="SideIndex")]


class Player(Struct):
    id: str
    name: str
    face: Face
    # For the computer, the language that it plays in.
    computer: ComputerLanguage | UnsetType = UNSET
    # Present, and true, for someone who is listed only because a phrase of theirs was sent in.
    sent_in: bool | UnsetType = UNSET


class Move(Struct):
    side: SideIndex
    type: duel.MoveType
    player: str
    outcome: duel.Outcome
    tile: str | UnsetType = UNSET
    letter: str | UnsetType = UNSET
    count: int | UnsetType = UNSET


class Countdown(Struct):
    # Changes whenever a wait begins. A page that arrives in the middle of one asks `time_left`.
    id: float
    seconds: float
    # How many of those were added after it began.
    extra: float


def former(party: Party, player: str) -> Player:
    guest = party.guest(player)
    return Player(player, guest.name, guest.face)


def move(made: duel.Move, player: str) -> Move:
    view = Move(made.side, made.type, player, made.outcome)
    if made.tile:
        view.tile = made.tile
    if made.letter:
        view.letter, view.count = made.letter, made.count
    return view


def missed(tried: str, board: str) -> str:
    found = letters_of(board)
    return "".join(letter for letter in tried if letter not in found)


def countdown(party: Party) -> Countdown | None:
    clock = party.floor.clock(party.settings.pace) if party.floor else None
    return Countdown(clock.since, clock.seconds + clock.extra, clock.extra) if clock else None


def calling(party: Party) -> tuple[str, ...]:
    return party.call.who if party.call else ()
