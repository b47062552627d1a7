"""Finds the matches of a party, and an actor's place in one."""

from collections.abc import Iterable

from party.room.activities.duels.state import Match, Predictions, Round
from party.room.context import Context
from party.room.contribution import Contribution
from party.room.media import photo_behind
from party.room.state import Party, once_per_phrases, once_per_state


@once_per_state
def matches(party: Party) -> list[Match]:
    """The party's open matches, the oldest first."""
    return [each for each in party.activities.values() if isinstance(each, Match)]


def live(party: Party) -> list[Match]:
    return [match for match in matches(party) if match.live]


def line(party: Party) -> list[Match]:
    """The matches that wait for the stage, the next one first."""
    waiting = (match for match in matches(party) if match.phase == "waiting")
    return sorted(waiting, key=lambda match: match.ticket)


def find(party: Party, key: str | None) -> Match | None:
    found = party.activities.get(key) if key else None
    return found if isinstance(found, Match) else None


def round_of(party: Party) -> Round | None:
    return party.floor if isinstance(party.floor, Round) else None


def predictions_for(party: Party, match: str) -> Predictions:
    found = party.activities.get(key := f"{match} predictions")
    return found if isinstance(found, Predictions) else Predictions(id=key, since=0)


def written_by(party: Party, match: Match, side: int) -> Contribution | None:
    """A side's phrase, sealed or not, unless it has been given back."""
    found = party.contributions.get(match.phrase_id(side))
    return None if found and found.status == "given_back" else found


@once_per_phrases
def given_back(written: Iterable[Contribution]) -> dict[str, Contribution]:
    """By author, the phrases that are waiting for their next duel."""
    return {each.author: each for each in written if each.status == "given_back"}


def photo_of(party: Party, match: Match, side: int) -> str | None:
    """The photo behind a side's phrase, once the stories show that phrase."""
    is_shown = match.phase == "story" and match.walked_off != side
    return photo_behind(party, written_by(party, match, side)) if is_shown else None


def has_sealed(party: Party, match: Match, side: int) -> bool:
    if match.phase != "writing":
        return match.phase != "theme"
    written = written_by(party, match, side)
    return written is not None and not written.is_in_its_field


def own_match(context: Context) -> Match | None:
    return context.seated_in if isinstance(context.seated_in, Match) else None


def phase_of(context: Context) -> str | None:
    return context.seated_in.phase if isinstance(context.seated_in, Match) else None


def place_of(context: Context) -> tuple[Match, int]:
    """The actor's match and side, for a rule that only its players are admitted to."""
    match = own_match(context)
    assert match is not None
    return match, match.side_of(context.me.id) or 0
