"""Those whose phrases were sent in. They have a name and a face, but no seat.

They are kept among the former guests, so no rule that counts, calls or deals players meets one.
"""

from collections.abc import Iterable, Sequence

from party.game.phrase import Phrase
from party.room.contribution import Contribution
from party.room.evening.state import SentIn
from party.room.labels import likeness
from party.room.people import faces
from party.room.people.state import FormerGuest
from party.room.state import Party
from party.room.values import replace, without


def admit(party: Party, sent_in: Iterable[SentIn], evening: str, theme: str) -> Party:
    """Each phrase gets an author of its own. Those of one name have one face."""
    face_of: dict[str, faces.Face] = {}
    for sent in sent_in:
        party, number = party.numbered("player")
        taken = [*(each.face for each in party.players.values()), *face_of.values()]
        face = face_of.setdefault(likeness(sent.name), faces.unlike(taken, start=number))
        sender = {f"p{number}": FormerGuest(sent.name, face, on_the_cover=False, vetted=True)}
        written = Contribution(evening, f"p{number}", theme, Phrase.write(sent.phrase))
        written = replace(written, sent_in=True, vetted=True, to_keep=sent.kept, note=sent.note)
        written = replace(written, photo=sent.photo, voice=sent.voice)
        party = replace(party, former_guests={**party.former_guests, **sender})
        party = party.with_contributions(written)
    return party


def unheard(party: Party) -> list[Contribution]:
    """The phrases that were sent in and are not in any activity's hands, in the plan's order."""
    taken = party.floor.senders if party.floor else ()
    sent = (each for each in party.contributions.values() if each.sent_in and not each.number)
    return [each for each in sent if each.author not in taken]


def as_sent_in(party: Party, written: Contribution) -> SentIn:
    name = party.guest(written.author).name
    return SentIn(name, written.text, written.note, written.photo, written.voice, written.to_keep)


def tidy_away(party: Party) -> Party:
    """After an evening nobody can hear a voice note again, or see a photo that was not kept."""
    taken = party.floor.senders if party.floor else ()
    told = (w for w in party.contributions.values() if w.sent_in and w.author not in taken)
    spent = (w for w in told if w.voice or (w.photo and not w.kept))
    return party.with_contributions(
        *(replace(w, voice=None, photo=w.photo if w.kept else None) for w in spent)
    )


def dismiss(party: Party, written: Sequence[Contribution]) -> Party:
    others = without(party.former_guests, *(each.author for each in written))
    return replace(party, former_guests=others).without_contributions(*(w.id for w in written))
