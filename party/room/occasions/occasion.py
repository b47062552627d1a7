"""What an occasion is: the answers that the rules and the pages need about a kind of evening."""

from typing import Literal

from msgspec import Struct


class Tables(Struct, frozen=True):
    """A programme of duels at tables, with a circle among them."""

    # The circle's share of the time. The tables take the rest.
    circle_share: float
    # Whether play always gets the least time in which duels are won, so that there are more rounds.
    has_short_duels: bool = False
    has_a_final: bool = False
    most_phrases: int | None = None
    # The rounds that are played even if that leaves the circle only one phrase.
    fewest_rounds: int = 1
    # With at most so many guests the circle comes first, so that the first stories reach everyone.
    opens_with_the_circle_up_to: int = 0


class Occasion(Struct, frozen=True, kw_only=True):
    """The pages are sent all of it. People know it by the text `evening.occasion.NAME`."""

    name: str
    # The packs that its themes come from, and those that the host may pick instead.
    packs: tuple[str, ...]
    other_packs: tuple[str, ...] = ()
    # Without any, it is circles and quick rounds by turns.
    tables: Tables | None = None
    # Whether it is duels with no clock for the first two guests, whoever else comes.
    is_for_two: bool = False
    # The act that follows the play, and how the TV looks from then on.
    close: Literal["awards", "tribute"] = "awards"
    closing_look: Literal["plain", "festive"] = "plain"
    is_ranked: bool = True
    has_an_honoree: bool = False
    is_moderated: bool = False
    # Whether a guess in a circle may have one wrong letter.
    forgives_slips: bool = True
    # Whether its plan is marked as played once an evening from it has reached its album.
    is_played_once: bool = True
